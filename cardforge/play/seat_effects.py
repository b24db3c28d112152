"""Which effects a seat has, whether they apply, and what they make of a stat. It needs only what lies open."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from cardforge.model.abilities import LIFE, Amount, Verb
from cardforge.model.play_words import Occasion
from cardforge.play.compiled import Behaviour, CompiledEffect, PlayCard
from cardforge.play.open_state import OpenState, PlaySeat

# What `unlimited` comes to.
UNLIMITED = 1_000_000
_ADD = Verb.ADD
_AT_LEAST = Verb.AT_LEAST
_OCCASIONS: dict[str, Callable[[OpenState, PlaySeat], bool]] = {
    Occasion.OWN_TURN: lambda table, seat: table.on_turn is seat.player,
    Occasion.OTHER_TURNS: lambda table, seat: table.on_turn is not seat.player,
    Occasion.LAST_CARD: lambda table, seat: seat.player.hand_size == 1,
    Occasion.LAST_LIFE: lambda table, seat: seat.life == 1,
    Occasion.WOUNDED: lambda table, seat: seat.life < seat.max_life,
    Occasion.TWO_LEFT: lambda table, seat: len(table.ring) <= 2,
}


def is_available(table: OpenState, seat: PlaySeat, effect: CompiledEffect) -> bool:
    """Whether its `during` and `limit` allow it. A card may be played then, even if `unless` makes it useless."""
    if effect.during and not _OCCASIONS[effect.during](table, seat):
        return False
    limit = effect.limit
    if not limit:
        return True
    if isinstance(limit, int):
        return table.spent.get((seat.player, effect), 0) < limit
    return table.spent.get((seat.player, limit), 0) < stat(table, seat, limit)


def is_useless(table: OpenState, seat: PlaySeat, effect: CompiledEffect) -> bool:
    """Whether the effect's `unless` makes it do nothing now."""
    return effect.unless != "" and _OCCASIONS[effect.unless](table, seat)


def applies_now(table: OpenState, seat: PlaySeat, effect: CompiledEffect) -> bool:
    """Whether the effect is in force at this moment."""
    if not (effect.is_limited or effect.unless):
        return True
    return is_available(table, seat, effect) and not is_useless(table, seat, effect)


def in_force(
    table: OpenState, seat: PlaySeat, key: str, card: PlayCard | None = None, played_as: PlayCard | None = None
) -> CompiledEffect | None:
    """The seat's first effect under this key that applies now, to `card` standing for `played_as`."""
    for effect in seat.effects.get(key, ()):
        if effect.is_about(card, played_as) and applies_now(table, seat, effect):
            return effect
    return None


def count_use(table: OpenState, seat: PlaySeat, effect: CompiledEffect) -> None:
    """Counts one use of the effect, for the statistics and against its limit."""
    seat.uses[effect.source] = seat.uses.get(effect.source, 0) + 1
    limit = effect.limit
    if not limit:
        return
    key = seat.player, limit if isinstance(limit, str) else effect
    table.spent[key] = table.spent.get(key, 0) + 1
    if isinstance(limit, str) and limit in seat.effects and table.spent[key] > base_of(table, seat, limit):
        credit_stat(table, seat, limit)


def fixed_number(amount: Amount) -> int:
    """The amount as a plain number, leaving out any `life` or `wounds` in it."""
    return int(amount.low) if amount.low < UNLIMITED else UNLIMITED


def _amount_for(amount: Amount, seat: PlaySeat) -> int:
    if amount.plus == LIFE:
        return int(amount.low) + seat.life
    if amount.plus:
        return int(amount.low) + seat.max_life - seat.life
    return fixed_number(amount)


def base_of(table: OpenState, seat: PlaySeat, name: str) -> int:
    """A stat's amount when no effect changes it."""
    base = table.fixed_bases.get(name)
    return _amount_for(table.bases[name], seat) if base is None else base


def stat(
    table: OpenState,
    seat: PlaySeat,
    name: str,
    base: int | None = None,
    card: PlayCard | None = None,
    played_as: PlayCard | None = None,
) -> int:
    """A stat after `set`, then `add`, then `at_least`. `base` is for stats whose amount is printed on a card."""
    if name not in seat.effects:
        if base is None:
            base = table.fixed_bases.get(name)
        return _amount_for(table.bases[name], seat) if base is None else base
    key = name if base is None else (name, base)
    amount = seat.steady_stats.get(key)
    if amount is not None:
        return amount
    amount = _changed(table, seat, name, base_of(table, seat, name) if base is None else base, card, played_as)
    if is_steady(table, seat, name):
        seat.steady_stats[key] = amount
    return amount


def is_steady(table: OpenState, seat: PlaySeat, name: str) -> bool:
    """Whether the stat is the same for every card and at every moment, while the seat has these effects."""
    for effect in seat.effects.get(name, ()):
        if not effect.is_steady:
            return False
    return not table.bases[name].plus


def _changed(
    table: OpenState, seat: PlaySeat, name: str, base: int, card: PlayCard | None, played_as: PlayCard | None
) -> int:
    """The base, after the effects that change it."""
    highest_set, added, floor = None, 0, -UNLIMITED
    for effect in _changing(table, seat, name, card, played_as):
        amount = _amount_for(effect.amount, seat)
        if effect.verb is _ADD:
            added += amount
        elif effect.verb is _AT_LEAST:
            floor = max(floor, amount)
        elif highest_set is None or amount > highest_set:
            highest_set = amount
    total = (base if highest_set is None else highest_set) + added
    return total if total > floor else floor


def used_stat(
    table: OpenState,
    seat: PlaySeat,
    name: str,
    base: int | None = None,
    card: PlayCard | None = None,
    played_as: PlayCard | None = None,
) -> int:
    """As `stat`, for an amount that is acted on: the effects that changed it count as used."""
    if base is None:
        base = base_of(table, seat, name)
    if name not in seat.effects:
        return base
    amount = stat(table, seat, name, base, card, played_as)
    if amount != base:
        credit_stat(table, seat, name, base, card, played_as)
    return amount


def credit_stat(
    table: OpenState,
    seat: PlaySeat,
    name: str,
    base: int | None = None,
    card: PlayCard | None = None,
    played_as: PlayCard | None = None,
) -> None:
    """Counts a use of each effect that changes the stat."""
    if base is None:
        base = base_of(table, seat, name)
    for effect in _changing(table, seat, name, card, played_as):
        if not _is_blank(effect, seat, base):
            count_use(table, seat, effect)


def _is_blank(effect: CompiledEffect, seat: PlaySeat, base: int) -> bool:
    """Whether the effect by itself would leave its stat at the base, as one that adds 0 does."""
    amount = _amount_for(effect.amount, seat)
    if effect.verb is _ADD:
        return amount == 0
    return amount <= base if effect.verb is _AT_LEAST else amount == base


def _changing(
    table: OpenState, seat: PlaySeat, name: str, card: PlayCard | None, played_as: PlayCard | None
) -> list[CompiledEffect]:
    """The seat's effects that change this stat now."""
    changing = []
    for effect in seat.effects.get(name, ()):
        if effect.is_steady or (effect.is_about(card, played_as) and applies_now(table, seat, effect)):
            changing.append(effect)
    return changing


def effects_of(behaviours: Iterable[Behaviour]) -> dict[str, tuple[CompiledEffect, ...]]:
    """The lasting effects of these cards and rules, by key."""
    effects: dict[str, tuple[CompiledEffect, ...]] = {}
    for behaviour in behaviours:
        own = behaviour.effects
        for key in own:
            effects[key] = effects[key] + own[key] if key in effects else own[key]
    return effects
