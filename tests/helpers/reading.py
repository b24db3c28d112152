"""What a loaded game's cards and findings come to, for the readers' tests."""


def listed(game):
    """Each card's name, count and text. The game must have been read without an error."""
    assert [str(finding) for finding in game.read_findings if finding.severity == "error"] == []
    return [(card.name, card.count, card.get("text")) for card in game.cards]


def said(game, severity):
    """The messages and hints of one severity, as one text."""
    return " | ".join(f"{found.message}: {found.hint}" for found in game.read_findings if found.severity == severity)


def total(game):
    return sum(card.count for card in game.cards)
