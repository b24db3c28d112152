"""Picture files, symbols and emoji."""
