"""The results of a simulation as JSON, as text and as a page."""
