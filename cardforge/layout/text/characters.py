"""Classes of characters. They are slow to import, and plain ASCII text does without them."""

import regex

CLUSTER = regex.compile(r"\X")
CONTROL = regex.compile(r"[\p{Cc}\p{Cs}]")
RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\u202b\u202e\u2067]+")
BREAKS_ANYWHERE = regex.compile(r"[\p{lb=ID}\p{lb=CJ}\u3001-\u303f\uff01-\uff60]")
NEVER_STARTS = regex.compile(r"[\p{lb=CL}\p{lb=CP}\p{lb=NS}\p{lb=CJ}\p{lb=EX}\p{lb=IS}\p{lb=IN}\p{lb=PO}\p{Pf}]")
NEVER_ENDS = regex.compile(r"[\p{lb=OP}\p{Pi}]")
MAY_BE_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Emoji_Presentation}]|.\ufe0f?\u20e3")
# Not for characters such as © and ↔, which are letters wherever a font has them.
ASKS_FOR_COLOR = regex.compile(r"\p{Emoji_Presentation}(?!\ufe0e)|.[\ufe0f\u20e3\u200d\p{Emoji_Modifier}]")
