"""The bundled games: their facts, and how their cards are made."""

import functools
from collections import Counter

import pytest
from support import MM, PROJECT, pictures, runs

import cardforge
from cardforge.layout.cards import lay_out
from cardforge.layout.rulebook import rulebook_pages
from cardforge.model.units import Size

GAMES = ["bang", "dodge-city", "two-player", "accomplices", "zap"]
COMBINED = ["accomplices dodge-city", "two-player dodge-city"]
ZAP_NAMES = {
    "pink": "Zap, Kick, Laser Drone, Face Off, Solar Flare, Asteroid Field",
    "navy": "Dud, Cosmonaut, Moonrise, Sidekick, Space Bar",
    "purple": "Supply Raid, Tractor Beam, Vaporize, Black Hole",
    "cyan": "Supernova, Containment, Shield, Bionic Eye, Bionic Leg, Laser Katana",
}


@functools.cache
def game(names):
    first, *expansions = names.split()
    return cardforge.load_game(first, expansions=expansions)


@functools.cache
def layout(names):
    return lay_out(game(names))


def deck(names, deck_id):
    return next(one for one in (*game(names).decks, *game(names).components) if one.id == deck_id)


def copies(cards, *fields):
    keys = [tuple(str(card.get(field) or "") for field in fields) for card in cards for _ in range(card.count)]
    return Counter(key if len(fields) > 1 else key[0] for key in keys)


def added(deck_id):
    return game("dodge-city").packs[-1].own[deck_id]


def fronts(names, deck_id):
    return [(card, layout(names).sides[card].front) for card in deck(names, deck_id).cards]


def words(face):
    """Without spaces, as lines break anywhere."""
    return "".join(run.text for run in runs(face)).replace(" ", "")


def says(face, text):
    return text.replace(" ", "") in words(face)


def shown(face):
    return [picture.image.name for picture in pictures(face)]


def roles(names):
    return {row.players: dict(row.copies) for row in game(names).roles}


@pytest.mark.parametrize("names", GAMES + COMBINED)
def test_it_has_no_errors_or_warnings(names):
    assert [str(finding) for finding in cardforge.lint(game(names)) if finding.severity != "note"] == []


@pytest.mark.parametrize(
    ("names", "box"),
    [
        ("bang", {"playing": 80, "characters": 16, "roles": 7, "summary": 7, "bullets": 30, "boards": 7}),
        ("dodge-city", {"playing": 120, "characters": 31, "roles": 8, "summary": 8, "bullets": 34, "boards": 8}),
        ("two-player", {"playing": 80, "characters": 16, "summary": 2, "bullets": 30, "boards": 4}),
        ("two-player dodge-city", {"playing": 120, "characters": 31, "summary": 3, "bullets": 34, "boards": 4}),
        (
            "accomplices",
            {
                "playing": 80,
                "characters": 16,
                "roles": 7,
                "summary": 7,
                "accomplices": 18,
                "draft": 2,
                "bullets": 30,
                "boards": 7,
            },
        ),
        (
            "zap",
            {"playing": 96, "skills": 16, "identities": 8, "orbit": 12, "summary": 8, "hearts": 33, "commander": 1},
        ),
    ],
)
def test_what_is_in_the_box(names, box):
    assert {one.id: one.count for one in (*game(names).decks, *game(names).components)} == box


@pytest.mark.parametrize("names", GAMES)
def test_no_text_is_below_seven_points(names):
    sizes = [run.size * MM for both in layout(names).sides.values() for face in both for run in runs(face)]

    assert min(sizes) >= 7 - 1e-6


@pytest.mark.parametrize("names", GAMES)
def test_each_name_has_its_own_art_and_each_hidden_deck_one_back(names):
    for one in game(names).decks:
        if one.kind != "reference":
            art = {card.name: card.get("art") for card in one.cards}
            assert len(set(art.values())) == len(art)
            assert all(card.get("art").rpartition("/")[2] in shown(face) for card, face in fronts(names, one.id))
            assert len({layout(names).sides[card].back for card in one.cards}) == 1


@pytest.mark.parametrize("names", GAMES)
def test_the_rulebook_covers_the_game_in_two_pages(names):
    headings = " ".join(paragraph.text for paragraph in game(names).rulebook if paragraph.level)

    for topic in ("Set-up", "Your turn", "Distance", "Elimination", "Victory", game(names).name.split()[-1]):
        assert topic in headings
    assert len(rulebook_pages(game(names), layout(names).shaper, Size(210, 297))) <= 2


@pytest.mark.parametrize("names", GAMES)
def test_every_symbol_on_a_playing_card_is_in_a_legend(names):
    legends = {str(row.get("symbol")) for card in deck(names, "summary").cards for row in card.get("legend")}
    used = {name.strip() for card in deck(names, "playing").cards for name in (card.get("symbols") or "").split(",")}
    explained = {name.rstrip("12345") for name in legends}

    assert {name.rstrip("12345") for name in used} - {"", "plus", "arrow-right"} == explained


@pytest.mark.parametrize("names", ["dodge-city", "accomplices", "two-player"])
def test_an_expansions_cards_shuffle_in_unseen(names):
    for deck_id in ("playing", "characters"):
        ours, base = (layout(one).sides[deck(one, deck_id).cards[-1]].back for one in (names, "bang"))
        assert (words(ours), shown(ours)) == (words(base), shown(base))
        assert [mark.rect for mark in pictures(ours)] == [mark.rect for mark in pictures(base)]


def test_dodge_city_adds_five_to_ace_of_each_suit():
    ranks, suits = ["5", "6", "7", "8", "9", "10", *"JQKA"], ["hearts", "diamonds", "clubs", "spades"]

    assert copies(added("playing"), "suit", "rank") == Counter((suit, rank) for suit in suits for rank in ranks)
    assert copies(added("playing"), "color") == {"brown": 19, "blue": 7, "green": 14}
    assert copies(added("characters"), "life") == {"3": 5, "4": 10}


def test_dodge_citys_cards_carry_its_emblem_and_no_others_do():
    for deck_id in ("playing", "characters"):
        marked = {card.id for card, face in fronts("dodge-city", deck_id) if "wheel.svg" in shown(face)}
        assert marked == {card.id for card in added(deck_id)}


def test_green_is_also_said_by_words_and_an_hourglass():
    for card, face in fronts("dodge-city", "playing"):
        assert says(face, "USE LATER") == ("hourglass.svg" in shown(face)) == (card.get("color") == "green")


def test_dodge_city_seats_three_with_open_roles_and_eight_with_twin_renegades():
    renegades = [face for card, face in fronts("dodge-city", "roles") if card.name == "Renegade"]
    reference = layout("dodge-city").sides[deck("dodge-city", "summary").cards[-1]].back

    assert roles("dodge-city")[3] == {"Deputy": 1, "Outlaw": 1, "Renegade": 1}
    assert roles("dodge-city")[8] == {"Sheriff": 1, "Deputy": 2, "Outlaw": 3, "Renegade": 2}
    assert game("dodge-city").setup.open_roles == (3,)
    assert len(set(renegades)) == 1
    assert says(reference, "ignore the goals")


@pytest.mark.parametrize("names", ["two-player", "two-player dodge-city"])
def test_two_players_pick_two_characters_each_and_read_nothing_of_roles(names):
    deal = game(names).deal_of(deck(names, "characters"))
    aids = [*deck(names, "summary").cards, *deck(names, "boards").cards]

    assert (game(names).players.counts, game(names).roles, deal.each, deal.pick) == ((2,), (), 2, True)
    for face in (face for card in aids for face in layout(names).sides[card]):
        assert not any(word in words(face).lower() for word in ("role", "sheriff", "outlaw"))


def test_the_draft_cannot_be_played_by_two():
    assert "L011" in [finding.code for finding in cardforge.lint(game("two-player accomplices"))]


def test_accomplices_are_landscape_with_no_life_and_art_past_every_edge():
    for card, face in fronts("accomplices", "accomplices"):
        (art,) = (picture.rect for picture in pictures(face))
        assert card.get("life") is None
        assert face.size == pytest.approx((88.9, 63.5))
        assert max(art.x, art.y, 88.9 - art.right, 63.5 - art.bottom) <= -3.175


def test_the_draft_cards_tell_of_gained_cards_and_banned_pairs():
    draft, gained = (layout("accomplices").sides[card] for card in deck("accomplices", "draft").cards)

    assert says(draft.front, "four pairs, priced 0 to 3")
    assert says(gained.front, "Brown, purple and orange cards are stored like green ones")
    assert says(gained.front, "in or out of turn")
    assert all(says(draft.back, name) for name in ("Card Sharp", "Elena Fuente", "Pack Mule", "Sean Mallory"))


def test_zap_has_the_21_named_cards_and_weapons_of_each_reach():
    cards = deck("zap", "playing").cards
    named = {(name, color) for color, names in ZAP_NAMES.items() for name in names.split(", ")}
    costly = {card.name for card in cards if "cost" in (card.get("symbols") or "")}

    assert len(named) == 21
    assert named <= set(copies(cards, "name", "color"))
    assert set(copies(cards, "reach")) == {"", *"12345"}
    assert costly == {"Laser Drone", "Moonrise", "Sidekick", "Black Hole"}


def test_zaps_flip_marks_have_their_odds_and_lie_in_the_lower_right_corner():
    files = {"star": ["flip-star.svg"], "radioactive": ["radioactive.svg"], "": []}

    assert copies(deck("zap", "playing").cards, "mark") == {"star": 96 // 4, "radioactive": 96 // 8, "": 60}
    for card, face in fronts("zap", "playing"):
        corner = [mark.image.name for mark in pictures(face) if mark.rect.x > 50 and mark.rect.y > 75]
        assert corner == files[card.get("mark") or ""]


def test_zaps_colours_are_also_said_by_words_and_an_icon():
    for card, face in fronts("zap", "playing"):
        assert card.get("color").upper() in words(face)
        assert f"{card.get('color')}.svg" in shown(face)


def test_zap_deals_its_identities_and_two_skills_to_keep_one():
    deal = game("zap").deal_of(deck("zap", "skills"))
    table = {
        n: [row.get(name, 0) for name in ("Commander", "Human", "Alien", "Android")] for n, row in roles("zap").items()
    }

    assert table == {4: [1, 0, 2, 1], 5: [1, 1, 2, 1], 6: [1, 1, 3, 1], 7: [1, 2, 3, 1], 8: [1, 2, 4, 1]}
    assert (deal.each, deal.kept) == (2, 1)
    for card, face in fronts("zap", "skills"):
        assert shown(face).count("heart.svg") == int(card.get("hearts")) in (3, 4)


def test_zap_is_labelled_a_reconstruction_and_keeps_its_licence():
    zap = game("zap")
    licence = " ".join((PROJECT / "card_data/zap/LICENSE").read_text(encoding="utf-8").split())

    assert "reconstruction" in zap.description
    assert all(says(layout("zap").sides[one.cards[0]].back, "reconstruction") for one in zap.decks[:4])
    assert "CC BY-NC-SA 3.0" in zap.credits[0]
    assert zap.credits[0] in licence


@pytest.mark.parametrize(
    ("base", "deck_id"),
    [("bang", "playing"), ("bang", "characters"), ("bang", "roles"), ("accomplices", "accomplices")]
    + [("zap", deck_id) for deck_id in ("playing", "skills", "identities", "orbit")],
)
def test_a_fans_card_needs_only_a_name(load, base, deck_id):
    cards = "[{name: Bare}, {name: Lasso, art: 🪢, text: Steal a weapon., suit: Clubs, rank: 5, color: Purple}]"
    fan = load(f"extends: {base}\ndecks: {{{deck_id}: {{cards: {cards}}}}}")
    made = lay_out(fan)
    bare, lasso = (made.sides[card].front for card in fan.cards if card.name in ("Bare", "Lasso"))

    assert made.findings == []
    assert says(bare, "Bare")
    assert says(lasso, "Steal a weapon.")
