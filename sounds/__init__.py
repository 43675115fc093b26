"""The score, and the synthesiser that turns it into the sound files beside it."""
