"""Writes findings.md from the codes and the checks' docstrings: python docs/make_findings.py"""

from pathlib import Path

from cardforge.checks.explanations import Example, Explanation, explanations

FAMILIES = {
    "L": "Reading files",
    "C": "Composition",
    "R": "Roles",
    "S": "Supply",
    "F": "Flips",
    "A": "Abilities",
    "E": "Playing",
    "T": "Templates and cards",
    "O": "Outputs",
    "P": "Printing",
}
OPENING = """\
<!-- Written by make_findings.py. Edit the codes and the checks' docstrings instead. -->
# Findings

An error stops every output but the report. A warning fails only `lint --strict`. A note never fails. A code never
changes its meaning. `cardforge explain CODE` shows its entry, and [checking.md](checking.md#ignoring-a-finding) says
how to ignore one.
"""


def row(page: Explanation) -> str:
    about = page.code.about.replace("|", "\\|")
    if page.prose:
        about += f" [More](#{page.code.id.lower()})"
    return f"| {page.code.id} | {page.code.severity} | {about} | {'yes' if page.can_be_ignored else 'no'} |\n"


def fenced(example: Example) -> str:
    language = Path(example.file).suffix.removeprefix(".")
    return f"\n{example.title}:\n\n```{language}\n{example.content}\n```\n"


def entry(page: Explanation) -> str:
    examples = "".join(map(fenced, page.examples))
    return f"\n### {page.code.id}\n\n{page.code.about} {page.prose}\n{examples}"


def findings_page() -> str:
    families: dict[str, list[Explanation]] = {title: [] for title in FAMILIES.values()}
    for name, page in explanations().items():
        families.setdefault(FAMILIES.get(name[0], "Others"), []).append(page)
    head = "| Code | Severity | Meaning | Can be ignored |\n|---|---|---|---|\n"
    tables = (f"\n## {title}\n\n{head}{''.join(map(row, family))}" for title, family in families.items() if family)
    entries = (entry(page) for family in families.values() for page in family if page.prose)
    return "".join(
        [OPENING, *tables, "\n## Code by code\n\nAn example is a whole `game.yaml` unless it names a file.\n", *entries]
    )


if __name__ == "__main__":
    Path(__file__).with_name("findings.md").write_text(findings_page(), encoding="utf-8", newline="\n")
