"""The deterministic world. Nothing here touches a file, a clock or a screen."""

RULES_VERSION = 2
"""Raise it whenever play is changed on purpose. A recording is exact only under its own."""
