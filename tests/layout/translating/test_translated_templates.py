"""A template decides by the originals, and prints the translations."""

import json
from dataclasses import replace

import pytest
from support import pictures, runs
from translator import fill_in, in_cyrillic, printed

import cardforge
from cardforge.api.workbench import layout_of
from cardforge.layout.face import Shape, walk

CARD = {"name": "Old Oak", "type": "Tree", "cost": 2, "tags": "tall, green", "steps": ["Grow", "Fall"]}
WORDS = {
    "Old Oak": "Uralte Eiche",
    "Tree": "Baum",
    "tall, green": "hoch, grün",
    "Grow": "Wachse",
    "Fall": "Falle",
    "Plant": "Pflanze",
    "Pay {{ cost }} for {{ name }}": "{{name}} kostet {{ cost }}",
    "{{ cost }} gold": "Gold: {{ cost }}",
    "%s gold": "%s Gold",
    "Costs": "Kostet",
}


@pytest.mark.parametrize(
    ("layer", "expected"),
    [
        ({"text": "Plant"}, ["Pflanze"]),
        ({"text": "Pay {{ cost }} for {{ name }}"}, ["Uralte Eiche kostet 2"]),
        ({"text": "{{ cost ~ ' gold' }}"}, ["Gold: 2"]),
        ({"text": "{{ '%s gold' % cost }}"}, ["2 Gold"]),
        ({"text": "{{ 'Costs ' + cost }}"}, ["Kostet 2"]),
        ({"text": "{{ kinds[type] }}"}, ["Pflanze"]),
        ({"text": "{{ kinds[type | lower | trim] | upper }}"}, ["PFLANZE"]),
        ({"text": "{{ 'Plant' if type == 'Tree' else 'Beast' }}"}, ["Pflanze"]),
        ({"text": "{% if type in ['Tree'] %}Plant{% endif %} {{ type }}"}, ["Pflanze Baum"]),
        ({"text": "{{ name }}", "if": "type.startswith('Tr')"}, ["Uralte Eiche"]),
        ({"text": "{{ [name, type] | select | join(' / ') }}"}, ["Uralte Eiche / Baum"]),
        ({"text": "{{ name.split()[0] }} {{ name[:2] }} {{ type | first }}"}, ["Uralte Ur B"]),
        ({"text": "{{ steps }}"}, ["Wachse, Falle"]),
        ({"text": "{{ steps | map('upper') | join('+') }}"}, ["WACHSE+FALLE"]),
        ({"text": "{{ name | length }}"}, ["12"]),
        ({"text": "{{ item }}", "repeat": "tags"}, ["hoch", "grün"]),
        ({"text": "{{ item }}", "repeat": ["Plant", "Grow"]}, ["Pflanze", "Wachse"]),
    ],
)
def test_an_expression_prints_the_translation(design, layer, expected):
    template = json.dumps({"values": {"kinds": {"Tree": "Plant"}}, "layers": [layer]})
    folder = design(template, json.dumps(CARD), size="poker").folder.path
    fill_in(folder, WORDS)

    assert printed(cardforge.load_game(folder, lang="de"))["Old Oak"] == expected


def test_a_translation_is_never_run_as_a_template(design):
    folder = design("layers: [{text: 'Pay {{ cost }}'}]", "{name: A, cost: 2}").folder.path
    fill_in(folder, {"Pay {{ cost }}": "{{ 7 * 7 }} {{ cost }}"})

    assert printed(cardforge.load_game(folder, lang="de"))["A"] == ["{{ 7 * 7 }} 2"]


@pytest.mark.parametrize("template", ["adaptive", "default", "trading-card"])
def test_colours_and_symbols_stay_while_every_word_changes(write, template):
    cards = "name,type,color,attack,flying,text\nOak,Forest,green,2,yes,Grows slowly.\nImp,Fire,,3,no,Bites hard.\n"
    game = f"name: Wood\ndecks: {{wood: {{cards: wood.csv, template: {template}}}}}"
    folder = write({"game.yaml": game, "wood.csv": cards})
    fill_in(folder, in_cyrillic, "ru")
    english, russian = (cardforge.load_game(folder, lang=lang) for lang in (None, "ru"))

    def looks(game):
        fronts = [layout_of(game).sides[card].front for card in game.cards]
        fills = [{repr(mark.fill) for mark in walk(face.marks) if isinstance(mark, Shape)} for face in fronts]
        return [len(each) for each in fills], [[mark.image for mark in pictures(face)] for face in fronts]

    assert looks(russian) == looks(english)
    assert [text for texts in printed(russian).values() for text in texts if text.isascii() and text.isalpha()] == []


def test_a_translation_that_repeats_the_original_changes_no_face(write):
    folder = write({"game.yaml": "extends: accomplices\n"})
    fill_in(folder, lambda original: original, "en-GB")
    original, repeated = cardforge.load_game(folder), cardforge.load_game(folder, lang="en-GB")

    def faces(game):
        return [[run.text for run in runs(face)] for sides in layout_of(game).sides.values() for face in sides]

    # Stating a language lets words be hyphenated.
    assert faces(repeated) == faces(replace(original, language="en-GB"))


@pytest.mark.parametrize("typed", ["[Armor 2]", "[Panzer 2]", "[panzer 2]"])
def test_a_keyword_answers_to_both_of_its_names(design, typed):
    more = "keywords: {Armor: {reminder: 'Stops {{ amount }}.'}}"
    folder = design("layers: [{text: '{{ text }}'}]", "{name: A, text: 'Has [Armor 2]'}", more=more).folder.path
    words = {"Armor": "Panzer", "Stops {{ amount }}.": "Hält {{ amount }}.", "Has [Armor 2]": f"Hat {typed}"}
    fill_in(folder, words)
    game = cardforge.load_game(folder, lang="de")

    assert "".join(printed(game)["A"]).casefold() == "hatpanzer\xa02(hält 2.)"
    assert "G006" not in [finding.code for finding in cardforge.lint(game)]
