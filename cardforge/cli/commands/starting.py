"""Commands that start a game."""
