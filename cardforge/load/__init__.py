"""Files to a `Game`, with a reader for each format."""
