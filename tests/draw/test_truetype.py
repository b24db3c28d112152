"""The embedded fonts, read back with fontTools."""

import io

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.ttLib import TTFont

from cardforge.draw import truetype
from cardforge.layout.text import font_files


@pytest.mark.parametrize("family", ["Fira Sans", "Bitter"])
def test_a_font_has_the_outlines_and_widths_of_its_source(family):
    font = font_files.packaged_family(family)[0].font(700, False)
    ids = [glyph.id for glyph in font.shape("Oé& g")]
    glyphs = [truetype.glyph_data(font, ((glyph_id, 0, 0),)) for glyph_id in ids]
    read = TTFont(
        io.BytesIO(truetype.font_file(glyphs, [500, 501, 502, 503, 504], font.units_per_em)), checkChecksums=2
    )
    read.ensureDecompiled()

    assert [read["hmtx"][name][0] for name in read.getGlyphOrder()] == [500, 501, 502, 503, 504]
    for name, glyph_id in zip(read.getGlyphOrder(), ids, strict=True):
        own, source = AreaPen(), AreaPen()
        read.getGlyphSet()[name].draw(own)
        font.draw(glyph_id, source)
        assert own.value == pytest.approx(source.value, rel=0.02)
