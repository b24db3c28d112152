"""A PlayingCards.io room: a table from `tabletop`, spelt as that site's widgets."""
