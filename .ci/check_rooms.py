"""Holds built rooms to roomcheck.py and the role table in the shared folder: check_rooms.py SHARED OUT."""

import csv
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

shared, out = map(Path, sys.argv[1:])
with (shared / "rules/roles.csv").open(encoding="utf-8") as file:
    rows = [row for row in csv.DictReader(file) if row.pop("source") == "BANG!"]
assert len(rows) == 4

for row in rows:
    players = row.pop("players")
    wanted = +Counter({role.capitalize(): int(copies) for role, copies in row.items()})
    for room in (out / "bang/bang.pcio", out / "bang/bang-legacy.pcio"):
        for presses in (1, 2):
            command = [sys.executable, shared / "tools/roomcheck.py", room, "--players", players, "--json"]
            command += ["--press", f"New game: {players} players"] * presses
            table = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
            assert table["problems"] == [], table["problems"]
            assert [len(hand) for hand in table["hands"]] == [1] * int(players), table["hands"]
            assert Counter(card["label"] for (card,) in table["hands"]) == wanted, table["hands"]
        print(f"{room.name}: {players} players get the right roles, twice")
