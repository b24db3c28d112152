"""A live page of a game's cards: `watcher` notices a save, `session` reads it, and `server` hands it to `page/`."""
