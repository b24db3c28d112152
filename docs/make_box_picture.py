"""Redraws docs/images/box.jpg: the sheet that `box` prints for a bundled game, and the box that it folds into."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

import cardforge
from cardforge.api.box import CARD_THICKNESS
from cardforge.export.box.net import PanelKind, in_one_piece
from cardforge.export.box.stacks import stacks_of
from cardforge.export.copies import copies_of

PER_MM = 12
BACKGROUND = (236, 233, 227)
# Where a millimetre along the front, and one into the box, go in the picture.
ALONG, INTO = (0.94, 0.17), (0.58, -0.36)


def printed_sheet(game):
    with tempfile.TemporaryDirectory() as folder:
        document = pypdfium2.PdfDocument(cardforge.write_box(game, Path(folder, "box.pdf")).read_bytes())
    return document[0].render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGBA")


def panels_on(sheet, size):
    """Each panel's picture, without the lines along its edges."""
    (net,) = in_one_piece(size)
    x, y = net.rect.centre
    net = net.moved(sheet.width / PER_MM / 2 - x, sheet.height / PER_MM / 2 - y)
    rects = {panel.kind: panel.rect.grown(-0.25) for panel in net.panels}
    return {
        kind: sheet.crop([round(PER_MM * side) for side in (rect.x, rect.y, rect.right, rect.bottom)])
        for kind, rect in rects.items()
    }


def paste_slanted(canvas, panel, corner, across, down, light):
    """`across` and `down` are the panel's two sides as they lie on the canvas."""
    (a, c), (b, d) = (side / panel.width for side in across), (side / panel.height for side in down)
    determinant = a * d - b * c
    rows = ((d / determinant, -b / determinant), (-c / determinant, a / determinant))
    matrix = [value for p, q in rows for value in (p, q, -p * corner[0] - q * corner[1])]
    lit = ImageEnhance.Brightness(panel).enhance(light)
    canvas.alpha_composite(lit.transform(canvas.size, Image.Transform.AFFINE, matrix, Image.Resampling.BICUBIC))


def folded_box(panels, size, height, scale):
    along = [scale * size.width * share for share in ALONG]
    into = [scale * size.depth * share for share in INTO]
    down = (0, scale * size.height)
    canvas = Image.new("RGBA", (round(along[0] + into[0]) + 400, height), BACKGROUND)
    left, top = 130, (height - down[1] - along[1] - into[1]) / 2
    front_right = (left + along[0], top + along[1])
    foot = [(left, top), front_right, (front_right[0] + into[0] + 110, front_right[1] + into[1]), (left, top + into[1])]
    shadow = Image.new("RGBA", canvas.size)
    ImageDraw.Draw(shadow).polygon([(x, y + down[1] + 14) for x, y in foot], fill=(0, 0, 0, 120))
    canvas.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(30)))
    paste_slanted(canvas, panels[PanelKind.LID], (left + into[0], top + into[1]), along, (-into[0], -into[1]), 1.35)
    paste_slanted(canvas, panels[PanelKind.RIGHT], front_right, into, down, 0.8)
    paste_slanted(canvas, panels[PanelKind.FRONT], (left, top), along, down, 1.05)
    return canvas


def main():
    game = cardforge.load_game("bang")
    (stack,) = stacks_of(copies_of(game.decks), None)
    size, sheet = stack.box_size(CARD_THICKNESS, is_sleeved=False), printed_sheet(game)
    margin = 130
    box = folded_box(panels_on(sheet, size), size, sheet.height + 2 * margin, 1.55 * PER_MM)
    picture = Image.new("RGB", (margin + sheet.width + box.width, box.height), BACKGROUND)
    picture.paste(sheet, (margin, margin))
    picture.paste(box, (margin + sheet.width, 0))
    picture.thumbnail((1800, 1800), Image.Resampling.LANCZOS)
    picture.save(Path(__file__).parent / "images" / "box.jpg", quality=88)


if __name__ == "__main__":
    main()
