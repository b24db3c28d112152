"""Every word that the table itself says to its players. The rest is the game's own: its names and its notes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields

from cardforge.model.game import Deck, DeckKind, Game
from cardforge.model.translation import ROOM, Phrase
from cardforge.model.values import Place

_IRREGULAR_ENDINGS = ("ss", "us", "is", "oes", "ses", "xes", "hes", "ves", "ies")
_PLURALS_OF_IE = ("zombies", "pixies", "genies", "cookies", "rookies", "movies", "goalies", "valkyries", "faeries")
_SAME_IN_THE_PLURAL = ("species", "series")
_LONGEST_SINGULAR = 12
_SLOT_OR_BRACE = re.compile(r"\{\w+\}|[{}]")


@dataclass(frozen=True)
class Words:
    """Phrases with `{names}` to fill in. The defaults are English."""

    # Whether the game's own names are in English too, so that English grammar can be applied to them.
    has_english_names: bool = True
    # Places
    discard: str = "Discard"
    discard_of: str = "{deck} discard"
    personal_deck: str = "Deck"
    in_play: str = "In play"
    taken: str = "Taken"
    shuffler: str = "Shuffler"
    not_dealt: str = "Not dealt"
    spare_roles: str = "Set aside"
    pick_from: str = "Pick from these {deck}"
    rulebook: str = "Rulebook"
    page: str = "Page {number}"
    role: str = "Role"
    character: str = "Character"
    accomplice: str = "Accomplice"
    card: str = "Card"
    life: str = "life"
    player: str = "Player {number}"
    moderator: str = "Moderator"
    your_hand: str = "Your hand"
    # Buttons
    new_game: str = "New game"
    new_game_for_one: str = "New game: 1 player"
    new_game_for: str = "New game: {players} players"
    draw: str = "Draw {cards}"
    draw_from: str = "Draw {deck}"
    deal: str = "Deal {cards}"
    deal_from: str = "Deal {cards} {deck}"
    flip: str = "Flip"
    flip_from: str = "Flip {deck}"
    next_card: str = "Next {deck} card"
    reshuffle: str = "Reshuffle"
    reshuffle_deck: str = "Reshuffle {deck}"
    random_card: str = "Random card"
    discard_all: str = "Discard all"
    show_kept: str = "Show {deck}"
    reveal: str = "Reveal {place}"
    take_back: str = "Take back {place}"
    next_page: str = "Next page"
    roll: str = "Roll"
    end_turn: str = "End turn"
    # Questions
    ask_new_game: str = "Take back every card and start a new game?"
    ask_seats: str = "Someone must be in {seats}, and in no other numbered seat."
    ask_discard_all: str = "Discard this seat's hand and its cards in play?"
    ask_all_picked: str = "Has everyone picked?"
    # The draft
    draft: str = "Draft"
    draft_cost: str = "{row}: cost {cost}"
    paid_on: str = "Paid on {row}"
    pay: str = "Pay {cost} for {row}"
    slide_up: str = "Slide up to {row}"
    clear_draft: str = "Clear draft"
    how_to_draft: str = "In turn: drag a row to your seat, then slide up to it."
    how_to_draft_and_pay: str = (
        "In turn: press Pay for your row, drag it and any cards paid on it to your seat, then slide up to it."
    )
    # Instructions
    seat_one: str = "seat 1"
    seats_one_and_two: str = "seats 1 and 2"
    seats_up_to: str = "seats 1 to {last}"
    seats_in_order: str = "the seats in order from seat 1"
    start: str = "Take {seats}, then press New game."
    start_any_count: str = "Fill the seats from 1 ({players} players: {seats}), then press New game."
    note_moderator: str = "The moderator takes the seat in the middle."
    note_short_deal: str = "A card on Not dealt means that a seat was empty: deal again."
    note_reveal: str = "{roles}: drag your card to {place} and turn it face up."
    note_pick: str = "Pick {deck} in turn, {kept} each."
    note_keep: str = "Keep {kept} of your {dealt} {deck}; put the rest back."
    note_keep_on_place: str = "Keep {kept} of your {dealt} {deck}, on your {place} place; put the rest back."
    note_life: str = "Set {life} from your {character} card{bonus}."
    note_life_of_each: str = "Set {life} from each {character} card{bonus}."
    note_hand_by_life: str = "Draw as many cards as your {life}{less}."
    note_hand_by_one_life: str = "Draw as many cards as one character's {life}{less}."
    note_hand: str = "Draw {cards} cards{less}."
    less_what_was_paid: str = ", less what you paid"
    note_random_card: str = "Random card moves one card from that seat's hand to Taken."
    note_shuffler: str = "No button reaches into a hand: before {buttons}, lay your playing cards on Shuffler."
    note_reshuffle_own: str = "When your deck runs low, Reshuffle puts your discards under it."
    note_for_count: str = "{players} players: {note}"
    roles_by_hand: str = "To deal roles by hand, shuffle these and take one each."
    roles_for: str = "{players} players: {roles}."
    last_of_all: str = "{most} and {last}"
    last_of_any: str = "{most} or {last}"
    # On a site that does the whole set-up
    sit_here: str = "Sit here"
    ok: str = "OK"
    cancel: str = "Cancel"
    from_to: str = "{least} to {most}"
    start_any_seats: str = "Take any seats, then press New game."
    start_any_seats_for: str = "Players: {players}. Take any seats, then press New game."
    wrong_count: str = "Seats taken: {seated}. This table is for {players}."
    ask_free_seat: str = "Free the seat of {player}?"
    ask_turn_up: str = "Turn this card face up for everyone?"
    sit_first: str = "Take a player's seat first."
    nothing_to_choose: str = "You have nothing more to choose here."
    costs_too_much: str = "That set costs more than your opening hand."
    note_click_to_keep: str = "Click {kept} of the {deck} in your hand to keep."
    note_click_to_pick: str = "Click {deck} in turn, {kept} each."
    note_click_for_hand: str = "Then click one of yours, to draw as many cards as its {life}."
    note_steal: str = "Random card takes one from that seat's hand into yours."
    click_to_draft: str = "In turn, click a set to take it."
    click_to_draft_and_pay: str = "In turn, click a set. Its cost comes off your opening hand."
    # Under a player's name
    cards_in_hand: str = "Hand {cards}"
    distance: str = "Distance {distance}"
    on_turn: str = "On turn"
    choosing: str = "Choosing"
    out: str = "Out"
    # What happened last
    news_starts: str = "{player} starts."
    news_pressed: str = "{player}: {button}"
    news_stole: str = "{player} took a card from {victim}."
    news_nothing_to_steal: str = "{victim} has no card to take."

    def seats(self, last: int) -> str:
        """The seats from the first to `last`."""
        if last <= 2:
            return self.seat_one if last == 1 else self.seats_one_and_two
        return self.seats_up_to.format(last=last)

    def listed(self, names: Iterable[str], joining: str) -> str:
        """The names in a row. `joining` is `last_of_all` or `last_of_any`."""
        *most, last = names
        return joining.format(most=", ".join(most), last=last) if most else last

    def in_sentence(self, name: str) -> str:
        """A deck's name as it stands in the middle of a sentence."""
        return name.lower() if self.has_english_names else name

    def short_name(self, deck: Deck) -> str:
        """The deck's name without a closing 'cards' or 'deck'."""
        if not self.has_english_names:
            return deck.name
        first, _, last = deck.name.rpartition(" ")
        return first if first and last.lower() in ("cards", "deck") else deck.name

    def one_card_of(self, deck: Deck) -> str:
        """What one card of the deck is called: by the deck's name if that is a regular plural, or else by its kind."""
        name = self.short_name(deck) if self.has_english_names else ""
        if name.lower().endswith(_PLURALS_OF_IE):
            return name[:-1]
        if name.endswith("ies") and not name.lower().endswith(_SAME_IN_THE_PLURAL):
            return name[:-3] + "y"
        if name.endswith("s") and not name.endswith(_IRREGULAR_ENDINGS) and len(name) <= _LONGEST_SINGULAR:
            return name[:-1]
        by_kind = {DeckKind.ROLE: self.role, DeckKind.CHARACTER: self.character, DeckKind.ACCOMPLICE: self.accomplice}
        return by_kind.get(deck.kind, self.card)


def words_for(game: Game) -> Words:
    """The table's words in the game's language. Those that nobody has translated are in English."""
    if not game.language and not game.translation:
        return Words()
    words = {
        name: _safe_to_fill(game.translation.text(phrase), phrase.original)
        for name, phrase in table_phrases(game).items()
    }
    return Words(has_english_names=game.language.split("-")[0] == "en", **words)


def table_phrases(game: Game) -> dict[str, Phrase]:
    """Each of the table's words as a translator is shown it, by its name in `Words`."""
    place = Place(game.place.file)
    english = {field.name: field.default for field in fields(Words) if isinstance(field.default, str)}
    return {name: Phrase(text, ROOM + name.replace("_", " "), place) for name, text in english.items()}


def _safe_to_fill(translation: str, original: str) -> str:
    """The translation with only the original's `{names}` left to fill in. Any other brace prints as it is."""
    slots = {slot for slot in _SLOT_OR_BRACE.findall(original) if len(slot) > 1}

    def escaped(braced: re.Match[str]) -> str:
        return braced[0] if braced[0] in slots else braced[0].replace("{", "{{").replace("}", "}}")

    return _SLOT_OR_BRACE.sub(escaped, translation)
