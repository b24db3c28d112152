"""Classes of characters. They are slow to import, so plain Western text does without this module."""

import regex

CLUSTER = regex.compile(r"\X")
CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")

RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\u202b\u202e\u2067]")
LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}")
HAS_DIRECTION = regex.compile(f"{RIGHT_TO_LEFT.pattern}|{LEFT_TO_RIGHT.pattern}")
CURSIVE = regex.compile(r"[\p{Joining_Type=D}\p{Joining_Type=R}]")
# Letters of the scripts that have to be shaped apart from any other. The rest can share a run.
COMPLEX_LETTER = regex.compile(
    r"[^\p{Common}\p{Inherited}\p{Latin}\p{Greek}\p{Cyrillic}\p{Armenian}\p{Georgian}"
    r"\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Hangul}]"
)
KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
HANGUL = regex.compile(r"\p{Hangul}")
EAST_ASIAN = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Bopomofo}\p{Hangul}\u3000-\u30ff\uff00-\uff9f]")

# Scripts whose words have no spaces between them, and are found with a dictionary or by their own marks.
UNSPACED = regex.compile(r"[\p{lb=SA}\p{Tibetan}\p{Ethiopic}\p{Javanese}\p{Balinese}]")
BREAKS_ANYWHERE = regex.compile(r"[\p{lb=ID}\p{lb=CJ}\u3001-\u303f\uff01-\uff60]")
NEVER_STARTS = regex.compile(r"[\p{lb=CL}\p{lb=CP}\p{lb=NS}\p{lb=CJ}\p{lb=EX}\p{lb=IS}\p{lb=IN}\p{lb=PO}\p{Pf}]")
NEVER_ENDS = regex.compile(r"[\p{lb=OP}\p{Pi}]")

MAY_BE_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Presentation}]|.\ufe0f?\u20e3")
# Not for characters such as © and ↔, which are letters wherever a font has them.
ASKS_FOR_COLOR = regex.compile(r"\p{Emoji_Presentation}(?!\ufe0e)|.[\ufe0f\u20e3\u200d\p{Emoji_Modifier}]")
