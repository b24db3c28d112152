"""Effects as English sentences, to be read beside a card's own text."""
