"""How templates print a translated game: they decide by the originals, and print the translations."""
