"""What happened in a match, in words."""

from __future__ import annotations

from collections.abc import Callable

from cardforge.model.finding import counted
from cardforge.play.compiled import Behaviour, PlayCard
from cardforge.play.open_state import Happened, Happening, PlaySeat

_WORDS = {
    Happened.DEALT: "{seat} gets {source}",
    Happened.TURN: "it is the turn of {seat}",
    Happened.TURN_LOST: "{seat} loses the turn",
    Happened.EXPOSED: "{seat} is exposed",
    Happened.EVENT: "{seat} turns up {source}",
    Happened.PLAYED: "{seat} plays {card}",
    Happened.USED: "{source} takes effect for {seat}",
    Happened.ATTACKED: "{seat} attacks {target}",
    Happened.DEMANDED: "{target} has to answer {source}",
    Happened.BLOCKED: "{seat} stops the attack",
    Happened.IMMUNE: "{source} protects {seat}",
    Happened.HURT: "{target} loses {amount} life",
    Happened.HEALED: "{target} regains {amount} life",
    Happened.ELIMINATED: "{target} is eliminated",
    Happened.DREW: "{seat} draws {cards}",
    Happened.STOLE: "{seat} takes {card} from {target}",
    Happened.GAVE: "{seat} gives {cards} to {target}",
    Happened.DESTROYED: "{seat} makes {target} discard {card}",
    Happened.PICKED: "{seat} takes {card}",
    Happened.PUT: "{card} comes to lie in front of {target}",
    Happened.DISCARDED: "{seat} discards {card}",
    Happened.FLIPPED: "{seat} turns up {card} for {source}",
    Happened.SHOWED: "{seat} shows {card}",
    Happened.LOOKED: "{seat} looks at {cards} of {target}",
    Happened.COPIED: "{seat} borrows the ability of {source}",
    Happened.RESHUFFLED: "the discards are shuffled into the deck",
}
_WORDS_FOR_NO_CARDS = {
    Happened.DREW: "{seat} finds nothing to draw",
    Happened.LOOKED: "{seat} sees that {target} holds no cards",
}


def seat_number(seat: PlaySeat) -> str:
    return f"seat {seat.index + 1}"


def tell(happening: Happening, name_of: Callable[[PlaySeat], str] = seat_number) -> str:
    """One clause, with no capital or full stop of its own, such as `seat 1 attacks seat 2`."""
    kind, seat, target, card, source, amount = happening
    template = _WORDS_FOR_NO_CARDS.get(kind, _WORDS[kind]) if amount == 0 else _WORDS[kind]
    words = template.format(
        seat=name_of(seat) if seat else "",
        target=name_of(target) if target else "",
        card=_card_name(card),
        source=_behaviour_name(source),
        amount=amount,
        cards=counted(amount, "card"),
    )
    if kind is Happened.PLAYED and card and source is not card.behaviour:
        words += f" as {_behaviour_name(source)}"
    if kind is Happened.PLAYED and target and target is not seat:
        words += f" on {name_of(target)}"
    if kind is Happened.PICKED and target:
        words += f" from {name_of(target)}"
    if kind is Happened.FLIPPED:
        words += ", which matches" if amount else ", which does not match"
    if kind is Happened.ELIMINATED and seat:
        words += f" by {name_of(seat)}"
    return words


def _card_name(card: PlayCard | None) -> str:
    return card.card.shown.label if card else "a card"


def _behaviour_name(behaviour: Behaviour | None) -> str:
    if behaviour is None:
        return ""
    return behaviour.card.shown.label if behaviour.card else f"the rule '{behaviour.name}'"
