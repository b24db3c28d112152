"""Folders of finished card pictures, read as decks."""
