"""The `.stampede` file. docs/contributing/saves.md describes it."""
