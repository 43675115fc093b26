"""Text as a tree that remembers its lines: YAML both ways, and checking it against a model."""
