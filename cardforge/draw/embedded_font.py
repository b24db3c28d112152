"""The glyphs that a document uses of one font, embedded as a TrueType font of their own.

Glyphs that draw a piece of text together, such as a Hindi syllable, are embedded as one. So each code in the PDF has
its own text, and any reader finds the words as they were typed.
"""

from __future__ import annotations

import hashlib
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from cardforge.draw import truetype
from cardforge.draw.document import Document, array
from cardforge.layout.text.font import Font, Glyph

_SYMBOLIC = 4
# A PDF measures glyphs in thousandths of an em.
_PER_EM = 1000
_MOST_ENTRIES_IN_A_BLOCK = 100


class _Character(NamedTuple):
    """What one code of the embedded font draws and stands for. PDFium drops the fraction of a width, so it has none."""

    drawing: truetype.PlacedGlyphs
    text: str
    width: int


class EmbeddedFont:
    """Gives each cluster a code as it is drawn, and writes the font once the last is known."""

    def __init__(self, font: Font, document: Document) -> None:
        self.font, self._document, self.reference = font, document, document.reserve()
        self._codes: dict[_Character, int] = {_Character(((0, 0, 0),), "", 0): 0}
        self._operands: dict[tuple[Glyph, ...], str] = {}
        self._lone_operands: dict[Glyph, str] = {}

    def operators(self, glyphs: tuple[Glyph, ...]) -> str:
        """What draws the glyphs from the current text position."""
        try:
            # Most runs have only glyphs that stand alone and have been met before.
            shown = "".join(map(self._lone_operands.__getitem__, glyphs))
        except KeyError:
            known = self._operands
            shown = "".join([known.get(cluster) or self._operand(cluster) for cluster in _clusters(glyphs)])
        return f"[{shown.replace('><', '')}] TJ"

    def _operand(self, cluster: tuple[Glyph, ...]) -> str:
        """The codes of a cluster, and the move that makes up its exact advance."""
        characters = self._characters(cluster)
        codes = "".join(f"<{self._codes.setdefault(character, len(self._codes)):04x}>" for character in characters)
        move = sum(character.width for character in characters) - sum(glyph.advance for glyph in cluster) * _PER_EM
        self._operands[cluster] = f"{codes} {move:.2f}" if abs(move) > 0.005 else codes
        if len(cluster) == 1 and cluster[0].text:
            self._lone_operands[cluster[0]] = self._operands[cluster]
        return self._operands[cluster]

    def _characters(self, cluster: tuple[Glyph, ...]) -> list[_Character]:
        placed, pen = [], 0.0
        for glyph in cluster:
            placed.append((glyph.id, round(pen + glyph.x_offset, 4), round(glyph.y_offset, 4)))
            pen += glyph.advance
        text = cluster[0].text
        # Kerning stays out of a lone glyph's width, so that one code serves it everywhere.
        is_kerned_glyph = len(cluster) == 1 and pen > 0
        width = max(0, round((self.font.advance(cluster[0].id) if is_kerned_glyph else pen) * _PER_EM))
        if len(text) < 2 or unicodedata.bidirectional(text[0]) not in ("R", "AL"):
            return [_Character(tuple(placed), text, width)]
        # Readers turn right-to-left text round letter by letter, even inside a ligature. So each letter gets a code
        # and a share of the width, from left to right, and the first draws them all.
        leftmost, *others = reversed(text)
        share = width // len(text)
        return [_Character(tuple(placed), leftmost, share), *(_Character((), letter, share) for letter in others)]

    def embed(self) -> None:
        document = self._document
        program, box = self._program()
        subset_tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{subset_tag}+{self.font.name}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": array(*box),
            "ItalicAngle": 0,
            "Ascent": round(truetype.ASCENT * _PER_EM),
            "Descent": round(truetype.DESCENT * _PER_EM),
            "CapHeight": round(self.font.cap_height * _PER_EM),
            "StemV": 80,
            "FontFile2": document.add_stream(program, {"Length1": len(program)}),
        }
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
            "FontDescriptor": document.add(descriptor),
            "CIDToGIDMap": "/Identity",
            "W": f"[0 {array(*(character.width for character in self._codes))}]",
        }
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": f"[{document.add(glyphs)}]",
            "ToUnicode": document.add_stream(self._text_map(), {}),
        }
        document.fill(self.reference, font)

    def _program(self) -> tuple[bytes, list[int]]:
        """The TrueType file, and the box round all its glyphs."""
        em = self.font.units_per_em
        glyphs = [truetype.glyph_data(self.font, character.drawing) for character in self._codes]
        advances = [round(character.width * em / _PER_EM) for character in self._codes]
        box = [round(side * _PER_EM / em) for side in truetype.box_round(glyphs)]
        return truetype.font_file(glyphs, advances, em), box

    def _text_map(self) -> bytes:
        """The ToUnicode table, by which readers search and copy."""
        texts = {code: character.text.encode("utf-16-be").hex() for character, code in self._codes.items() if code}
        pairs = [f"<{code:04x}> <{text}>" for code, text in texts.items()]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
        ]
        for start in range(0, len(pairs), _MOST_ENTRIES_IN_A_BLOCK):
            block = pairs[start : start + _MOST_ENTRIES_IN_A_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"]).encode()


def _clusters(glyphs: tuple[Glyph, ...]) -> Iterator[tuple[Glyph, ...]]:
    """Each glyph that has text, with those after it that have none."""
    starts = [index for index, glyph in enumerate(glyphs) if glyph.text or not index]
    return (glyphs[start:end] for start, end in zip(starts, [*starts[1:], len(glyphs)], strict=True))
