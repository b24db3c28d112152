"""Cells to cards: headers, columns and stray rows."""
