"""The `keywords` of game.yaml."""

from __future__ import annotations

from cardforge.load import parsers
from cardforge.load.keys import ByName, Custom, Either, Key, Keys
from cardforge.model import codes
from cardforge.model.conditions import folded
from cardforge.model.finding import Finding
from cardforge.model.keywords import BRACKETED, Keyword, Keywords
from cardforge.model.values import Text, Value

MOST_KEYWORDS = 1000


@parsers.takes("a symbol's name", type=parsers.SCALARS)
def _symbol(value: Value) -> Text:
    return Text(parsers.text(value).strip("{} "), value.place)


KEYWORD = Keys(
    "a keyword",
    {
        "reminder": Key(
            parsers.text,
            "What the keyword means. It is printed after it where there is room. "
            "`{{ amount }}` stands for the 2 of `[Armor 2]`.",
        ),
        "color": Key(parsers.color, "The keyword's colour.", otherwise="the text's"),
        "symbol": Key(_symbol, "A symbol to draw before it."),
        "bold": Key(parsers.switch, "Whether it is bold.", default="true"),
        "italic": Key(parsers.switch, "Whether it is italic.", default="false"),
        "caps": Key(parsers.switch, "Whether it is in capitals.", default="false"),
    },
)


def _read_keywords(value: Value, findings: list[Finding]) -> Keywords:
    entries = parsers.record(value).entries()
    if len(entries) > MOST_KEYWORDS:
        message = f"the game has more than {MOST_KEYWORDS:,} keywords"
        findings.append(codes.PAST_LIMIT.at(value.place, message, "remove some"))
        return Keywords()
    keywords: dict[str, Keyword] = {}
    for name, spec in entries:
        if not BRACKETED.fullmatch(f"[{name.strip()}]"):
            hint = "write up to 80 characters on one line; the square brackets belong in the cards' text"
            findings.append(codes.BAD_VALUE.at(name.place, f"'{name}' cannot be a keyword", hint))
        elif folded(name) in keywords:
            message = f"'{name}' and '{keywords[folded(name)].name}' are one keyword"
            findings.append(codes.REPEATED.at(name.place, message, "keywords match in any case; remove one"))
        elif isinstance(spec, Text):
            keywords[folded(name)] = Keyword(name, reminder=None if spec.is_null else spec)
        else:
            keywords[folded(name)] = Keyword(name, **KEYWORD.read(spec, findings))
    return Keywords(tuple(keywords.values()))


KEYWORDS = Custom(_read_keywords, ByName(Either(KEYWORD, parsers.text)))
