"""The deterministic world. Nothing here touches a file, a clock or a screen."""
