"""Saves an output of many files, such as a print shop's pictures, into a folder that keeps a ledger of them."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from cardforge.api.on_finding import logged_unless_given
from cardforge.api.saving.drafts import Drafts, blaming
from cardforge.api.saving.files import Content, draft_sealed, pieces_of
from cardforge.api.saving.ledger import LEDGER_NAME, Digests, Ledger, digest_of, digest_of_file, read_ledger
from cardforge.api.saving.leftovers import name_kept_files, name_leftovers, remove_leftovers
from cardforge.api.saving.ownership import FOREIGN, GuardedFiles, Ownership, refusal
from cardforge.export.copies import OnFinding
from cardforge.model.file_log import folded_name
from cardforge.model.game import Game

# The ledger's entry for the files of a run that may be killed halfway through replacing them.
_UNFINISHED = "unfinished run"


def save_folder(
    game: Game,
    folder: Path,
    output: str,
    files: Iterable[tuple[str, Content | None]],
    *,
    is_whole: bool = True,
    keeps_earlier: bool = False,
    also: Mapping[Path, Content] | None = None,
    named: Collection[Path] = (),
    on_finding: OnFinding | None = None,
) -> list[Path]:
    """Writes `files`, by their names within `folder`, and returns their paths. None stands for one that is up to date.

    What the same `output`, such as "tts", wrote there for this game before and does not now is removed; or only named,
    if `is_whole` is False because just some cards were chosen. `also` and `named` are for `save_files`, in one batch.
    `keeps_earlier` is for an output whose old files may still be in use: they stay, with a note.
    """
    guarded_files = GuardedFiles(game)
    with blaming(folder):
        ledger = read_ledger(folder)
    if ledger is None:
        raise refusal({folder / LEDGER_NAME: FOREIGN})
    ownership = Ownership(folder, guarded_files, ledger)
    key = f"{output} of {game.id}"
    with Drafts() as drafts:
        written = _draft(drafts, folder, files, ownership)
        draft_sealed(drafts, guarded_files, also or {}, named)
        earlier = _written_earlier(folder, key, ledger, ownership, written)
        drafts.check_targets()
        _save_ledger(folder, ledger.outputs | {key: earlier, _UNFINISHED: written})
        drafts.publish()

    on_finding = logged_unless_given(on_finding)
    others = _other_outputs(ledger, key, written)
    elsewhere_listed = [name for digests in others.values() for name in digests]
    leftovers = _present_and_not_among(folder, earlier, [*written, *elsewhere_listed])
    if is_whole and not keeps_earlier:
        leftovers = remove_leftovers(folder, leftovers, ownership, on_finding)
    _save_ledger(folder, others | {key: {name: earlier[name] for name in leftovers} | written})
    strays = _present_and_not_among(folder, _pictures_beside(folder, written), written)
    wanted_too = {os.path.realpath(path) for path in also or {}}
    to_name = [name for name in {*leftovers, *strays} if os.path.realpath(folder / name) not in wanted_too]
    if keeps_earlier:
        kept = [name for name in to_name if not ownership.objection(name)]
        name_kept_files(folder, kept, on_finding)
        to_name = [name for name in to_name if name not in kept]
    name_leftovers(folder, to_name, on_finding)
    return [folder / name for name in written]


def _draft(drafts: Drafts, folder: Path, files: Iterable[tuple[str, Content | None]], ownership: Ownership) -> Digests:
    """Drafts each file as it comes, so that they are never all in memory, and returns their digests."""
    digests: Digests = {}
    objections = {}
    for name, content in files:
        path = folder / name
        with blaming(path):
            if content is None:
                digests[name] = digest_of_file(path)
                continue
            pieces = pieces_of(content)
            digests[name] = digest_of(pieces)
            objection = ownership.objection(name, pieces)
        if objection:
            objections[path] = objection
        elif not objections:
            drafts.add(path, pieces)
    if objections:
        raise refusal(objections)
    return digests


def _written_earlier(folder: Path, key: str, ledger: Ledger, ownership: Ownership, written: Digests) -> Digests:
    """What this output has put in the folder so far. Before there were ledgers, counts.csv listed the pictures."""
    if ledger.outputs:
        unfinished = ledger.outputs.get(_UNFINISHED, {})
        in_place = {name: digest for name, digest in unfinished.items() if _holds(folder / name, digest)}
        return ledger.outputs.get(key, {}) | in_place
    if "counts.csv" not in written:
        return {}
    names = [name for name in ownership.first_release.counted_pictures if (folder / name).is_file()]
    return {name: digest_of_file(folder / name) for name in names if not ownership.objection(name)}


def _holds(path: Path, digest: str) -> bool:
    return path.is_file() and digest_of_file(path) == digest


def _other_outputs(ledger: Ledger, key: str, written: Digests) -> dict[str, Digests]:
    """The ledger's other entries, less the files that this run has replaced."""
    return {
        other: {name: digest for name, digest in digests.items() if written.get(name, digest) == digest}
        for other, digests in ledger.outputs.items()
        if other not in (key, _UNFINISHED)
    }


def _pictures_beside(folder: Path, written: Digests) -> list[str]:
    """Those of the same format that lie among ours, and could be uploaded with them."""
    kinds = {(Path(name).parent, Path(name).suffix) for name in written if name.endswith((".png", ".jpg"))}
    return [
        (parent / path.name).as_posix() for parent, suffix in kinds for path in (folder / parent).glob(f"*{suffix}")
    ]


def _present_and_not_among(folder: Path, names: Iterable[str], others: Iterable[str]) -> list[str]:
    """Names are compared in any case, as on some disks two that differ only so are one file."""
    taken = set(map(folded_name, others))
    return [name for name in names if folded_name(name) not in taken and os.path.lexists(folder / name)]


def _save_ledger(folder: Path, outputs: dict[str, Digests]) -> None:
    with Drafts() as drafts:
        drafts.add(folder / LEDGER_NAME, [Ledger(outputs).to_bytes()])
        drafts.publish()
