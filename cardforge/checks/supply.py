"""Rules that hold the box to `setup`, at every player count."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.lineage import knew_card, knew_deck
from cardforge.checks.memo import once
from cardforge.checks.needs import Need, life_field, life_of, living_deck, needs
from cardforge.checks.pool import all_decks, deck_or_playing, has_field, is_whole, value_of
from cardforge.checks.registry import rule
from cardforge.checks.roles import no_such_role
from cardforge.model import codes
from cardforge.model.finding import Code, Finding, counted, suggest
from cardforge.model.game import COMPONENT_KINDS, DeckKind, Game, cards_for_role
from cardforge.model.values import Text


@rule(codes.TOO_FEW_TO_DEAL, is_per_count=True)
def too_few_to_deal(game: Game) -> Iterator[Finding]:
    """Dealing two to keep one takes two for each player. A draft takes one for each player, and one for each place but
    the last. Characters and accomplices are dealt one each unless `setup` says otherwise.

    Given:
        players: 2-3
        setup: {deal: {heroes: {each: 2, keep: 1}}}
    Wrong:
        decks: {heroes: {kind: character, cards: [Ada, Bo, Cy, Di, Ed]}}
    Right:
        decks: {heroes: {kind: character, cards: [Ada, Bo, Cy, Di, Ed, Flo]}}
    """
    return _shortages(game, codes.TOO_FEW_TO_DEAL)


@rule(codes.TOO_FEW_FOR_HANDS, is_per_count=True)
def too_few_for_hands(game: Game) -> Iterator[Finding]:
    """With `hand: life`, the worst case is that the characters with the most life are all dealt, and every role with a
    bonus gets it.

    Given:
        players: 2
        setup: {hand: life}
    Wrong:
        decks:
          main: {cards: [{name: Hit, count: 8}]}
          heroes: {kind: character, cards: [{name: Ada, life: 3}, {name: Bo, life: 4}, {name: Cy, life: 5}]}
    Right:
        decks:
          main: {cards: [{name: Hit, count: 9}]}
          heroes: {kind: character, cards: [{name: Ada, life: 3}, {name: Bo, life: 4}, {name: Cy, life: 5}]}
    """
    return _shortages(game, codes.TOO_FEW_FOR_HANDS)


@rule(codes.TOO_FEW_PIECES, is_per_count=True)
def too_few_pieces(game: Game) -> Iterator[Finding]:
    """Life tokens are counted for the characters with the most life. Players can share or make do, so it is a warning.

    Given:
        players: 2-4
        decks: {main: {cards: [Hit]}}
        setup: {deal: {coins: 3}}
    Wrong:
        components: {coins: {cards: [{name: Coin, count: 11}]}}
    Right:
        components: {coins: {cards: [{name: Coin, count: 12}]}}
    """
    return _shortages(game, codes.TOO_FEW_PIECES)


def _code_for(need: Need) -> Code:
    if need.deck.kind in (*COMPONENT_KINDS, DeckKind.REFERENCE):
        return codes.TOO_FEW_PIECES
    return codes.TOO_FEW_FOR_HANDS if need.is_for_hands else codes.TOO_FEW_TO_DEAL


@once
def _short(game: Game) -> list[dict[int, Need]]:
    """For each deck that runs short, its need at each count at which it does."""
    short: dict[str, dict[int, Need]] = {}
    for players in game.players.counts if game.players else ():
        for need in needs(game, players):
            if need.deck.is_whole and need.amount > need.deck.count:
                short.setdefault(need.deck.id, {})[players] = need
    return list(short.values())


def _shortages(game: Game, code: Code) -> Iterator[Finding]:
    for by_count in _short(game):
        players, need = max(by_count.items(), key=lambda item: item[1].amount)
        if _code_for(need) is code:
            deck, first = need.deck, min(by_count)
            wanted = f"{counted(players, 'player')} can need {need.amount} of '{deck.id}' ({need.reason})"
            message = f"{wanted}, but the game has {deck.count}"
            since = f": it runs short from {counted(first, 'player')}" * (first != players)
            hint = f"add {need.amount - deck.count} more, or narrow players{since}"
            yield code.at(need.place, message, hint, deck.id)


@rule(codes.UNKNOWN_IN_SETUP)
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
    setup, decks, code = game.setup, all_decks(game), codes.UNKNOWN_IN_SETUP
    draft, life = setup.draft, setup.life
    if not is_whole(game):
        return
    named: list[tuple[Text | None, str, list[str]]] = [(name, "deck or component", [*decks]) for name in setup.deal]
    named += [(name, "deck", [d.id for d in game.decks]) for name in ((*draft.decks, draft.paid_from) if draft else ())]
    named += [(life.tokens, "component", [*decks])] if life else []
    for name, noun, valid in named:
        if name and name not in valid and (name in decks or not knew_deck(game, name)):
            yield code.at(name.place, f"there is no {noun} '{name}'", suggest(name, valid))
    for role in (*setup.reveal, *(life.bonus if life else ())):
        if not cards_for_role(game.decks, role) and (not knew_card(game, role, role.place) or _is_a_card(game, role)):
            yield no_such_role(game, code, role)
    characters = game.decks_of(DeckKind.CHARACTER)
    user = life.field if life else setup.hand if setup.hand == "life" else None
    if (
        user
        and not any(has_field(deck, life_field(game)) for deck in characters)
        and (characters or not _is_inherited(game, user))
    ):
        columns = (column for deck in characters for column in deck.columns)
        hint = suggest(life_field(game), columns, "add it to the cards of a deck of kind character")
        yield code.at(user.place, f"no character has a field '{life_field(game)}'", hint)
    if setup.hand and setup.hand.strip("0") and not deck_or_playing(game, None) and not _is_inherited(game, setup.hand):
        yield code.at(setup.hand.place, "there is no playing deck to deal hands from", "add one, or remove hand")


def _is_a_card(game: Game, name: str) -> bool:
    return any(card.name.casefold() == name.casefold() for card in game.cards)


def _is_inherited(game: Game, setting: Text) -> bool:
    return game.is_base(setting.place.file)


@rule(codes.UNAFFORDABLE_DRAFT)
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
    draft, hand, playing = game.setup.draft, game.setup.hand, deck_or_playing(game, None)
    if not draft or not hand or not playing or draft.paid_from != playing.id:
        return
    code, cost = codes.UNAFFORDABLE_DRAFT, draft.places - 1
    price = f"the last place of the draft costs {counted(cost, 'card')}"
    if hand != "life" and int(hand) < cost:
        yield code.at(hand.place, f"a hand has {hand}, but {price}", "deal more cards, or draft from fewer places")
    for card in deck.cards if hand == "life" and (deck := living_deck(game)) else ():
        if (life := life_of(game, card)) is not None and life < cost:
            message = f"'{card.label}' starts with {counted(life, 'card')}, but {price}"
            hint = f"give it {life_field(game)} {cost}, or say in the rulebook that it cannot be picked there"
            yield code.at((value_of(card, life_field(game)) or card).place, message, hint, card.deck, card.id)


@rule(codes.UNREADABLE_LIFE)
def unreadable_life(game: Game) -> Iterator[Finding]:
    """The set-up deals hands or tokens by life, and cannot for this character.

    Given:
        setup: {life: {field: hearts}}
    Wrong:
        decks: {heroes: {kind: character, cards: [{name: Ada, hearts: 3}, {name: Bo, hearts: four}]}}
    Right:
        decks: {heroes: {kind: character, cards: [{name: Ada, hearts: 3}, {name: Bo, hearts: 4}]}}
    """
    name = life_field(game)
    for deck in game.decks_of(DeckKind.CHARACTER) if game.setup.life or game.setup.hand == "life" else ():
        # A rule about the field says the same thing more exactly.
        rules = [rule for rule in game.rules.fields if rule.deck == deck.id and rule.name.casefold() == name.casefold()]
        if has_field(deck, name) and not any(rule.required == {} and rule.type == "integer" for rule in rules):
            for card in (card for card in deck.cards if life_of(game, card) is None):
                place, message = (value_of(card, name) or card).place, f"'{card.label}' has no whole number for {name}"
                yield codes.UNREADABLE_LIFE.at(place, message, f"write {name} in digits", deck.id, card.id)
