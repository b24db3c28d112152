"""A PlayingCards.io room: a table from `tabletop`, spelt as that site's widgets."""


def room_warnings(game):  # type: ignore[no-untyped-def]
    from cardforge.api.workbench import Workbench
    from cardforge.tabletop.findings import table_findings

    return table_findings(game, Workbench.of(game).layout)
