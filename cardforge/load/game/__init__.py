"""game.yaml, its expansions and its rules to a `Game`."""
