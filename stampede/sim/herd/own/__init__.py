"""A user's own rules: plain functions of numpy arrays, which docs/making/rules.md describes."""
