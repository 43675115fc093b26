"""The one reader of glTF 2.0, which measuring, the jelly and drawing all use."""
