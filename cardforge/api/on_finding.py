"""How a writer passes on what only it can find out."""

from __future__ import annotations

from cardforge.export.copies import OnFinding
from cardforge.model.finding import Finding, Severity

__all__ = ["OnFinding", "logged_unless_given"]


def logged_unless_given(on_finding: OnFinding | None) -> OnFinding:
    """The caller's function, or else one that sends findings to the `cardforge` logger."""
    return _log if on_finding is None else on_finding


def _log(finding: Finding) -> None:
    import logging

    level = logging.INFO if finding.severity is Severity.NOTE else logging.WARNING
    logging.getLogger("cardforge").log(level, finding)
