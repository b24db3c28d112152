"""Plays many games with bots, and says what they show."""
