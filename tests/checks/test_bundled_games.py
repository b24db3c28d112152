"""Lint on the bundled games: as they are, with an expansion, and with one thing changed."""

import itertools
import random
import re
import shutil
from fractions import Fraction

import pytest
import yaml
from checking import check
from support import PROJECT, codes

import cardforge
from cardforge.checks.odds import at_least_one, card_flips, chance
from cardforge.model.selector import Pool

COMBINATIONS = [[name] for name in cardforge.bundled_games()] + [
    ["accomplices", "dodge-city"],
    ["two-player", "dodge-city"],
    ["dodge-city", "accomplices"],
]


def faults(game):
    return [finding for finding in (*game.read_findings, *check(game)) if finding.severity != "note"]


@pytest.mark.parametrize("names", COMBINATIONS, ids="+".join)
def test_bundled_games_break_no_rule(names):
    assert list(map(str, faults(cardforge.load_game(names[0], expansions=names[1:])))) == []


def odds(game):
    return {str(card.name): chance(flip, Pool(game.decks[0].cards)) for card, flip in card_flips(game).distinct()}


@pytest.mark.parametrize("name", ["bang", "dodge-city"])
def test_the_odds_of_bang_agree_with_turning_every_card(name):
    game = cardforge.load_game(name)
    deck = [(card.get("suit"), card.get("rank")) for card in game.decks[0].cards for _ in range(card.count)]
    hearts = Fraction(sum(suit == "hearts" for suit, _ in deck), len(deck))
    blast = Fraction(sum(suit == "spades" and rank in list("23456789") for suit, rank in deck), len(deck))

    assert (hearts, blast) == (Fraction(1, 4), Fraction(1, 8))
    assert odds(game) == {"Barrel": hearts, "Jail": hearts, "Jourdonnais": hearts, "Dynamite": blast}


@pytest.mark.parametrize("seed", range(12))
def test_odds_agree_with_enumerating_every_draw(load, seed):
    dice = random.Random(seed)
    rows = [(dice.choice("xy"), dice.randint(1, 5), dice.randint(1, 3)) for _ in range(6)]
    draws, least = dice.randint(1, 4), dice.randint(1, 4)
    cards = ", ".join(f"{{name: C, suit: {suit}, rank: {rank}, count: {count}}}" for suit, rank, count in rows)
    flip = f"{{needs: {{suit: x, rank: {{min: {least}}}}}, draws: {draws}}}"
    game = load(f"decks: {{d: {{cards: [{cards}]}}}}\nrules: {{flips: {{cards: {{C: {flip}}}}}}}")
    deck = [suit == "x" and rank >= least for suit, rank, count in rows for _ in range(count)]
    hands = list(itertools.combinations(deck, draws))

    assert odds(game)["C"] == at_least_one(sum(deck), len(deck), draws) == Fraction(sum(map(any, hands)), len(hands))


def change_a_role(folder, dice):
    content = yaml.load((folder / "game.yaml").read_text("utf-8"), yaml.BaseLoader)
    row = dice.choice(list(content["roles"].values()))
    roles = sorted({role for row in content["roles"].values() for role in row})
    role, other = dice.choice(list(row)), dice.choice([None, None, *roles])
    if other in (None, role):
        row[role] = int(row[role]) + dice.choice([-1, 1])
    else:
        row[role], row[other] = int(row[role]) - 1, int(row.get(other, 0)) + 1
    (folder / "game.yaml").write_text(yaml.safe_dump(content, sort_keys=False), "utf-8")
    return row


def change_a_count(folder, dice):
    """In the file itself: a count goes up or down, or a card without one is doubled or dropped."""
    game = cardforge.load_game(folder)
    decks = [[card for card in deck.cards if card.origin == "game.yaml"] for deck in (*game.decks, *game.components)]
    card = dice.choice(dice.choice([cards for cards in decks if cards]))
    path, at = folder / card.place.file, card.place.line - 1
    lines = path.read_text("utf-8").split("\n")
    count, header = card.count + dice.choice([-1, 1]), lines[0].split(",")
    if path.suffix == ".csv" and "count" in header:
        cells = lines[at].split(",")
        cells[header.index("count")] = str(count)
        lines[at] = ",".join(cells)
    elif path.suffix == ".csv":
        lines[at : at + 1] = [lines[at]] * count
    else:
        content = yaml.load("\n".join(lines), yaml.BaseLoader)
        cards = (
            content
            if isinstance(content, list)
            else (content["decks"] | content.get("components", {}))[card.deck]["cards"]
        )
        index = next(
            i for i, each in enumerate(cards) if card.name == (each if isinstance(each, str) else each["name"])
        )
        cards[index] = {**({"name": cards[index]} if isinstance(cards[index], str) else cards[index]), "count": count}
        lines = [yaml.safe_dump(content, sort_keys=False)]
    path.write_text("\n".join(lines), "utf-8")
    return card.deck, card.label, count


def copy_of(name, tmp_path):
    return shutil.copytree(
        PROJECT / "card_data" / name, tmp_path / name, ignore=shutil.ignore_patterns("art", "symbols")
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_one_changed_count_or_role_is_an_error(tmp_path, seed):
    dice = random.Random(seed)
    change, names = (
        (change_a_role, ["bang", "dodge-city", "zap"])
        if seed % 2
        else (change_a_count, ["bang", "dodge-city", "zap", "accomplices"])
    )
    folder = copy_of(dice.choice(names), tmp_path)
    changed = change(folder, dice)
    game = cardforge.load_game(folder)

    assert game.read_findings == () or codes(game.read_findings)[0] in ("L009", "L012")
    assert any(finding.severity == "error" for finding in check(game)), changed


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("playing.csv", "Beer,hearts,10", "Beer,hearts,11", "C007"),
        ("playing.csv", "Beer,hearts,10", "Beer,clubs,10", "F003"),
        ("playing.csv", "Stagecoach", "Stagecoch", "C011"),
        ("effects.yaml", "  range: 3\n", "", "C008"),
        ("effects.yaml", "{suit: spades, rank", "{suit: spade, rank", "F001"),
        ("characters.yaml", "  life: 3\n", "", "C008"),
        ("game.yaml", "Sheriff: 1, Outlaw: 2", "Deputy: 1, Outlaw: 2", "R010"),
    ],
)
def test_slips_in_bang(tmp_path, file, old, new, code):
    path = copy_of("bang", tmp_path) / file
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")

    assert code in codes(faults(cardforge.load_game(path.parent)))


@pytest.mark.parametrize(
    ("expansion", "found"),
    [
        ("decks: {playing: {cards: [{name: Beer, suit: hearts, rank: 2}]}}", {"F004"}),
        ("decks: {playing: {cards: [Lasso]}}", {"F004", "C010"}),
        ("decks: {characters: {cards: [{name: Giant, life: 9}]}}", {"S003"}),
        ("decks: {playing: {remove: [Dynamite]}}", {"F004"}),
        ("decks: {playing: {change: [{where: Barrel, set: {flip: {needs: {rank: A}}}}]}}", {"F004"}),
        ("decks: {roles: null, summary: null}\nroles: null", set()),
        ("decks: {characters: null}", set()),
        ("decks: {roles: {cards: [Spy]}}\nroles: {5: {Deputy: 0, Spy: 1}}", {"R012"}),
    ],
)
def test_an_expansion_of_bang_gets_warnings_and_no_errors(load, expansion, found):
    findings = faults(load(f"extends: bang\n{expansion}"))

    assert set(codes(findings)) == found
    assert {finding.severity for finding in findings} <= {"warning"}


@pytest.mark.parametrize(("count", "found"), [(2, []), (18, []), (3, ["C001"]), (17, ["C001"])])
def test_an_expansions_count_is_of_its_own_cards_or_of_the_total(load, count, found):
    cards = "decks: {characters: {cards: [{name: Ada, life: 3}, {name: Bo, life: 3}]}}"
    game = load(f"extends: bang\n{cards}\nexpect: [{{deck: characters, count: {count}}}]")
    findings = faults(cardforge.load_game(game.folder.path, expansions=["dodge-city"]))

    assert codes(findings) == codes(faults(game)) == found
    assert all(re.search("adds to deck 'characters' 2 cards|has 18 cards", each.message) for each in findings)


def test_a_total_is_not_blamed_for_what_another_expansion_removes(write):
    top = write(
        {
            "cut/game.yaml": "extends: bang\ndecks: {characters: {remove: [Black Jack]}, summary: null}",
            "add/game.yaml": "extends: bang\nexpect: [{deck: characters, count: 16}, {deck: summary, count: 7}]",
        }
    )

    assert faults(cardforge.load_game(top / "add", expansions=[top / "cut"], root=top)) == []
