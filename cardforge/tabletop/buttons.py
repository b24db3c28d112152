"""The standard buttons, such as Draw and Reshuffle, which a game gets without declaring any action."""

from __future__ import annotations

from cardforge.model.game import DeckKind
from cardforge.model.table import MoveStep, Spot, TurnStep
from cardforge.model.values import Text
from cardforge.tabletop.furniture import EVERYONE, Button, Owner, Purpose, chair_id
from cardforge.tabletop.game_steps import table_steps
from cardforge.tabletop.piles import Pile, packet_ids
from cardforge.tabletop.places import (
    HAND,
    OWN_DECK,
    OWN_DISCARD,
    PLAY,
    SHUFFLER,
    TAKEN,
    Detail,
    Places,
    fixed_hand_size,
)
from cardforge.tabletop.secrecy import is_played_to_in_secret
from cardforge.tabletop.steps import Facing, MoveCards, ShuffleCards, TableStep, TurnCards

_ONE_FROM_THE_SHUFFLER = (ShuffleCards((SHUFFLER,)), MoveCards(SHUFFLER, (TAKEN,), 1, Facing.DOWN))


def pile_buttons(places: Places, pile: Pile) -> list[Button]:
    """Flip, Reshuffle and Deal, for a pile that has a discard pile."""
    words, cards = places.words, places.game.table.deal
    if cards is None:
        cards = 0 if places.starters else 1
    if pile is places.main:
        flip, reshuffle, deal = words.flip, words.reshuffle, words.deal.format(cards=cards)
    else:
        deck = _short_name(places, pile)
        flip = (words.next_card if pile.kind is DeckKind.EVENT else words.flip_from).format(deck=deck)
        reshuffle, deal = words.reshuffle_deck.format(deck=deck), words.deal_from.format(cards=cards, deck=deck)
    buttons = [
        Button(f"{pile.id}-flip", flip, Purpose.FLIP, (MoveCards(pile.home, (pile.discard,), 1, Facing.UP),)),
        Button(f"{pile.id}-reshuffle", reshuffle, Purpose.RESHUFFLE, _reshuffling(pile.discard, pile.home)),
    ]
    if cards and pile.kind is DeckKind.PLAYING:
        dealing = MoveCards(pile.home, places.hands(), cards, Facing.UP)
        buttons.append(Button(f"{pile.id}-deal", deal, Purpose.DEAL, (dealing,)))
    return buttons


def seat_buttons(places: Places, seat: int) -> list[Button]:
    """Draw, Reshuffle for a personal deck, Random card and Discard all."""
    owner = Owner(seat)
    buttons = _draw_buttons(places, owner)
    if places.starters:
        steps = _reshuffling(_own_holder(places, OWN_DISCARD, seat), _own_holder(places, OWN_DECK, seat))
        buttons.append(Button(owner.id_for("reshuffle"), places.words.reshuffle, Purpose.RESHUFFLE, steps, owner))
    if TAKEN in places.holders and not shared_random_card(places):
        buttons.append(_random_card(places, owner))
    discarding = _discarding_all(places, seat)
    if discarding:
        # With a personal deck it ends every turn, and a question would only be in the way.
        question = "" if places.starters else places.words.ask_discard_all
        label = places.words.discard_all
        buttons.append(Button(owner.id_for("discard-all"), label, Purpose.DISCARD_ALL, discarding, owner, question))
    return buttons


def shared_random_card(places: Places) -> Button | None:
    """One Random card for all seats, where it would only work on the shuffler and the table is short of room."""
    if TAKEN not in places.holders or places.can_reach_into_hands or places.detail >= Detail.SHORTCUTS:
        return None
    return Button("random", places.words.random_card, Purpose.RANDOM_CARD, _ONE_FROM_THE_SHUFFLER)


def face_down_buttons(places: Places, name: Text, area: Spot) -> list[Button]:
    """Reveal and Take back for a face-down area, unless the game has buttons of its own for it."""
    steps = [step for action in places.game.table.actions.values() for step in action.steps]
    has_own_buttons = any(step.source == name for step in steps if isinstance(step, MoveStep | TurnStep))
    holders = places.ids_of(name)
    if has_own_buttons or not is_played_to_in_secret(places, name) or not holders:
        return []
    reveal, take_back = (label.format(place=area.name) for label in (places.words.reveal, places.words.take_back))
    returning = table_steps([MoveStep(name, Text(HAND, name.place), None)], places, EVERYONE, places.seats)
    return [
        Button(f"reveal-{name}", reveal, Purpose.REVEAL, (TurnCards(holders, Facing.UP),)),
        Button(f"take-back-{name}", take_back, Purpose.TAKE_BACK, returning),
    ]


def show_kept_button(places: Places, pile: Pile) -> Button | None:
    """For a deck that players choose from in secret: turns the kept cards up, and takes back the others."""
    deal, seat_places = places.deal(pile), places.ids_of(places.seat_place(pile))
    if not deal or deal.pick or deal.kept == deal.each or not seat_places or places.detail < Detail.SHORTCUTS:
        return None
    steps: list[TableStep] = [TurnCards(seat_places, Facing.UP)]
    if places.site.picks_by_packet:
        only = packet_ids([pile])
        steps += [MoveCards(hand, (pile.home,), None, Facing.DOWN, only=only) for hand in places.hands()]
    label = places.words.show_kept.format(deck=_short_name(places, pile))
    return Button(f"{pile.id}-show", label, Purpose.SHOW_KEPT, tuple(steps), question=places.words.ask_all_picked)


def next_page_button(places: Places, rulebook: Pile) -> Button:
    # Nothing shows that a move can have one holder as both ends, so the page goes by way of another.
    off_the_top = MoveCards(rulebook.home, (SHUFFLER,), 1, Facing.UP)
    to_the_bottom = MoveCards(SHUFFLER, (rulebook.home,), 1, Facing.UP, under=True)
    return Button("next-page", places.words.next_page, Purpose.NEXT_PAGE, (off_the_top, to_the_bottom))


def _short_name(places: Places, pile: Pile) -> str:
    return places.words.short_name(pile.deck) if pile.deck else pile.label


def _own_holder(places: Places, name: str, seat: int) -> str:
    """The id of the seat's holder for the place of that name."""
    return places.ids_of(name)[seat - 1]


def _reshuffling(discard: str, deck: str) -> tuple[TableStep, ...]:
    """The steps that shuffle the discards, and put them under what is left of the deck."""
    return ShuffleCards((discard,)), MoveCards(discard, (deck,), None, Facing.DOWN, under=True)


def _draw_buttons(places: Places, owner: Owner) -> list[Button]:
    words, amounts = places.words, _draw_amounts(places)
    # Each with the end of its id, its label, its source and its number of cards.
    draws: list[tuple[str, str, str, int]] = []
    if places.starters:
        deck = _own_holder(places, OWN_DECK, owner.seat)
        draws += [("own", words.draw.format(cards=cards), deck, cards) for cards in amounts]
    elif places.main and amounts:
        draws += [(places.main.id, words.draw.format(cards=cards), places.main.home, cards) for cards in amounts]
        for pile in places.playing[1:]:
            draws.append((pile.id, words.draw_from.format(deck=_short_name(places, pile)), pile.home, 1))
    if places.detail < Detail.SEAT_EXTRAS:
        draws = draws[:1]
    hands = (chair_id(owner.seat),)
    buttons = []
    for end, label, source, cards in draws:
        move = MoveCards(source, hands, cards, Facing.UP)
        buttons.append(Button(owner.id_for(f"draw-{cards}-{end}"), label, Purpose.DRAW, (move,), owner))
    return buttons


def _draw_amounts(places: Places) -> tuple[int, ...]:
    """How many cards each Draw button draws. A deck-builder's turn ends with a new hand, so one draws that."""
    if places.game.table.draw is not None:
        return places.game.table.draw
    hand = places.setup.hand
    is_the_same_for_all = all(places.game.setup.at(players).hand == hand for players in places.counts)
    size = fixed_hand_size(hand)
    return (size, 1) if places.starters and is_the_same_for_all and size > 1 else (1,)


def _random_card(places: Places, owner: Owner) -> Button:
    """No step picks a card at random. So the hand is mixed on the shuffler, and all but the top card go back."""
    hand = chair_id(owner.seat)
    steps: list[TableStep] = []
    if places.can_reach_into_hands:
        steps.append(MoveCards(hand, (SHUFFLER,), None, Facing.DOWN, only=packet_ids(places.played)))
    steps += [*_ONE_FROM_THE_SHUFFLER, MoveCards(SHUFFLER, (hand,), None, Facing.UP)]
    return Button(owner.id_for("random"), places.words.random_card, Purpose.RANDOM_CARD, tuple(steps), owner)


def _discarding_all(places: Places, seat: int) -> tuple[TableStep, ...]:
    """The steps that discard a seat's hand and its cards in play, if the table has that button."""
    is_wanted = places.game.table.discard_all
    if is_wanted is None:
        is_wanted = bool(places.starters) or (bool(places.setup.life) and places.detail >= Detail.SHORTCUTS)
    if places.starters:
        discards = {_own_holder(places, OWN_DISCARD, seat): places.played}
    else:
        discards = {pile.discard: [pile] for pile in places.playing}
    can_sort_cards = places.site.picks_by_packet or len(discards) == 1
    if not is_wanted or not can_sort_cards:
        return ()
    areas = [name for name, spot in (places.game.table.areas or {}).items() if not spot.is_face_down]
    # With a personal deck, other areas may hold cards that last from turn to turn.
    names = [PLAY] if places.starters or not areas else areas
    at_all_seats = [place for name in names for place in places.named.get(name, [])]
    in_play = [places.holders[place.id] for place in at_all_seats if place.owner.seat == seat]
    sources = [holder.id for holder in in_play if any(pile in places.played for pile in holder.piles)]
    sources.append(chair_id(seat) if places.can_reach_into_hands else SHUFFLER)
    return tuple(
        MoveCards(source, (discard,), None, Facing.UP, only=packet_ids(piles))
        for discard, piles in discards.items()
        for source in sources
    )
