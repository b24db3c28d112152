"""The glyphs that a document uses of one font, embedded as a TrueType font of their own.

ReportLab's own embedding reads neither CFF nor variable fonts, and cannot say which text a ligature stands for.
"""

from __future__ import annotations

import hashlib
import io
import re
from functools import lru_cache
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from cardforge.draw.document import Document, array
from cardforge.layout.text.font import Font, Glyph

_SYMBOLIC = 4


class EmbeddedFont:
    def __init__(self, font: Font, document: Document) -> None:
        self.font, self._document, self.reference = font, document, document.reserve()
        # A glyph gets a code for each text that it stands for, so that text always extracts as it was typed.
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self._widths = [0]
        self._operands: dict[Glyph, str] = {}

    def operators(self, glyphs: tuple[Glyph, ...], size: float) -> str:
        """What draws the glyphs from the current text position."""
        known = self._operands
        shown = "".join([known.get(glyph) or self._operand(glyph) for glyph in glyphs])
        if "^" in shown:
            shown = re.sub(r"\^(\S+)\^", lambda rise: f"] TJ {float(rise[1]) * size:.4f} Ts [", shown)
        return f"[{shown.replace('><', '')}] TJ"

    def _operand(self, glyph: Glyph) -> str:
        """Its code between the moves that the shaper asks for. A rise stands between carets until the size is known."""
        code = self._code(glyph)
        moves = (-glyph.x_offset * 1000, self._widths[code] - (glyph.advance - glyph.x_offset) * 1000)
        before, after = (f" {move:.2f}" if abs(move) > 0.005 else "" for move in moves)
        operand = f"{before}<{code:04x}>{after}"
        self._operands[glyph] = f"^{glyph.y_offset}^ {operand} ^0^ " if glyph.y_offset else operand
        return self._operands[glyph]

    def _code(self, glyph: Glyph) -> int:
        if (code := self._codes.setdefault((glyph.id, glyph.text), len(self._codes))) == len(self._widths):
            # PDFium drops the fraction of a width, and the text then drifts.
            self._widths.append(round(self.font.advance(glyph.id) * 1000))
        return code

    def embed(self) -> None:
        document, (program, box) = self._document, self._program()
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{self.font.name}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": array(*box),
            "ItalicAngle": 0,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": round(self.font.cap_height * 1000),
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
            "W": f"[0 {array(*self._widths)}]",
        }
        font = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
        font |= {"DescendantFonts": f"[{document.add(glyphs)}]", "ToUnicode": document.add_stream(self._text_map(), {})}
        document.fill(self.reference, font)

    def _program(self) -> tuple[bytes, list[int]]:
        em, names = self.font.units_per_em, [".notdef", *(f"g{code}" for code in range(1, len(self._codes)))]
        outlines = {}
        for name, (glyph_id, _) in zip(names, self._codes, strict=True):
            outlines[name] = _outline(self.font, glyph_id)
        builder = FontBuilder(em, isTTF=True)
        builder.font.recalcTimestamp = False
        builder.updateHead(created=0x7C25B080, modified=0x7C25B080)
        builder.setupGlyphOrder(names)
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines, calcGlyphBounds=False)
        widths = (max(0, round(width * em / 1000)) for width in self._widths)
        builder.setupHorizontalMetrics({n: (w, outlines[n].xMin) for n, w in zip(names, widths, strict=True)})
        builder.setupHorizontalHeader(ascent=round(em * 0.8), descent=-round(em * 0.2))
        builder.setupPost(keepGlyphNames=False)
        builder.save(file := io.BytesIO())
        head = builder.font["head"]
        return file.getvalue(), [round(side * 1000 / em) for side in (head.xMin, head.yMin, head.xMax, head.yMax)]

    def _text_map(self) -> bytes:
        pairs = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for (_, text), code in self._codes.items() if code]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
        ]
        # The format allows 100 entries to a block.
        for block in (pairs[start : start + 100] for start in range(0, len(pairs), 100)):
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        return "\n".join([*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"]).encode()


@lru_cache(maxsize=8192)
def _outline(font: Font, glyph_id: int) -> Any:
    pen = TTGlyphPen(None)
    font.draw(glyph_id, Cu2QuPen(pen, font.units_per_em / 2000))
    (outline := pen.glyph()).recalcBounds(None)
    return outline
