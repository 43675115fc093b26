"""A small reader of VRML97: `syntax` makes a tree of nodes, and `shapes` a mesh of that."""
