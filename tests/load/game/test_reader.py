import pytest
from support import codes, only

import cardforge


def read(load, name, content):
    return load(f"decks: {{d: {{cards: {name}}}}}", {name: content})


def test_an_unknown_key_gets_the_nearest_one_with_an_excerpt(lint):
    assert str(only(lint("decks:\n  d:\n    cards: [A]\n    tempalte: party\n"))) == (
        "game.yaml:4:5: error[L003]: a deck has no key 'tempalte'\n"
        "  4 |     tempalte: party\n"
        "    |     ^^^^^^^^\n"
        "hint: did you mean 'template'?"
    )


def test_all_findings_come_in_one_run(lint):
    findings = lint(
        "players: lots\ncard_size: pokr\ndecks:\n  d:\n    cards: [{name: A, count: -1}]\n  e: {cards: x.csv}"
    )

    assert [(finding.code, finding.place.line) for finding in findings] == [
        ("L004", 1),
        ("L004", 2),
        ("L004", 5),
        ("L001", 6),
    ]


def test_scalars_stay_as_typed(load):
    (card,) = load("decks: {d: {cards: [{name: No, code: 007, time: 1:30, rate: 1.50}]}}").cards

    assert card.to_dict() == {
        "id": "no",
        "deck": "d",
        "name": "No",
        "count": 1,
        "fields": {"code": "007", "time": "1:30", "rate": "1.50"},
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_csv_reads_the_same_however_it_was_saved(load, encoding, separator):
    text = 'Name,Count,Text\r\nÉpée,2,"Pay 3 €\r\nnow"\r\n,,\r\nMap,0,\r\nRope,,\r\n'.replace(",", separator)
    cards = read(load, "c.csv", text.encode(encoding)).cards

    assert [(card.name, card.count, card.get("text")) for card in cards] == [
        ("Épée", 2, "Pay 3 €\nnow"),
        ("Rope", 1, None),
    ]


def test_a_cell_knows_its_line_and_column_after_a_cell_of_several_lines(load):
    game = read(load, "c.csv", 'name,text,count\nA,"one\ntwo",1\nB,x,many\n')

    assert str(only(cardforge.lint(game)).place) == "c.csv:4:5"


@pytest.mark.parametrize(
    ("name", "content", "code", "line"),
    [
        ("c.csv", 'name,text\nA,ok\nB,"never closed\nC,x\n', "L002", 3),
        ("c.csv", "name,text\nA,one,two\n", "L002", 2),
        ("c.csv", "name,id\nA,x\nB,x\n", "L006", 3),
        ("c.yaml", "- name: A\n  name: B\n", "L006", 2),
        ("c.yaml", "- {name: A, text: one, two}\n", "L002", 1),
        ("c.yaml", "- name: A\n  color: #fff\n", "L004", 2),
        ("c.yaml", "- name: !!python/object/apply:os.getcwd []\n", "L002", 1),
        ("c.yaml", "- name: A\n  count: 50001\n", "L010", 1),
    ],
)
def test_a_fault_in_a_card_list_is_an_error_at_its_line(load, name, content, code, line):
    finding = only([f for f in read(load, name, content).read_findings if f.severity == "error"])

    assert (finding.code, finding.place.file, finding.place.line) == (code, name, line)


def test_ids_are_unique_and_survive_reordering(load):
    rows = ["Hit,hearts,2", "Hit,spades,2", "Hit,hearts,3", "hit!,hearts,3"]

    def ids(rows):
        cards = read(load, "c.csv", "\n".join(["name,suit,rank", *rows])).cards
        return {(card.name, card.get("suit"), card.get("rank")): card.id for card in cards}

    assert ids(rows) == ids(rows[::-1])
    assert len(set(ids(rows).values())) == 4


def test_shared_fields_fill_in_by_name_and_the_row_wins(load):
    game = load("decks: {d: {cards: [A, {name: a, text: own}], shared: [{name: A, text: all}, {name: B}]}}")

    assert [card.get("text") for card in game.cards] == ["all", "own"]
    assert codes(game.read_findings) == ["L009"]


def test_a_game_reads_nothing_outside_its_folder_unless_root_allows(write, tmp_path):
    (tmp_path / "cards.csv").write_text("name\nSecret\n")
    folder = write({"game.yaml": "decks: {d: {cards: ../cards.csv}, e: {cards: link.csv}}"})
    (folder / "link.csv").symlink_to(tmp_path / "cards.csv")

    assert codes(cardforge.lint(cardforge.load_game(folder))) == ["L007", "L007"]
    assert [card.name for card in cardforge.load_game(folder, root=tmp_path).cards] == ["Secret", "Secret"]


def test_a_newer_format_asks_for_an_upgrade_and_nothing_else(lint):
    assert codes(lint("format: 2\nnew_key: 1\n")) == ["L008"]


@pytest.mark.parametrize(
    ("typed", "size"),
    [("poker", (63.5, 88.9)), ("63x88mm", (63, 88)), ("2x3in", (50.8, 76.2)), ("mini landscape", (63.5, 44.45))],
)
def test_card_sizes(load, typed, size):
    assert load(f"card_size: {typed}\ndecks: {{d: {{cards: [A]}}}}").decks[0].size == size
