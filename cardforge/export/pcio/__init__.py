"""A PlayingCards.io room: a table from `tabletop`, written as widgets, the site's word for objects on its table."""
