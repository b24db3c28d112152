"""Template files to layers whose settings can be worked out for any card."""
