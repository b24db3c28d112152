"""Marked-up text to shaped, wrapped and fitted lines."""
