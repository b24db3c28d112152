"""The `abilities` part of the rules: where effects are written, and the game's own words for them."""

from __future__ import annotations

from cardforge.load import parsers
from cardforge.load.game.conditions import entries
from cardforge.load.game.effect_steps import STEPS
from cardforge.load.game.effects import amount
from cardforge.load.keys import ByName, Custom, Either, Key, Keys, ListOf
from cardforge.model import codes
from cardforge.model.abilities import Stat, Vocabulary
from cardforge.model.conditions import folded
from cardforge.model.effect_steps import EffectStep
from cardforge.model.finding import Finding, suggest
from cardforge.model.values import Record, Text, Value

_cap = parsers.whole_number(-9999, 9999)
STAT_KEYS = Keys(
    "a stat",
    {
        "base": Key(amount, "Its amount when no effect changes it.", otherwise="0"),
        "min": Key(_cap, "Lint warns of a card or a pair that takes it below this."),
        "max": Key(_cap, "Lint warns of a card or a pair that takes it above this."),
        "product": Key(parsers.texts, "Other stats that are multiplied to give it, so that they share a cap."),
    },
)
TERM_KEYS = Keys(
    "a term",
    {
        "meaning": Key(parsers.text, "What it means, for people."),
        "does": Key(STEPS, "What happens in play when an effect gains it.", required=True),
    },
)


def _stats(value: Value, findings: list[Finding]) -> tuple[Stat, ...]:
    stats = tuple(Stat(name, **STAT_KEYS.read(spec, findings)) for name, spec in entries(value))
    plain_stats = {folded(stat.name) for stat in stats if not stat.product}
    for stat in stats:
        for factor in stat.product:
            if folded(factor) not in plain_stats:
                hint = suggest(factor, sorted(plain_stats), "add it to stats")
                findings.append(codes.BAD_VALUE.at(factor.place, f"there is no stat '{factor}' to multiply", hint))
    return stats


def _terms(value: Value, findings: list[Finding]) -> dict[Text, tuple[EffectStep, ...]]:
    """Each term, with its steps if it says what it does."""
    if not isinstance(value, Record):
        return dict.fromkeys(parsers.texts(value), ())
    terms: dict[Text, tuple[EffectStep, ...]] = {}
    for term, spec in entries(value):
        is_defined = isinstance(spec, Record) and "does" in spec
        terms[term] = TERM_KEYS.read(spec, findings).get("does", ()) if is_defined else ()
    return terms


def _vocabulary(
    field: Text,
    deck: Text | None = None,
    stats: tuple[Stat, ...] = (),
    terms: dict[Text, tuple[EffectStep, ...]] | None = None,
) -> Vocabulary:
    declared = terms or {}
    definitions = tuple((term, steps) for term, steps in declared.items() if steps)
    return Vocabulary(field, deck, stats, tuple(declared), definitions)


ABILITY_KEYS = Keys(
    "abilities",
    {
        "field": Key(parsers.text, "The card field that holds one effect, or a list of them.", required=True),
        "deck": Key(parsers.text, "The deck that conditions are judged against.", otherwise="the first playing deck"),
        "stats": Key(Custom(_stats, ByName(STAT_KEYS)), "The numbers that effects change, with their caps."),
        "terms": Key(
            Custom(_terms, Either(ByName(Either(parsers.text, TERM_KEYS)), ListOf(parsers.text), parsers.text)),
            "The game's own events, actions, occasions and resources, each with its meaning.",
        ),
    },
    build=_vocabulary,
)
