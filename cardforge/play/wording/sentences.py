"""A sentence for each effect of a card."""

from __future__ import annotations

from cardforge.model.abilities import LIFE, STAT_VERBS, WOUNDS, Effect, Verb
from cardforge.model.conditions import folded
from cardforge.model.game import Card, Game
from cardforge.model.play_words import EngineStat, Exemption, Occasion, Trigger
from cardforge.model.selector import matches
from cardforge.play.wording.phrases import amount_of, joined, one_card, some_cards, with_article
from cardforge.play.wording.steps import StepWording

_MOMENTS: dict[str, str] = {
    Trigger.TURN_STARTS: "when your turn starts",
    Trigger.BEFORE_DRAWING: "before you draw on your turn",
    Trigger.SHOW_DRAWN: "when you show {card} that you drew",
    Trigger.TURN_ENDS: "when you finish playing cards",
    Trigger.QUIET_TURN: "when you finish a turn without having played {card}",
    Trigger.PLAY: "when you play {card} from your hand",
    Trigger.ANOTHER_PLAYS: "when another player plays {card}",
    Trigger.ATTACKED: "when you are attacked{with_card}",
    Trigger.SHOT_STOPPED: "when your attack{with_card} is stopped",
    Trigger.YOU_BLOCK: "when you stop an attack{with_card}",
    Trigger.YOU_HIT: "for each life that you take from another player{with_card}",
    Trigger.GAIN_LIFE: "for each life that you regain{with_card}",
    Trigger.DYING: "when you are about to be eliminated{with_card}",
    Trigger.YOU_ELIMINATE: "when you eliminate another player{with_card}",
    Trigger.HIT: "for each life that another player takes from you{with_card}",
    Trigger.LOSE_LIFE: "for each life that you lose{with_card}",
    Trigger.LOSE_CARDS: "when you choose to give up {card} from your hand",
    Trigger.CARD_IN_PLAY_LOST: "when another player steals or discards {card} that you have in play",
    Trigger.EMPTY_HAND: "when your hand is empty",
    Trigger.ELIMINATION: "when another player is eliminated{with_card}",
}
_OCCASIONS: dict[str, str] = {
    Occasion.OWN_TURN: "on your turn",
    Occasion.OTHER_TURNS: "on other players’ turns",
    Occasion.LAST_CARD: "while you hold one card",
    Occasion.LAST_LIFE: "while you have 1 life",
    Occasion.WOUNDED: "while you are wounded",
    Occasion.TWO_LEFT: "with two players left",
}
_EXEMPTIONS: dict[str, str] = {
    Exemption.DRAW_FROM_HAND: "the first card of your turn may be a random one from another player’s hand",
    Exemption.PICK_FROM_HAND: "you may look at another player’s hand, and take the first card of your turn from it",
    Exemption.DRAW_FROM_DISCARDS: "the first card of your turn may be {card} on top of the discards",
    Exemption.DRAW_FROM_TABLE: "instead of drawing on your turn, you may take {card} that a player has in play",
    Exemption.PICK_FIRST: "you pick first when cards are shared out{with_card}",
    Exemption.SHOW_DRAWN: "you show the second card that you draw on your turn",
    Exemption.PASS_RIGHT: "the turn passes to the right",
    Exemption.NO_SHOWING: "you never show a card that you draw",
    Exemption.NO_PLAYING: "you cannot play {cards}",
    Exemption.NO_ABILITIES: "your abilities are switched off",
    Exemption.NO_HEALING: "you cannot regain life{with_card}, except to survive a fatal hit",
    Exemption.NO_HARM: "you cannot lose life{with_card}",
    Exemption.NO_LOSS_IN_PLAY: "other players cannot steal or discard {cards} that you have in play",
}
_STATS: dict[str, str] = {
    EngineStat.CARDS_DRAWN: "the number of cards that you draw on your turn",
    EngineStat.CARDS_SEEN: "the number of cards that you choose your turn’s draw from",
    EngineStat.CARDS_FLIPPED: "the number of cards that you turn for a flip, to pick one,",
    EngineStat.HAND_LIMIT: "your hand limit",
    EngineStat.RANGE: "your range",
    EngineStat.UNARMED_RANGE: "your range without a weapon",
    EngineStat.DISTANCE: "your distance as others count it",
    EngineStat.SIGHT: "the amount by which you count others closer",
    EngineStat.GREATEST_DISTANCE: "the furthest that you count any player",
    EngineStat.MISSES_NEEDED: "the number of blocks that it takes to stop your attack",
    EngineStat.HEALING: "the life that you regain",
    EngineStat.DAMAGE_TAKEN: "the life that you lose",
    EngineStat.DAMAGE_DEALT: "the life that you take from another player",
    EngineStat.CARDS_GAINED: "the number of cards that an effect lets you draw",
    EngineStat.EXTRA_COST: "the number of other cards that a card costs you",
}


def effect_sentences(game: Game, card: Card) -> list[str]:
    """What the card's effects say, addressed to its player. Empty if it has none, or none that can be read."""
    rules = game.rules
    written = rules.card_effects.get((card.deck, card.id))
    if written is None or rules.abilities is None:
        return []
    flip = rules.card_flips.get((card.deck, card.id))
    definitions = {folded(term): steps for term, steps in rules.abilities.definitions}
    wording = StepWording(definitions, flip.needs if flip and not flip.is_from_effects else None)
    sentences = [sentence for effect in written.effects for sentence in _sentences(effect, wording)]
    is_delayed = rules.play is not None and rules.play.delayed is not None and matches(card, rules.play.delayed)
    if is_delayed and any(effect.verb is Verb.PLAY for effect in written.effects):
        sentences.insert(0, "lay this card down, and use it on a later turn")
    return [f"{sentence[:1].upper()}{sentence[1:]}." for sentence in sentences]


def _sentences(effect: Effect, wording: StepWording) -> list[str]:
    main = _main_clause(effect, wording)
    sentences = [f"{_occasion(effect.during)}, {main}" if effect.during else main]
    if effect.times != 1:
        sentences.append(f"this happens {_how_often(effect.times)}")
    if effect.limit:
        sentences.append(_limit(effect.limit))
    if effect.saves:
        sentences.append("it can also be played to survive a fatal hit")
    if effect.unless:
        sentences.append(f"it does nothing {_occasion(effect.unless)}")
    return sentences


def _main_clause(effect: Effect, wording: StepWording) -> str:
    verb, subject, steps = effect.verb, effect.subject or "", wording.of(effect.steps)
    cost = joined([amount_of(resource, amount) for resource, amount in effect.pay.items()])
    only = f" (only {some_cards(effect.cards)})" if effect.cards else ""
    if verb is Verb.PLAY:
        return f"pay {cost}{only}, then {steps}" if cost else steps
    if verb is Verb.PAY:
        # It is easy to forget `during: own turn`, and the card is then far stronger than its text.
        names_the_turn = folded(effect.during or "") in (Occasion.OWN_TURN, Occasion.OTHER_TURNS)
        on_any_turn = "" if names_the_turn else "on anyone’s turn, "
        return f"{on_any_turn}you may pay {cost}{only}: {steps}"
    if verb is Verb.USE:
        return f"you may play {one_card(effect.cards)} from your hand as {with_article(subject)} card"
    if verb is Verb.IMMUNE:
        return f"other players’ {some_cards(effect.cards)} do nothing to you"
    if verb is Verb.CANCEL:
        return f"other players’ {some_cards(effect.cards)} are switched off"
    if verb in STAT_VERBS:
        return _stat_change(effect)
    if verb is Verb.UNCHECKED:
        return f"not given as effects: {subject}"
    if effect.takes:
        moment = _MOMENTS.get(folded(subject), "").format(card="a card", with_card="") or f"on {subject}"
        return f"{moment}, take their {some_cards(effect.cards)}"
    if verb is Verb.WHEN:
        return f"{_filled(_MOMENTS.get(folded(subject)), effect) or f'on {subject}'}, {steps}"
    return _filled(_EXEMPTIONS.get(f"{verb} {folded(subject)}"), effect) or f"you {verb} {subject}"


def _filled(pattern: str | None, effect: Effect) -> str:
    """The pattern, with the cards that the effect is `for`."""
    card = one_card(effect.cards) if effect.cards else "a card"
    with_card = f" through {card}" if effect.cards else ""
    return (pattern or "").format(card=card, cards=some_cards(effect.cards), with_card=with_card)


def _stat_change(effect: Effect) -> str:
    """A stat that the engine does not know goes by its name."""
    amount = str(effect.amount).replace(LIFE, "your life").replace(WOUNDS, "your missing life")
    if effect.verb is Verb.ADD:
        change = f"{amount[1:]} lower" if amount.startswith("-") else f"{amount} higher"
    else:
        change = f"at least {amount}" if effect.verb is Verb.AT_LEAST else amount
    stat = _STATS.get(folded(effect.subject or ""), f"your ‘{effect.subject}’")
    scope = f"for {some_cards(effect.cards)}, " if effect.cards else ""
    return f"{scope}{stat} is {change}"


def _occasion(name: str) -> str:
    return _OCCASIONS.get(folded(name), f"during {name}")


def _limit(limit: int | str) -> str:
    if isinstance(limit, str):
        return f"it counts towards your ‘{limit}’ for the turn"
    return f"this works at most {_how_often(limit)} in a turn"


def _how_often(times: int | str) -> str:
    if isinstance(times, str):
        return f"as often as your ‘{times}’"
    return {1: "once", 2: "twice"}.get(times, f"{times} times")
