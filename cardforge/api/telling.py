"""How a writer passes on what only it can find out."""

from __future__ import annotations

from cardforge.export.copies import Tell
from cardforge.model.finding import Finding, Severity


def teller(on_finding: Tell | None) -> Tell:
    return _log if on_finding is None else on_finding


def _log(finding: Finding) -> None:
    import logging

    logging.getLogger("cardforge").log(logging.INFO if finding.severity is Severity.NOTE else logging.WARNING, finding)
