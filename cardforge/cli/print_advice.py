"""What to do next with a printed output."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from cardforge.export.print_options import PageOrder, SheetLayout, SheetSetup, Vendor
from cardforge.model.finding import counted, first_few
from cardforge.model.game import Game

if TYPE_CHECKING:
    from cardforge.api.print_job import Printout

_MOST_NAMES = 20
_PROOF = "Check the shop's proof before you order, above all for landscape cards."
_FOR_FOLDER = {
    None: "counts.csv pairs each face with its back, and says how many copies it needs.",
    Vendor.TGC: f"At The Game Crafter, upload each size as one deck, and set the copies from counts.csv. {_PROOF}",
    Vendor.MPC: f"At MakePlayingCards, choose different fronts and backs, and fill the slots in number order. {_PROOF}",
}


def contents(printout: Printout) -> str:
    if printout.kind == "rules":
        return "the rules"
    if printout.path is None:
        return "nothing new to print"
    pieces = counted(printout.pieces, "piece" if printout.kind == "parts" else "card")
    return f"{pieces} on {counted(printout.sheets, 'sheet')}"


def about_changes(printout: Printout) -> list[str]:
    """What a print of only the changed cards has to say, as paragraphs."""
    paragraphs = []
    if printout.missing_record:
        paragraphs.append(
            f"There was no record of an earlier print at {printout.missing_record}, so everything is new.\n"
            "Only `print` keeps one. To compare with a folder or a git revision instead, use --since."
        )
    if printout.reasons:
        names_by_reason: dict[str, list[str]] = {}
        for name, reason in printout.reasons:
            names_by_reason.setdefault(reason, []).append(name)
        lines = [f"  {first_few(names, _MOST_NAMES)}: {reason}" for reason, names in names_by_reason.items()]
        paragraphs.append("\n".join(["What changed:", *lines]))
    if printout.replaced_earlier:
        paragraphs.append(
            f"This replaced the earlier {printout.path} with only the changed cards.\n"
            "For a full PDF again, print without --changed or --since; to keep both, name another with -o."
        )
    return paragraphs


def for_pdf(kind: str, setup: SheetSetup) -> str:
    paper = setup.paper.name
    if kind == "rules":
        return f"The rules, to print on {paper}."
    if kind not in ("pdf", "parts"):
        return ""
    how = f"Print on {paper} at 100% (actual size), {_handling(setup)}."
    if kind == "parts":
        return f"The tokens and boards. {how}"
    other = {"A4": "Letter", "Letter": "A4"}.get(paper)
    return how + (f" For {other}, add --paper {other.lower()}." if other else "")


def for_printout(game: Game, printout: Printout, setup: SheetSetup) -> str:
    sentences = [for_pdf(printout.kind, setup)]
    sheets = printout.sheets
    if sheets and setup.layout is SheetLayout.DUPLEX and setup.order is not PageOrder.PAIRED:
        sentences.append(f"The backs start on page {sheets + 1}.")
    if printout.kind == "pdf" and game.components:
        sentences.append("For the tokens and boards, run it again with --parts.")
    if printout.kind == "pdf" and game.rulebook:
        sentences.append("For the rules, use --rules.")
    return " ".join(sentences)


def for_calibration(setup: SheetSetup) -> str:
    return (
        f"Print on {setup.paper.name} at 100% (actual size), two-sided, flipping on the {setup.flip} edge. "
        "Hold the sheet to a light and follow the steps on its back."
    )


def for_images(paths: list[Path], vendor: Vendor | None, is_cmyk: bool) -> tuple[str, dict[Path, str]]:
    """What was written, and the advice for each path to show."""
    if vendor is Vendor.DTC:
        colors = "CMYK, with at most 240% ink" if is_cmyk else "RGB"
        advice = f"For DriveThruCards. It is {colors}, and has not been checked as PDF/X. Order a proof copy first."
        return counted(len(paths), "PDF"), dict.fromkeys(paths, advice)
    return counted(sum(path.suffix == ".png" for path in paths), "picture"), {paths[-1].parent: _FOR_FOLDER[vendor]}


def for_tts(base_url: str | None) -> str:
    install = "Copy this file and the PNG of the same name to Saves/Saved Objects in Tabletop Simulator's folder."
    if base_url:
        return f"{install} Upload the other pictures to {base_url} first."
    return f"{install} Leave the other pictures here. Only you see them until you upload them with its Cloud Manager."


def _handling(setup: SheetSetup) -> str:
    if setup.layout is SheetLayout.SHEET:
        return "one-sided, and cut at the marks"
    if setup.layout is SheetLayout.FOLD:
        return "one-sided; fold on the dashes with the print outside, glue, and cut at the marks"
    if setup.order is PageOrder.PAIRED:
        return f"two-sided, flipping on the {setup.flip} edge, and cut at the marks"
    return f"the fronts first; turn the stack over on its {setup.flip} edge, print the backs, and cut at the marks"
