"""A card and its template to a `Face`: positioned shapes, pictures and glyph runs."""
