"""The preview command."""
