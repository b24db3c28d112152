"""Picks out the rows below a header that are not cards."""

from __future__ import annotations

from collections import defaultdict

from cardforge.load.cards import vocabulary
from cardforge.load.cards.columns import copies_in, is_number
from cardforge.load.cards.options import ReadOptions
from cardforge.load.formats.grid import Grid
from cardforge.model import codes
from cardforge.model.finding import Finding, counted, first_few


def card_rows(
    grid: Grid, header: int, fields: dict[str, int], options: ReadOptions, findings: list[Finding]
) -> list[int]:
    """`fields` gives the column of each reserved field. Every row that is left out gets a warning."""
    titles = {column: cell.casefold() for column, cell in grid.rows.get(header, {}).items()}
    face = [fields[name] for name in ("name", "text", "art") if name in fields]
    kept: list[int] = []
    strays: dict[tuple[str, str], list[int]] = defaultdict(list)
    # Of the numbers in each column: since the header, and since the last subtotal.
    sums: tuple[dict[int, int], ...] = defaultdict(int), defaultdict(int)
    for row, cells in grid.rows.items():
        first = next(iter(cells.values()))
        if row < header and options.header_row is None:
            hint = f"move any cards below the header, or confirm it with {options.setting('header_row', header)}"
            strays[f"above the header in row {header}", hint].append(row)
        elif row <= header:
            continue
        elif vocabulary.is_total(first) and _is_total(cells, fields, sums):
            strays["of totals", "if it is a card, give it some text"].append(row)
            sums[1].clear()
        elif len(titles) > 1 and all(cells.get(column, "").casefold() == title for column, title in titles.items()):
            strays["repeating the header", "remove it"].append(row)
        elif len(cells) > 1 and _is_other_header(cells):
            message = "this row looks like the header of a second table"
            findings.append(
                codes.BAD_SYNTAX.at(grid.row_place(row), message, "give each table a sheet or file of its own")
            )
        elif len(first) > 2 and not "".join(cells.values()).strip("-=_: "):
            strays["of dashes", "remove it"].append(row)
        elif row in grid.banners and len(cells) == 1 and len(titles) > 1:
            strays["merged across the table", "if it is a card, unmerge its cells"].append(row)
        elif not any(column in cells for column in face):
            strays["with no name, text or art", "if it is a card, give it a name"].append(row)
        else:
            kept.append(row)
            for column, cell in cells.items():
                if len(cell) < 12 and (number := int(cell) if cell.isdecimal() else copies_in(cell)):
                    for running in sums:
                        running[column] += number
    for (reason, hint), rows in strays.items():
        listed = first_few(list(map(str, rows)))
        message = f"{counted(len(rows), 'row')} {reason} left out" + f": rows {listed}" * (len(rows) > 1)
        findings.append(codes.NOT_USED.at(grid.row_place(rows[0]), message, hint))
    if options.is_bare:
        findings += _possible_headings(grid, kept)
    return kept


def _possible_headings(grid: Grid, rows: list[int]) -> list[Finding]:
    lone = [row for row in rows if len(grid.rows[row]) == 1]
    if not lone or sum(len(grid.rows[row]) > 2 for row in rows) <= len(rows) / 2:
        return []
    names = first_few([next(iter(grid.rows[row].values()))[:30] for row in lone])
    message = f"{counted(len(lone), 'row')} with one cell filled read as a card: {names}"
    return [codes.HOW_READ.at(grid.row_place(lone[0]), message, "if it is a heading or a remark, give it a count of 0")]


def _is_total(cells: dict[int, str], fields: dict[str, int], sums: tuple[dict[int, int], ...]) -> bool:
    """A card can be called Total or Sum too: then it has words of its own, or a count that adds nothing up."""
    label, *others = cells
    if not all(is_number(cells[column]) or cells[column].startswith(("=", "#")) for column in others):
        return False
    if any(copies_in(cells[column]) == running.get(column, -1) for column in others for running in sums):
        return True
    copies = copies_in(cells.get(fields.get("count", -1), ""))
    if copies is None:
        return bool(others) or "total" in cells[label].casefold() or cells[label].endswith(":")
    # A total that has gone stale is still nearer to the sum than any card's count would be.
    return copies > max(1, sums[1].get(fields["count"], 0) / 2)


def _is_other_header(cells: dict[int, str]) -> bool:
    words = {cell.casefold() for cell in cells.values() if len(cell) < 9}
    return "name" in words and not words.isdisjoint(("count", "qty", "quantity", "copies")) and len(words) > 1
