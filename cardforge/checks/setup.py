"""Checks that `setup` names what the game has, and that its numbers go together."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.needs import deck_with_life, life_field, life_of, named_deals, setups_of
from cardforge.checks.packs import knew_card, knew_deck
from cardforge.checks.registry import check
from cardforge.checks.roles import no_such_role
from cardforge.model import codes
from cardforge.model.codes.supply import COUNT_WITHOUT_NUMBER, HAND_PAST_OWN_DECK
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding, counted, suggest
from cardforge.model.game import DeckKind, Game, cards_for_role
from cardforge.model.selector import value_of
from cardforge.model.setup import Draft
from cardforge.model.values import Text


@check(codes.UNKNOWN_IN_SETUP)
def unknown_in_setup(game: Game) -> Iterator[Finding]:
    """That step could be neither checked nor carried out. One about a deck or role that an expansion removes is simply
    dropped.

    Given:
        decks: {heroes: {kind: character, cards: [Ada, Bo]}}
    Wrong:
        setup: {deal: {heros: 2}}
    Right:
        setup: {deal: {heroes: 2}}
    """
    if game.is_whole:
        yield from _unknown_decks(game)
        yield from _unknown_cards(game)
        yield from _unknown_roles(game)
        yield from _missing_sources(game)


def _unknown_decks(game: Game) -> Iterator[Finding]:
    setup = game.setup
    everything = [deck.id for deck in (*game.components, *game.decks)]
    # Each name, with what it has to be and the ids that would do.
    named: list[tuple[Text | None, str, list[str]]] = [(name, "deck or component", everything) for name in setup.deal]
    if setup.draft:
        deck_ids = [deck.id for deck in game.decks]
        named += [(name, "deck", deck_ids) for name in (*setup.draft.decks, setup.draft.paid_from)]
    if setup.life:
        named.append((setup.life.tokens, "component", everything))
    if setup.personal_deck:
        sources = [deck.id for deck in game.decks if deck.kind in (DeckKind.SUPPLY, DeckKind.PLAYING)]
        named.append((setup.personal_deck.source, "supply or playing deck", sources))
    for name, noun, valid in named:
        if name and name not in valid and (name in everything or not knew_deck(game, name)):
            hint = suggest(name, valid) if valid else f"add a {noun}, or remove this"
            yield codes.UNKNOWN_IN_SETUP.at(name.place, f"there is no {noun} '{name}'", hint)


def _unknown_cards(game: Game) -> Iterator[Finding]:
    for deck_id, cards in named_deals(game.setup):
        deck = game.deck(deck_id)
        if deck and deck.kind is DeckKind.ROLE:
            hint = "say under roles which are dealt at each player count"
            yield codes.UNKNOWN_IN_SETUP.at(deck_id.place, "roles cannot be dealt by name", hint)
        elif deck:
            in_stock = {card.key: card.name for card in deck.cards if card.count}
            for name, copies in cards.items():
                if copies and folded(name) not in in_stock:
                    hint = suggest(name, in_stock.values(), "add it to that deck, or correct the name")
                    yield codes.UNKNOWN_IN_SETUP.at(name.place, f"the deck '{deck.id}' has no card '{name}'", hint)


def _unknown_roles(game: Game) -> Iterator[Finding]:
    life = game.setup.life
    for role in (*game.setup.reveal, *(life.bonus if life else ())):
        is_another_card = any(card.key == folded(role) for card in game.cards)
        was_removed = knew_card(game, role, role.place) and not is_another_card
        if not cards_for_role(game.decks, role) and not was_removed:
            yield no_such_role(game, codes.UNKNOWN_IN_SETUP, role)


def _missing_sources(game: Game) -> Iterator[Finding]:
    """Life with no field to come from, and hands with no deck. An expansion may have removed either."""
    setup, field = game.setup, life_field(game)
    characters = game.decks_of(DeckKind.CHARACTER)
    needs_life = setup.life.field if setup.life else None
    if needs_life is None and setup.hand == "life":
        needs_life = setup.hand
    has_field = any(deck.has_field(field) for deck in characters)
    if needs_life and not has_field and (characters or not game.is_base(needs_life.place.file)):
        columns = (column for deck in characters for column in deck.columns)
        hint = suggest(field, columns, "add it to the cards of a deck of kind character")
        yield codes.UNKNOWN_IN_SETUP.at(needs_life.place, f"no character has a field '{field}'", hint)
    has_deck = setup.personal_deck or game.deck_or_playing(None)
    if setup.hand and setup.hand.strip("0") and not has_deck and not game.is_base(setup.hand.place.file):
        message = "there is no playing deck to deal hands from"
        yield codes.UNKNOWN_IN_SETUP.at(setup.hand.place, message, "add one, or remove hand")


@check(COUNT_WITHOUT_NUMBER, is_per_count=True)
def count_without_number(game: Game) -> Iterator[Finding]:
    """The game could not be set up for that many players. `4+` stands for four or more.

    Given:
        players: 2-5
        decks: {main: {cards: [{name: Hit, count: 20}]}}
    Wrong:
        setup: {hand: {2-3: 5, 4: 4}}
    Right:
        setup: {hand: {2-3: 5, 4+: 4}}
    """
    counts = game.players.counts if game.players else ()
    for numbers in game.setup.varying:
        missing = [players for players in counts if players not in numbers.values]
        if missing:
            message = f"there is no number here for {counted(missing[0], 'player')}"
            yield COUNT_WITHOUT_NUMBER.at(numbers.place, message, f"add '{missing[0]}: …', or narrow players")


@check(HAND_PAST_OWN_DECK, is_per_count=True)
def hand_past_own_deck(game: Game) -> Iterator[Finding]:
    """The opening hand is drawn from the personal deck, so players would start with fewer cards than it says.

    Given:
        players: 2
        decks: {starters: {kind: supply, cards: [{name: Copper, count: 10}]}}
    Wrong:
        setup: {personal_deck: {from: starters, cards: {Copper: 4}}, hand: 5}
    Right:
        setup: {personal_deck: {from: starters, cards: {Copper: 5}}, hand: 5}
    """
    for setup in setups_of(game):
        if setup.personal_deck and setup.hand and setup.hand.isdigit():
            size = sum(setup.personal_deck.cards.values())
            if size < int(setup.hand):
                message = f"a hand has {setup.hand} cards, but a personal deck has {size}"
                yield HAND_PAST_OWN_DECK.at(setup.hand.place, message, "add cards to the deck, or deal a smaller hand")


@check(codes.UNAFFORDABLE_DRAFT)
def unaffordable_draft(game: Game) -> Iterator[Finding]:
    """A set costs a card of the opening hand for each set above it, so with a small hand the last places cannot be
    picked.

    Given:
        setup: {draft: {decks: heroes, places: 4, paid_from: main}, hand: life}
    Wrong:
        decks: {main: {cards: [Hit]}, heroes: {kind: character, cards: [{name: Ada, life: 2}]}}
    Right:
        decks: {main: {cards: [Hit]}, heroes: {kind: character, cards: [{name: Ada, life: 3}]}}
    """
    playing = game.deck_or_playing(None)
    for setup in setups_of(game):
        if setup.draft and setup.hand and playing and setup.draft.paid_from == playing.id:
            yield from _hands_too_small(game, setup.draft, setup.hand)


def _hands_too_small(game: Game, draft: Draft, hand: Text) -> Iterator[Finding]:
    code, cost = codes.UNAFFORDABLE_DRAFT, draft.places - 1
    price = f"the last place of the draft costs {counted(cost, 'card')}"
    if hand != "life":
        if int(hand) < cost:
            yield code.at(hand.place, f"a hand has {hand}, but {price}", "deal more cards, or draft from fewer places")
        return
    characters = deck_with_life(game)
    if characters is None:
        return
    for card in characters.cards:
        life = life_of(game, card)
        if life is not None and life < cost:
            message = f"'{card.label}' starts with {counted(life, 'card')}, but {price}"
            hint = f"give it {life_field(game)} {cost}, or say in the rulebook that it cannot be picked there"
            yield code.at((value_of(card, life_field(game)) or card).place, message, hint, card.deck, card.id)


@check(codes.UNREADABLE_LIFE)
def unreadable_life(game: Game) -> Iterator[Finding]:
    """The set-up deals hands or tokens by life, and cannot for this character.

    Given:
        setup: {life: {field: hearts}}
    Wrong:
        decks: {heroes: {kind: character, cards: [{name: Ada, hearts: 3}, {name: Bo, hearts: four}]}}
    Right:
        decks: {heroes: {kind: character, cards: [{name: Ada, hearts: 3}, {name: Bo, hearts: 4}]}}
    """
    if not game.setup.life and game.setup.hand != "life":
        return
    field = life_field(game)
    for deck in game.decks_of(DeckKind.CHARACTER):
        rules = [rule for rule in game.rules.fields if rule.deck == deck.id and folded(rule.name) == folded(field)]
        # A rule about the field says the same thing more exactly.
        has_rule = any(rule.required == {} and rule.type == "integer" for rule in rules)
        if has_rule or not deck.has_field(field):
            continue
        for card in deck.cards:
            if life_of(game, card) is None:
                place = (value_of(card, field) or card).place
                message = f"'{card.label}' has no whole number for {field}"
                yield codes.UNREADABLE_LIFE.at(place, message, f"write {field} in digits", deck.id, card.id)
