"""What the table tells its players: where to start, and what no button can do for them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest

from cardforge.model.game import DeckKind
from cardforge.model.setup import Setup
from cardforge.tabletop import draft
from cardforge.tabletop.dealing import mixes_roles
from cardforge.tabletop.furniture import Button, Notice
from cardforge.tabletop.places import AT_SEATS, LIFE, TAKEN, Places


def start_notice(places: Places, from_shuffler: Iterable[Button]) -> Notice:
    """The instructions beside New game. `from_shuffler` are the buttons that work on what lies on the shuffler."""
    notes = [
        *_moderator_note(places),
        *_reveal_note(places),
        *_choice_notes(places),
        *_life_and_hand_notes(places),
        *places.game.table.notes,
        *_taking_from_hands_note(places, from_shuffler),
        *_empty_seat_note(places),
    ]
    one_line_each = (" ".join(note.split()) for note in notes)
    return Notice("start", _heading(places), "\n".join(one_line_each))


def roles_by_hand(places: Places) -> str:
    """How to deal the roles should New game fail on the site."""
    if not mixes_roles(places):
        return ""
    words, sentences = places.words, []
    for row in places.game.roles:
        if row.players in places.counts:
            roles = [f"{copies} {places.game.shown_name(role)}" for role, copies in row.copies.items() if copies]
            sentences.append(words.roles_for.format(players=row.players, roles=", ".join(roles)))
    return " ".join([words.roles_by_hand, *sentences]) if sentences else ""


def _heading(places: Places) -> str:
    words, counts = places.words, places.counts
    if len(counts) > 1:
        example = counts[0] if counts[0] > 1 else counts[1]
        return words.start_any_count.format(players=example, seats=words.seats(example))
    return words.start.format(seats=words.seats(places.seats) if counts else words.seats_in_order)


def _moderator_note(places: Places) -> Iterator[str]:
    if places.setup.moderator:
        yield places.words.note_moderator


def _empty_seat_note(places: Places) -> Iterator[str]:
    if mixes_roles(places):
        yield places.words.note_short_deal


def _reveal_note(places: Places) -> Iterator[str]:
    words, revealed = places.words, places.setup.reveal
    if revealed and places.has_secret_roles and not places.site.picks_by_packet:
        place = places.holders[places.ids_of(places.seat_place(places.roles[0]))[0]]
        names = map(places.game.shown_name, revealed)
        yield words.note_reveal.format(roles=words.listed(names, words.last_of_all), place=place.label)


def _choice_notes(places: Places) -> Iterator[str]:
    words = places.words
    for pile in places.piles:
        deal = places.deal(pile)
        if not deal or not pile.deck:
            continue
        if pile.pick in places.holders:
            yield words.note_pick.format(deck=words.in_sentence(pile.label), kept=deal.kept)
        elif deal.kept < deal.each:
            note = words.note_keep_on_place if pile.kind in AT_SEATS else words.note_keep
            deck, place = words.short_name(pile.deck), words.one_card_of(pile.deck)
            yield note.format(kept=deal.kept, dealt=deal.each, deck=deck, place=place)


def _life_and_hand_notes(places: Places) -> Iterator[str]:
    """One that holds for only some of the table's player counts says which."""
    words, counts = places.words, places.counts_to_deal_for
    notes_at = {players: list(_notes_for_setup(places, places.game.setup.at(players))) for players in counts}
    # Every count's first note, then every count's second, and so on.
    in_order = chain.from_iterable(zip_longest(*notes_at.values()))
    for note in dict.fromkeys(filter(None, in_order)):
        own_counts = [str(players) for players in counts if note in notes_at[players]]
        if len(own_counts) == len(counts):
            yield note
        else:
            yield words.note_for_count.format(players=words.listed(own_counts, words.last_of_any), note=note)


def _notes_for_setup(places: Places, setup: Setup) -> Iterator[str]:
    words = places.words
    characters = [pile.deck for pile in places.of_kind(DeckKind.CHARACTER) if pile.deck and places.kept(pile)]
    has_several = places.characters_each > 1
    life = places.dials[LIFE][0].label if LIFE in places.dials else words.life
    if setup.life and LIFE in places.dials and characters:
        bonuses = [f"{places.game.shown_name(role)} +{extra}" for role, extra in setup.life.bonus.items() if extra]
        bonus = f" ({', '.join(bonuses)})" if bonuses and places.roles else ""
        note = words.note_life_of_each if has_several else words.note_life
        yield note.format(life=life, character=words.one_card_of(characters[0]), bonus=bonus)
    if not places.played:
        return
    less = words.less_what_was_paid if places.drafted and draft.payment_pile(places) else ""
    if setup.hand == LIFE:
        note = words.note_hand_by_one_life if has_several else words.note_hand_by_life
        yield note.format(life=life, less=less)
    elif setup.hand and places.drafted:
        yield words.note_hand.format(cards=setup.hand, less=less)
    if places.starters:
        yield words.note_reshuffle_own


def _taking_from_hands_note(places: Places, from_shuffler: Iterable[Button]) -> Iterator[str]:
    words = places.words
    if places.can_reach_into_hands:
        if TAKEN in places.holders:
            yield words.note_random_card
        return
    labels = dict.fromkeys(button.label for button in from_shuffler)
    if labels:
        yield words.note_shuffler.format(buttons=words.listed(labels, words.last_of_any))
