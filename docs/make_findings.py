"""Writes findings.md from the codes and the rules' docstrings: python docs/make_findings.py"""

from pathlib import Path

from cardforge.checks.manual import Page, pages

FAMILIES = {
    "L": "Reading files",
    "C": "Composition",
    "R": "Roles",
    "S": "Supply",
    "F": "Flips",
    "A": "Abilities",
    "T": "Templates and cards",
    "O": "Outputs",
    "P": "Printing",
}
OPENING = """\
<!-- Written by make_findings.py. Edit the codes and the rules' docstrings instead. -->
# Findings

An error stops every output but the report. A warning fails only `lint --strict`. A note never fails. A code never
changes its meaning. `cardforge explain CODE` shows its entry, and [checking.md](checking.md#ignoring-a-finding) says
how to ignore one.
"""


def row(page: Page) -> str:
    about = page.code.about.replace("|", "\\|") + f" [More](#{page.code.id.lower()})" * bool(page.prose)
    return f"| {page.code.id} | {page.code.severity} | {about} | {'yes' if page.can_be_ignored else 'no'} |\n"


def entry(page: Page) -> str:
    examples = "".join(f"\n{title}:\n\n```yaml\n{game}\n```\n" for title, game in page.examples)
    return f"\n### {page.code.id}\n\n{page.code.about} {page.prose}\n{examples}"


def findings_page() -> str:
    families: dict[str, list[Page]] = {title: [] for title in FAMILIES.values()}
    for name, page in pages().items():
        families.setdefault(FAMILIES.get(name[0], "Others"), []).append(page)
    head = "| Code | Severity | Meaning | Can be ignored |\n|---|---|---|---|\n"
    tables = (f"\n## {title}\n\n{head}{''.join(map(row, family))}" for title, family in families.items() if family)
    entries = (entry(page) for family in families.values() for page in family if page.prose)
    return "".join([OPENING, *tables, "\n## Rule by rule\n\nEach example is a whole `game.yaml`.\n", *entries])


if __name__ == "__main__":
    Path(__file__).with_name("findings.md").write_text(findings_page(), encoding="utf-8", newline="\n")
