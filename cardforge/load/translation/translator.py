"""Puts a translation's words into a game, wherever players read them. Rules keep the originals."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, replace
from functools import partial

from cardforge.load.translation.columns import LanguageColumns, columns_in, foreign_columns
from cardforge.model import markup
from cardforge.model.game import Card, Deck, Game, Pack
from cardforge.model.keywords import Keyword, Keywords
from cardforge.model.rulebook import Passage, PassageKind
from cardforge.model.rules import Rules
from cardforge.model.slots import Slots
from cardforge.model.table import Action, Spot, Table
from cardforge.model.translation import RULEBOOK, Bilingual, Phrase, SheetLine, Translated, Translation, has_words
from cardforge.model.values import Items, Place, Record, Text, Value, field_key

# These name files. A column may give another file for a language, but a sheet never does.
_FILE_FIELDS = ("art", "back")
_STARS = {"<b>": "**", "</b>": "**", "<i>": "*", "</i>": "*"}


def translated_game(game: Game, translation: Translation) -> Game:
    return _Translator(game, translation).translated()


class _Translator:
    """Translates one game, and notes the texts and the cells that it meets."""

    def __init__(self, game: Game, translation: Translation) -> None:
        self._game = game
        self._translation = translation
        self._texts: list[Translated] = []
        self._phrases: list[Phrase] = []
        self._cells: list[SheetLine] = []
        self._cards: dict[Card, Card] = {}

    def translated(self) -> Game:
        game = self._game
        # The arguments are worked out in the order in which a translator is shown them.
        translated = replace(
            game,
            name=self._read(game.name, "game: name"),
            description=self._read(game.description, "game: description"),
            keywords=Keywords(tuple(map(self._keyword, game.keywords.declared))),
            decks=tuple(map(self._deck, game.decks)),
            components=tuple(map(self._deck, game.components)),
            rules=self._rules(game.rules),
            rulebook=tuple(self._rulebook(game.rulebook)),
            credits=self._numbered(game.credits, "game: credit"),
            table=self._table(game.table),
            packs=tuple(map(self._pack, game.packs)),
        )
        if game.life_label:
            self._read(game.life_label, game.life_label.phrase.where, game.life_label.place)
        met = tuple(self._phrases)
        translation = replace(self._translation, cells=tuple(self._cells), texts=tuple(self._texts), phrases=met)
        return replace(translated, translation=translation, language=translation.language, original=game)

    def _text(self, original: str, where: str, place: Place | None = None) -> Text:
        """A `Translated`, unless there is nothing to translate."""
        typed = original if isinstance(original, Text) else Text(original, place or Place(self._game.place.file))
        if not typed.strip():
            return typed
        text = self._translation.text(Phrase(str(typed), where, typed.place))
        self._phrases.append(text.phrase)
        return typed if text.is_missing and not has_words(typed) else text

    def _read(self, original: str, where: str, place: Place | None = None) -> Text:
        """As `_text`, for one that players read whatever the templates show."""
        return self._noted(self._text(original, where, place))

    def _noted(self, text: Text) -> Text:
        if isinstance(text, Translated):
            self._texts.append(text)
        return text

    def _numbered(self, originals: Iterable[str], where: str) -> tuple[Text, ...]:
        return tuple(self._read(original, f"{where} {number}") for number, original in enumerate(originals, 1))

    def _keyword(self, keyword: Keyword) -> Keyword:
        name = self._read(keyword.name, f"keyword {keyword.name}")
        reminder = keyword.reminder and self._read(keyword.reminder, f"keyword {keyword.name}: reminder")
        return replace(keyword, name=name, reminder=reminder)

    def _deck(self, deck: Deck) -> Deck:
        name = self._read(deck.name, f"{deck.id}: name", deck.place)
        columns = columns_in(deck, self._translation.language)
        self._cards |= {card: self._card(card, columns) for card in deck.cards}
        own_columns = [column for versions in columns.by_field.values() for column in versions]
        unprinted = frozenset((*own_columns, *foreign_columns(deck)))
        headers = {header: self._header(header, deck) for header in (*deck.columns, *deck.aliases)}
        return replace(
            deck,
            name=name,
            game=self._text(deck.game, "game: name"),
            cards=tuple(self._cards[card] for card in deck.cards),
            columns=tuple(headers[column] for column in deck.columns),
            aliases={headers[header]: field for header, field in deck.aliases.items()},
            foreign_columns=unprinted,
            find_slots=partial(_slots, deck, headers, unprinted),
        )

    def _header(self, header: str, deck: Deck) -> str:
        """A header stays the name of its field, and is translated where it is printed as a label."""
        place = header.place if isinstance(header, Text) else deck.place
        label = self._text(str(header), f"{deck.id}: label of {header}", place)
        return Bilingual(header).showing_text(label) if isinstance(label, Translated) else header

    def _card(self, card: Card, columns: LanguageColumns) -> Card:
        entries = []
        for key, value in ((Text("name", card.place), card.name), *card.fields.entries()):
            field = field_key(key)
            cells = (card.get(column) for column in columns.by_field.get(field, ()))
            own = next(filter(None, cells), None)
            if field in _FILE_FIELDS:
                entries.append((key, own or value))
            elif field not in self._game.rules.data_fields:
                entries.append((key, self._value(value, own, f"{card.deck}/{card.id}: {key}")))
        name = entries[0][1]
        if isinstance(name, Text):
            self._noted(name)
        return replace(card, translation=Record(entries, card.place))

    def _value(self, value: Value, own: Value | None, where: str) -> Value:
        """The value with each of its texts translated: by `own`, which is the card's cell, or else by the sheets."""
        if isinstance(value, Text):
            if not isinstance(own, Text) or not own:
                return self._text(value, where)
            self._cells.append(SheetLine(str(value), where, own))
            return Translated.of(Phrase(str(value), where, value.place), own)
        if isinstance(value, Record):
            given = own if isinstance(own, Record) else {}
            entries = [(key, self._value(item, given.get(key), f"{where} {key}")) for key, item in value.entries()]
            return Record(entries, value.place)
        beside = dict(enumerate(own, 1)) if isinstance(own, Items) else {}
        items = [self._value(item, beside.get(number), f"{where} {number}") for number, item in enumerate(value, 1)]
        return Items(items, value.place)

    def _pack(self, pack: Pack) -> Pack:
        def translated(by_deck: dict[str, tuple[Card, ...]]) -> dict[str, tuple[Card, ...]]:
            return {deck: tuple(self._cards.get(card, card) for card in cards) for deck, cards in by_deck.items()}

        return replace(pack, own=translated(pack.own), standing=translated(pack.standing))

    def _rules(self, rules: Rules) -> Rules:
        pairs = [
            replace(pair, reason=self._text(pair.reason, f"ban of {' + '.join(pair.names)}: reason"))
            for pair in rules.banned_pairs
        ]
        return replace(rules, banned_pairs=tuple(pairs))

    def _rulebook(self, passages: Iterable[Passage]) -> Iterable[Passage]:
        heading, number = "", 0
        for passage in passages:
            number += 1
            if passage.kind is PassageKind.HEADING:
                heading, number = markup.plain_text(passage.text)[:40], 0
            where = f"{RULEBOOK}{heading}: {number or 'heading'}"
            text = self._passage(passage.text, where)
            rows = [
                tuple(self._passage(cell, f"{where}, row {row}, cell {column}") for column, cell in enumerate(cells, 1))
                for row, cells in enumerate(passage.rows, 1)
            ]
            yield replace(passage, text=text, rows=tuple(rows))

    def _passage(self, text: Text, where: str) -> Text:
        """A translator is shown bold and italics as stars, which is how they were typed, if that prints the same."""
        starred = str(text)
        for tag, stars in _STARS.items():
            starred = starred.replace(tag, stars)
        is_the_same = starred == text or markup.parse(starred) == markup.parse(text)
        return self._read(starred if is_the_same else text, where, text.place)

    def _table(self, table: Table) -> Table:
        counters = table.counters and {
            key: replace(counter, name=self._read(counter.name, f"table/{key}: counter", key.place))
            for key, counter in table.counters.items()
        }
        return replace(
            table,
            piles=self._spots(table.piles),
            areas=table.areas and self._spots(table.areas),
            counters=counters,
            actions={key: self._action(key, action) for key, action in table.actions.items()},
            notes=self._numbered(table.notes, "table: note"),
        )

    def _spots(self, spots: dict[Text, Spot]) -> dict[Text, Spot]:
        names = {key: self._read(spot.name, f"table/{key}: place", key.place) for key, spot in spots.items()}
        return {key: replace(spot, name=names[key]) for key, spot in spots.items()}

    def _action(self, key: Text, action: Action) -> Action:
        name = self._read(action.name, f"table/{key}: button", key.place)
        return replace(action, name=name, ask=self._read(action.ask, f"table/{key}: question", key.place))


def _slots(deck: Deck, headers: dict[str, str], unprinted: frozenset[str]) -> Slots:
    """The original's slots, so that a card is laid out alike in every language."""
    slots = {
        slot: tuple(headers.get(column, column) for column in columns if column not in unprinted)
        for slot, columns in asdict(deck.slots).items()
    }
    slots["hidden"] += tuple(sorted(unprinted))
    return Slots(**slots)
