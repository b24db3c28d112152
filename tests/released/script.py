"""A program written against the first release. It prints what it found, and its argument is the game's folder."""

import json
import sys

import cardforge

game = cardforge.load_game(sys.argv[1])
deck = game.decks[0]
card = deck.cards[0]
finding = cardforge.lint(game, players=4)[0]
told = []

built = cardforge.build(game, "built", paper="letter", layout="sheet", on_finding=told.append)
pdf = cardforge.write_pdf(game, "goods.pdf", decks=["goods"], low_ink=True, record="record.json")
unchanged = cardforge.write_pdf(game, "goods.pdf", decks=["goods"], changed=True, record="record.json")
images = cardforge.write_images(game, "images", dpi=50, cards=["Rope"])
others = [
    cardforge.write_room(game, "four.pcio", players=4, legacy=True),
    cardforge.write_tts(game, "tts", decks=["roles"]),
    cardforge.write_report(game, "report.html"),
    cardforge.write_overview(game, "overview.png", decks=["crew"]),
    cardforge.write_calibration("calibration.pdf", paper="a4"),
    cardforge.new_game("fresh"),
]

try:
    cardforge.load_game("no-such-game")
except FileNotFoundError:
    missing = "FileNotFoundError"
try:
    cardforge.write_pdf(game, decks=["no-such-deck"])
except ValueError:
    wrong = "ValueError"
try:
    cardforge.write_pdf(cardforge.load_game("dodge-city", expansions=["two-player"]))
except cardforge.GameError as error:
    refused = [each.code for each in error.findings]

found = {
    "game": [game.id, game.name, game.description, len(game.cards), [part.id for part in game.components]],
    "deck": [deck.id, deck.name, deck.kind, list(deck.size), deck.count],
    "card": [card.id, card.deck, card.name, card.count, card.get("cost"), card.fields["Type"]],
    "finding": [finding.code, finding.severity, finding.deck, finding.card, sorted(finding.to_dict())],
    "built": [built[key].name for key in ("pdf", "parts", "room", "legacy_room", "overview")],
    "printed": [pdf.name, unchanged],
    "images": sorted(path.name for path in images),
    "others": [[path.name, path.is_file()] for path in others],
    "errors": [missing, wrong, refused],
    "bundled": [name in cardforge.bundled_games() for name in ("bang", "zap")],
}
print(json.dumps(found, indent=1))
