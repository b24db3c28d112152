"""Lint a game and write its outputs. The commands call these too.

Fonts, pictures and PDF take a while to import, so these modules import them when called: `--help` does not wait.
"""
