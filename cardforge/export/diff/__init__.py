"""What differs between two versions of a game: as values, as text and as a page."""
