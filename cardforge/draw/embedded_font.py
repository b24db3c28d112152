"""The glyphs that a document uses of one font, embedded as a TrueType font of their own.

ReportLab's own embedding reads neither CFF nor variable fonts, and cannot say which text a ligature stands for.
"""

from __future__ import annotations

import hashlib
import io
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from reportlab.pdfbase import pdfdoc

from cardforge.layout.text.font import Font, Glyph

_SYMBOLIC = 4


class EmbeddedFont:
    def __init__(self, font: Font, resource_name: str) -> None:
        self.font, self.resource_name = font, resource_name
        # A glyph gets a code for each text that it stands for, so that text always extracts as it was typed.
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self._widths = [0]

    def operators(self, glyphs: tuple[Glyph, ...], size: float) -> str:
        """What draws the glyphs from the current text position."""
        parts, rise, owed = [f"/{self.resource_name} {size:.4f} Tf ["], 0.0, 0.0
        for glyph in glyphs:
            code = self._code(glyph)
            if glyph.y_offset != rise:
                rise = glyph.y_offset
                parts.append(f"] TJ {rise * size:.4f} Ts [")
            if abs(move := owed + glyph.x_offset * 1000) > 0.005:
                parts.append(f"{-move:.2f}")
            parts.append(f"<{code:04x}>")
            owed = (glyph.advance - glyph.x_offset) * 1000 - self._widths[code]
        return "".join(parts).replace("><", "") + "] TJ" + (" 0 Ts" if rise else "")

    def _code(self, glyph: Glyph) -> int:
        if (code := self._codes.setdefault((glyph.id, glyph.text), len(self._codes))) == len(self._widths):
            # PDFium drops the fraction of a width, and the text then drifts.
            self._widths.append(round(self.font.advance(glyph.id) * 1000))
        return code

    def dictionary(self, document: Any) -> Any:
        program, box = self._program()
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{self.font.name}"
        descriptor = _dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=_SYMBOLIC,
            FontBBox=pdfdoc.PDFArray(box),
            ItalicAngle=0,
            Ascent=800,
            Descent=-200,
            CapHeight=round(self.font.cap_height * 1000),
            StemV=80,
            FontFile2=document.Reference(_stream(program, Length1=len(program))),
        )
        glyphs = _dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo=_dictionary(Registry="(Adobe)", Ordering="(Identity)", Supplement=0),
            FontDescriptor=document.Reference(descriptor),
            CIDToGIDMap="/Identity",
            W=pdfdoc.PDFArray([0, pdfdoc.PDFArray(self._widths)]),
        )
        return _dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pdfdoc.PDFArray([document.Reference(glyphs)]),
            ToUnicode=document.Reference(_stream(self._text_map())),
        )

    def _program(self) -> tuple[bytes, list[int]]:
        em, names = self.font.units_per_em, [".notdef", *(f"g{code}" for code in range(1, len(self._codes)))]
        outlines = {}
        for name, (glyph_id, _) in zip(names, self._codes, strict=True):
            pen = TTGlyphPen(None)
            self.font.draw(glyph_id, Cu2QuPen(pen, em / 2000))
            outlines[name] = pen.glyph()
        builder = FontBuilder(em, isTTF=True)
        builder.font.recalcTimestamp = False
        builder.updateHead(created=0x7C25B080, modified=0x7C25B080)
        builder.setupGlyphOrder(names)
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        widths = (max(0, round(width * em / 1000)) for width in self._widths)
        builder.setupHorizontalMetrics({n: (w, outlines[n].xMin) for n, w in zip(names, widths, strict=True)})
        builder.setupHorizontalHeader(ascent=round(em * 0.8), descent=-round(em * 0.2))
        builder.setupNameTable({"familyName": self.font.family, "styleName": "Regular", "psName": self.font.name})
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


def _dictionary(**entries: Any) -> Any:
    return pdfdoc.PDFDictionary(entries)


def _stream(content: bytes, **entries: Any) -> Any:
    return pdfdoc.PDFStream(_dictionary(**entries), content, [pdfdoc.PDFZCompress])
