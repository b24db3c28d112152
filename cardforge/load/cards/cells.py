"""What one cell holds, judged by its text alone."""

from __future__ import annotations

import re
import unicodedata

_COPIES = re.compile(r"[x×]?\s*\+?([0-9]{1,9})(?:[.,]0{1,2})?(?:e\+?0+)?\s*[x×]?", re.IGNORECASE)
_NUMBER = re.compile(r"[-+−]?[$€£]?\d[\d.,\s]*[%€]?")
_PICTURE_FILE = re.compile(r".*\.(png|jpe?g|webp|svg|gif|bmp|tiff?|avif|psd)", re.IGNORECASE)
_OTHER_FILE = re.compile(
    r"\S+\.(eps|ai|xcf|ya?ml|json|html?|css|ttf|otf|pdf|txt|csv|mp3|ogg|wav|tscn|tres|gd|prefab)", re.I
)
_ADDRESS = re.compile(r"([a-z]{2,8}://|www\.|data:)\S+|[A-Za-z]:[/\\].+|[\w.~-]*([/\\][\w.-]+){2,}\.\w{2,4}")
_DATA = re.compile(
    r"""\[?\s*\{\s*["'][^"']+["']\s*:.*  # A mapping in JSON
    | \[[\[\s]*["'].*\]                   # A list in JSON
    | \{\s*[a-z-]{4,}:\s[^{}]+\}(\s*\{[^{}]+\})*  # Styles in CSS
    | <(svg|div|img|\?xml)\b.*
    | =[A-Z]+\(.*                          # A formula""",
    re.DOTALL | re.VERBOSE,
)
_LONG_CODE = re.compile(r"(?=.*[0-9_])[\x21-\x7e]{24,}")
_IDENTIFIER = re.compile(r"[a-z][a-z0-9]*([_.][a-z0-9]+)+|[a-z]+([A-Z][a-z0-9]+)+|[A-Z]{2,}(_[A-Z0-9]+)+")
_FILE_STEM = re.compile(r"[a-z][a-z0-9_-]*")
_PATH = re.compile(r"(\w+:[/\\]+|/)?([\w.-]+( [\w.-]+){0,2}[/\\])+[\w.-]+( [\w.-]+){0,4}")
_HEX_COLOR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})|rgba?\([\d\s.,%]+\)", re.IGNORECASE)
_DATE = re.compile(r"(\d{4}-\d\d?-\d\d?|\d\d?[./]\d\d?[./]\d{4})([T ]\d\d?:\d\d.*)?")
_SHEET_ERROR = re.compile(r"#(REF!|N/A|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|CALC!|BEZUG!|WERT!|NV)|Err:5\d\d")
_QUOTATION = re.compile(r"""(<i>|\*)?["“„«»‘'「『].{6,}["”“»«’'」』][.!?]?(\s*[-–—~].{1,40})?(</i>|\*)?""", re.DOTALL)
_ALL_ITALIC = re.compile(r"<i>(?:(?!</i>).)*</i>|\*[^*]{12,}\*", re.DOTALL)
_TAG = re.compile(r"</?[a-z]{1,6}\s*/?>")
_SENTENCE_ENDS = tuple(".!?…。！？؟।")
_PLACEHOLDERS = frozenset({"-", "--", "---", "–", "—", "~", "n/a", "none", "null", "nan", "undefined", ".", "[]", "{}"})
_TRUTH_VALUES = frozenset({"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso", "vero"})
_YES = re.compile("x|true|yes|y|✓|✔|✅|☑|ja|oui|sí|si|sì|sim|tak|ano|да|wahr|vrai|verdadero|vero|是|はい")
_NO = re.compile("false|no|n|☐|nein|nee|nej|non|não|nie|ne|нет|falsch|faux|falso|否|いいえ")
# Beyond this width, a value with spaces no longer fits in a badge beside its label.
_WIDEST_VALUE = 22
_WIDEST_NAME = 40


def copies_in(cell: str) -> int | None:
    """The number in `3`, `3.0` or `3x`; None if the cell is no number of copies."""
    if len(cell) < 10 and cell.isascii() and cell.isdecimal():
        return int(cell)
    if len(cell) >= 30:
        return None
    match = _COPIES.fullmatch(unicodedata.normalize("NFKC", cell).strip())
    return int(match[1]) if match else None


def width_of(cell: str) -> int:
    """The cell's length in Latin letters. A Chinese, Japanese or Korean character says about as much as two."""
    if cell.isascii():
        return len(cell)
    return sum(2 if unicodedata.east_asian_width(char) == "W" else 1 for char in cell)


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_placeholder(cell: str) -> bool:
    """Whether the cell is a way of writing that it is empty."""
    return len(cell) < 10 and cell.casefold() in _PLACEHOLDERS


def is_truth_value(cell: str) -> bool:
    return cell.casefold() in _TRUTH_VALUES


def is_yes(cell: str) -> bool:
    return bool(_YES.fullmatch(cell.casefold()))


def is_yes_or_no(cell: str) -> bool:
    return is_yes(cell) or bool(_NO.fullmatch(cell.casefold()))


def is_sheet_error(cell: str) -> bool:
    return cell.startswith(("#", "Err")) and bool(_SHEET_ERROR.fullmatch(cell))


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_hex_color(cell: str) -> bool:
    return bool(_HEX_COLOR.fullmatch(cell))


def is_picture_file(cell: str) -> bool:
    return bool(_PICTURE_FILE.fullmatch(cell.partition("?")[0] if "://" in cell else cell))


def is_emoji(cell: str) -> bool:
    return len(cell) < 12 and any(unicodedata.category(char) == "So" for char in cell)


def is_file_stem(cell: str) -> bool:
    """Whether the cell could be a file's name without its suffix."""
    return bool(_FILE_STEM.fullmatch(cell))


def is_path(cell: str) -> bool:
    """Whether the cell could be a file's path in another program, with spaces and without its suffix."""
    return len(cell) < 300 and bool(_PATH.fullmatch(cell))


def has_digit(cell: str) -> bool:
    return any(char.isdigit() for char in cell)


def is_identifier(cell: str) -> bool:
    """Whether the cell is spelt as programs spell names: `fire_ball`, `fireBall` or `FIRE_BALL`."""
    return len(cell) < 100 and bool(_IDENTIFIER.fullmatch(cell))


def is_for_machines(cell: str) -> bool:
    """Whether the cell is a path, an address, JSON or a long code."""
    start = cell[:300]
    return is_picture_file(cell) or any(kind.fullmatch(start) for kind in (_OTHER_FILE, _ADDRESS, _DATA, _LONG_CODE))


def is_data(cell: str) -> bool:
    """Whether the cell is JSON, XML or a formula."""
    return len(cell) < 100_000 and bool(_DATA.fullmatch(cell))


def is_bulky_data(cell: str) -> bool:
    """Whether the cell is a long run of JSON or code, rather than a path or an address."""
    return len(cell) > 100 and is_for_machines(cell) and not is_picture_file(cell) and not _ADDRESS.fullmatch(cell)


def is_quotation(cell: str) -> bool:
    """Whether the cell is all in quotation marks, or all in italics."""
    return bool(_QUOTATION.fullmatch(cell) or _ALL_ITALIC.fullmatch(cell))


def is_words(cell: str) -> bool:
    """Whether the cell has a word in it, unlike `3`, `2d6` and `X`."""
    return sum(width_of(char) for char in cell[:40] if char.isalpha()) >= 2


def is_prose(cell: str) -> bool:
    """Whether the cell is a sentence, or a phrase too long for a badge."""
    if not is_words(cell) or is_for_machines(cell):
        return False
    cell = _TAG.sub("", cell)
    is_several_words = len(cell.split()) > 1 or not cell.isascii()
    is_sentence = cell.endswith(_SENTENCE_ENDS) and width_of(cell) > 6
    return is_several_words and (is_sentence or width_of(cell) > _WIDEST_VALUE)


def could_be_name(cell: str) -> bool:
    """Whether the cell is a few words that make no sentence."""
    is_short = width_of(cell) <= _WIDEST_NAME and not cell.endswith((".", "?", "…", "。", "？"))
    return is_short and is_words(cell) and not is_for_machines(cell) and not is_truth_value(cell)
