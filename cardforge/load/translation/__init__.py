"""A game in another language: from columns beside the originals, and from the sheets in `lang/`."""
