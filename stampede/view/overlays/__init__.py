"""What is drawn over the desk to explain it: boxes, goals, cables and trails."""
