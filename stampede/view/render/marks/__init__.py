"""Small things to draw with: lines, digits, signs and particles."""
