"""A sheet that becomes a deck although it may hold no cards gets a warning that says how to settle it."""

import pytest
from reading import said, total
from support import only
from workbook_writer import xlsx

CREW = [
    ["Name", "Cost", "Text"],
    ["Cook", 1, "Mend a sail, then bail."],
    ["Mate", 2, "Row twice."],
    ["Pilot", 3, "Steer past one rock."],
    ["Bosun", 2, "Bail, then row."],
    ["Lookout", 1, "Look at the next card."],
]
DOUBTFUL = {
    "terms that the other sheets use": (
        "Verbs",
        [["Name", "Description"], *([verb, "Do as the board says."] for verb in ("Mend", "Bail", "Row", "Steer"))],
    ),
    "'Wind' is looked up": ("Weather", [["Wind", "Effect"], *([n, f"Drift {n} spaces."] for n in range(5))]),
    "list of ideas": ("Perils", [["Name", "Effect"], ["Fog", "Skip a turn."], ["Squid"], ["Reef"], ["Ice"]]),
    "its name suggests": ("Ship Names", [["Name"], ["Gull"], ["Tern"]]),
    "only numbers": ("Odds", [["Card", "Above", "Below"], *([n, 9 - n, n - 1] for n in range(1, 9))]),
    "are in 'Crew' too": ("Starter", CREW[:5]),
}
CLEAN = {
    "Events": [["Name", "Text"], *([name, "Each player draws."] for name in ("Calm", "Gale", "Fog", "Dawn"))],
    "Questions": [["No.", "Text"], *([n, f"Who has sailed {n} seas?"] for n in range(1, 6))],
    "Orders": [["Name", "Copies", "Text"], *([verb, 2, "Do it now."] for verb in ("Mend", "Bail", "Row", "Steer"))],
    "Reference cards": [["Name", "Text"], ["Your turn", "Draw, then play."]],
    "Rivals": [CREW[0], *([name, cost, "Board a ship nearby."] for name, cost, _ in CREW[1:])],
}


@pytest.mark.parametrize("reason", DOUBTFUL)
def test_a_doubtful_sheet_is_read_with_a_warning_whose_hint_settles_it(bare, reason):
    name, rows = DOUBTFUL[reason]
    data = xlsx({"Crew": CREW, name: rows})
    game = bare(data, "c.xlsx")
    warning = only([finding for finding in game.read_findings if "is read as a deck" in finding.message])

    assert total(game) == 5 + len(rows) - 1
    assert warning.severity == "warning"
    assert f"'{name}'" in warning.message
    assert reason in warning.message
    assert warning.hint.endswith("as in --sheet Crew")
    assert total(bare(data, "c.xlsx", sheets=["Crew"])) == 5
    assert "is read as a deck" not in said(bare(data, "c.xlsx", sheets=["Crew", name]), "warning")


@pytest.mark.parametrize("name", CLEAN)
def test_a_plain_second_deck_gets_no_warning(bare, name):
    game = bare(xlsx({"Crew": CREW, name: CLEAN[name]}), "c.xlsx")

    assert len(game.decks) == 2
    assert said(game, "warning") == ""
