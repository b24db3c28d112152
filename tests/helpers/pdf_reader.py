"""Reads cards back from a PDF with pdfminer, which had no part in writing it."""

import math
from typing import NamedTuple

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve, LTFigure
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import apply_matrix_pt
from support import MM

BLEED = 4.2


class PrintedCard(NamedTuple):
    """Millimetres from the page's top left. `turn` is clockwise."""

    x: float
    y: float
    width: float
    height: float
    turn: int
    text: str


class Page(NamedTuple):
    width: float
    height: float
    cards: list
    lines: list
    text: str


class _Device(PDFPageAggregator):
    def begin_figure(self, name, bbox, matrix):
        super().begin_figure(name, bbox, matrix)
        self.cur_item.box = bbox


def _text(item):
    if isinstance(item, LTChar):
        return item.get_text()
    return "".join(map(_text, item)) if isinstance(item, LTFigure) else ""


def _card(figure, page_height):
    left, top, right, bottom = figure.box
    corners = ((left + BLEED, top + BLEED), (right - BLEED, bottom - BLEED))
    (x0, y0), (x1, y1) = (apply_matrix_pt(figure.matrix, corner) for corner in corners)
    turn = round(math.degrees(math.atan2(-figure.matrix[1], figure.matrix[0]))) % 360
    x, y = min(x0, x1) / MM, page_height - max(y0, y1) / MM
    return PrintedCard(x, y, abs(x1 - x0) / MM, abs(y1 - y0) / MM, turn, _text(figure))


def read_pages(path):
    resources, pages = PDFResourceManager(), []
    with path.open("rb") as file:
        for source in PDFPage.get_pages(file):
            device = _Device(resources)
            PDFPageInterpreter(resources, device).process_page(source)
            page = device.get_result()
            width, height = page.width / MM, page.height / MM
            cards = [_card(item, height) for item in page if isinstance(item, LTFigure)]
            lines = [[(x / MM, height - y / MM) for x, y in item.pts] for item in page if isinstance(item, LTCurve)]
            text = "".join(item.get_text() for item in page if isinstance(item, LTChar))
            pages.append(Page(width, height, cards, lines, text))
    return pages


def behind(card, back_page):
    """What is on the reverse of `card` when the sheet is flipped on its long edge."""
    spot = (back_page.width - card.x - card.width, card.y)
    (back,) = (back for back in back_page.cards if math.dist((back.x, back.y), spot) < 0.02)
    return back
