"""Sets a game's rulebook on pages of any size: passages become strips, and strips fill columns."""

from cardforge.layout.rulebook.findings import rulebook_findings
from cardforge.layout.rulebook.pages import rulebook_pages

__all__ = ["rulebook_findings", "rulebook_pages"]
