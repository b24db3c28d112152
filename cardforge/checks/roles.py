"""Rules that hold the role table to the player counts and the role deck."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.model import codes
from cardforge.model.finding import Finding, counted, suggest
from cardforge.model.game import Card, DeckKind, Game, cards_for_role, same


def too_few_roles(game: Game) -> Iterator[Finding]:
    """A row has fewer roles than players, so someone would get no role card."""
    for row in game.roles:
        if (total := sum(row.copies.values())) < row.players:
            hint = f"add {row.players - total} more, or drop this player count"
            yield codes.TOO_FEW_ROLES.at(row.place, f"roles for {row.players} players add up to {total}", hint)


def spare_roles(game: Game) -> Iterator[Finding]:
    """A row has more roles than players. Many games set some aside, so this is only a note."""
    for row in game.roles:
        if (total := sum(row.copies.values())) > row.players:
            hint = f"{counted(total - row.players, 'role')} will be set aside unseen; remove any that you did not mean"
            yield codes.SPARE_ROLES.at(row.place, f"roles for {row.players} players add up to {total}", hint)


def missing_row(game: Game) -> Iterator[Finding]:
    """The game is for a player count that the role table leaves out."""
    if game.players and game.roles:
        for count in sorted(set(game.players.counts) - {row.players for row in game.roles}):
            hint = f"add a row '{count}: {{…}}' under roles, or narrow players"
            yield codes.MISSING_ROW.at(game.players.place, f"there are no roles for {count} players", hint)


def row_outside_players(game: Game) -> Iterator[Finding]:
    """The role table has a row for a player count that the game is not for."""
    for row in game.roles:
        if game.players and row.players not in game.players.counts:
            message = f"there are roles for {row.players} players, but the game is for {game.players}"
            yield codes.ROW_OUTSIDE_PLAYERS.at(row.place, message, "widen players, or remove this row")


def no_role_deck(game: Game) -> Iterator[Finding]:
    """There is a role table but no deck to deal it from."""
    if game.roles and game.decks and all(deck.is_whole for deck in game.decks) and not game.decks_of(DeckKind.ROLE):
        hint = "add 'kind: role' to the deck that holds the role cards"
        yield codes.NO_ROLE_DECK.at(game.roles[0].place, "the game deals roles but has no role deck", hint)


def unknown_role(game: Game) -> Iterator[Finding]:
    """A row names a role that no role card has."""
    names = [card.name for card in _role_cards(game)]
    for row in game.roles if _can_judge_roles(game) else ():
        for role, copies in row.copies.items():
            if copies and not cards_for_role(game.decks, role):
                hint = suggest(role, names, "add it to the role deck, or correct the name")
                yield codes.UNKNOWN_ROLE.at(role.place, f"no role card is called '{role}'", hint)


def too_few_copies(game: Game) -> Iterator[Finding]:
    """A row needs more copies of a role than the role deck has."""
    for row in game.roles if _can_judge_roles(game) else ():
        for role in row.copies:
            needed = sum(copies for other, copies in row.copies.items() if same(other, role))
            cards = cards_for_role(game.decks, role)
            if 0 < (stock := sum(card.count for card in cards)) < needed:
                message = f"{row.players} players need {needed} of '{role}', but the deck has {stock}"
                hint = f"raise the card's count to {needed} ({cards[0].place}), or deal fewer"
                yield codes.TOO_FEW_COPIES.at(role.place, message, hint, cards[0].deck, cards[0].id)


def unused_role(game: Game) -> Iterator[Finding]:
    """A role card is dealt at no player count."""
    dealt = [role for row in game.roles for role, copies in row.copies.items() if copies]
    for card in _role_cards(game) if game.roles else ():
        if not any(same(card.name, role) for role in dealt):
            message, hint = (
                f"'{card.label}' is dealt at no player count",
                "add it to a row of roles, or remove the card",
            )
            yield codes.UNUSED_ROLE.at(card.place, message, hint, card.deck, card.id)


RULES = (
    too_few_roles,
    spare_roles,
    missing_row,
    row_outside_players,
    no_role_deck,
    unknown_role,
    too_few_copies,
    unused_role,
)


def _role_cards(game: Game) -> list[Card]:
    return [card for deck in game.decks_of(DeckKind.ROLE) for card in deck.cards]


def _can_judge_roles(game: Game) -> bool:
    decks = game.decks_of(DeckKind.ROLE)
    return bool(decks) and all(deck.is_whole for deck in decks)
