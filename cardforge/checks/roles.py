"""Checks that hold the role table to the player counts and the role deck."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.checks.registry import check
from cardforge.model import codes
from cardforge.model.finding import Code, Finding, counted, errors, suggest
from cardforge.model.game import Card, DeckKind, Game, RoleRow, cards_for_role, same
from cardforge.model.values import Text


@check(codes.TOO_FEW_ROLES, is_per_count=True)
def too_few_roles(game: Game) -> Iterator[Finding]:
    """Someone would get no role card.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}
    Wrong:
        roles: {4: {Wolf: 1, Lamb: 2}}
    Right:
        roles: {4: {Wolf: 1, Lamb: 3}}
    """
    for row in played_rows(game):
        total = sum(row.copies.values())
        if total < row.players:
            hint = f"add {row.players - total} more, or drop this player count"
            yield codes.TOO_FEW_ROLES.at(row.place, f"roles for {row.players} players add up to {total}", hint)


@check(codes.SPARE_ROLES, is_per_count=True)
def spare_roles(game: Game) -> Iterator[Finding]:
    """Many games set some roles aside, so this is only a note. Say how many with `spare_roles`, and any other number is
    an error.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}
    Wrong:
        roles: {4: {Wolf: 2, Lamb: 3}}
    Right:
        roles: {4: {Wolf: 2, Lamb: 3}}
        rules: {spare_roles: 1}
    """
    if game.rules.spare_roles is not None:
        return
    for row in played_rows(game):
        total = sum(row.copies.values())
        if total > row.players:
            hint = f"{counted(total - row.players, 'role')} will be set aside unseen; remove any that you did not mean"
            yield codes.SPARE_ROLES.at(row.place, f"roles for {row.players} players add up to {total}", hint)


@check(codes.MISSING_ROW, is_per_count=True)
def missing_row(game: Game) -> Iterator[Finding]:
    """The game could not be dealt for that many players.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}
        roles: {4: {Wolf: 1, Lamb: 3}}
    Wrong:
        players: 4-5
    Right:
        players: 4
    """
    if game.players and game.roles:
        for count in sorted(set(game.players.counts) - {row.players for row in game.roles}):
            hint = f"add a row '{count}: {{…}}' under roles, or narrow players"
            yield codes.MISSING_ROW.at(game.players.place, f"there are no roles for {count} players", hint)


@check(codes.ROW_OUTSIDE_PLAYERS)
def row_outside_players(game: Game) -> Iterator[Finding]:
    """Either the row is left over, or `players` was not widened with it.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}
        roles: {4: {Wolf: 1, Lamb: 3}, 5: {Wolf: 2, Lamb: 3}}
    Wrong:
        players: 4
    Right:
        players: 4-5
    """
    for row in game.roles:
        if game.players and row.players not in game.players.counts:
            message = f"there are roles for {row.players} players, but the game is for {game.players}"
            yield codes.ROW_OUTSIDE_PLAYERS.at(row.place, message, "widen players, or remove this row")


@check(codes.NO_ROLE_DECK)
def no_role_deck(game: Game) -> Iterator[Finding]:
    """Roles are dealt from the decks of `kind: role`.

    Given:
        roles: {2: {Wolf: 1, Lamb: 1}}
    Wrong:
        decks: {roles: {cards: [Wolf, Lamb]}}
    Right:
        decks: {roles: {kind: role, cards: [Wolf, Lamb]}}
    """
    if game.roles and game.decks and all(deck.is_whole for deck in game.decks) and not game.decks_of(DeckKind.ROLE):
        hint = "add 'kind: role' to the deck that holds the role cards"
        yield codes.NO_ROLE_DECK.at(game.roles[0].place, "the game deals roles but has no role deck", hint)


@check(codes.NO_ROLE_TABLE)
def no_role_table(game: Game) -> Iterator[Finding]:
    """A room then deals from the whole deck, so a game may have no Wolf at all. That suits some games.

    Given:
        players: 2
        decks: {roles: {kind: role, cards: [Wolf, {name: Lamb, count: 3}]}}
    Wrong:
        name: Flock
    Right:
        roles: {2: {Wolf: 1, Lamb: 1}}
    """
    if game.roles or not game.players or errors(game.read_findings):
        return
    for deck in game.decks_of(DeckKind.ROLE):
        message = "there is no role table, so any of these roles can be dealt"
        hint = "add roles: with a row for each count"
        yield codes.NO_ROLE_TABLE.at(deck.place, message, hint, deck.id)


@check(codes.UNKNOWN_ROLE, is_per_count=True)
def unknown_role(game: Game) -> Iterator[Finding]:
    """Names match in any case, but must be spelt as on the card.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}
    Wrong:
        roles: {4: {Wolf: 1, Lamb: 2, Lambs: 1}}
    Right:
        roles: {4: {wolf: 1, LAMB: 3}}
    """
    if not can_judge_roles(game):
        return
    names = [card.name for card in role_cards(game)]
    for row in played_rows(game):
        for role, copies in row.copies.items():
            if copies and not cards_for_role(game.decks, role):
                hint = suggest(role, names, "add it to the role deck, or correct the name")
                yield codes.UNKNOWN_ROLE.at(role.place, f"no role card is called '{role}'", hint)


@check(codes.TOO_FEW_COPIES, is_per_count=True)
def too_few_copies(game: Game) -> Iterator[Finding]:
    """The role deck must hold as many of each role as the row that deals the most.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}
    Wrong:
        roles: {4: {Wolf: 3, Lamb: 1}}
    Right:
        roles: {4: {Wolf: 2, Lamb: 2}}
    """
    if not can_judge_roles(game):
        return
    for row in played_rows(game):
        for role in row.copies:
            needed = sum(copies for other, copies in row.copies.items() if same(other, role))
            cards = cards_for_role(game.decks, role)
            stock = sum(card.count for card in cards)
            if 0 < stock < needed:
                message = f"{row.players} players need {needed} of '{role}', but the deck has {stock}"
                hint = f"raise the card's count to {needed} ({cards[0].place}), or deal fewer"
                yield codes.TOO_FEW_COPIES.at(role.place, message, hint, cards[0].deck, cards[0].id)


@check(codes.UNUSED_ROLE)
def unused_role(game: Game) -> Iterator[Finding]:
    """The card would be printed and never used.

    Given:
        decks: {roles: {kind: role, cards: [{name: Wolf, count: 2}, {name: Lamb, count: 3}]}}
    Wrong:
        roles: {3: {Lamb: 3}}
    Right:
        roles: {3: {Lamb: 3}, 4: {Wolf: 1, Lamb: 3}}
    """
    if not game.roles:
        return
    dealt = [role for row in game.roles for role, copies in row.copies.items() if copies]
    for card in role_cards(game):
        if not any(same(card.name, role) for role in dealt):
            message = f"'{card.label}' is dealt at no player count"
            hint = "add it to a row of roles, or remove the card"
            yield codes.UNUSED_ROLE.at(card.place, message, hint, card.deck, card.id)


def played_rows(game: Game) -> list[RoleRow]:
    """The rows of the role table for the counts that the game is for."""
    return [row for row in game.roles if game.players is None or row.players in game.players.counts]


def no_such_role(game: Game, code: Code, role: Text) -> Finding:
    hint = suggest(role, (card.name for card in role_cards(game)), "add it to a deck of kind role")
    return code.at(role.place, f"no role card is called '{role}'", hint)


def role_cards(game: Game) -> list[Card]:
    return [card for deck in game.decks_of(DeckKind.ROLE) for card in deck.cards]


def can_judge_roles(game: Game) -> bool:
    """Whether the game has role decks, and all of them could be read."""
    decks = game.decks_of(DeckKind.ROLE)
    return bool(decks) and all(deck.is_whole for deck in decks)
