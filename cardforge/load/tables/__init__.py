"""Rows and columns, from any spreadsheet format, to card records."""
