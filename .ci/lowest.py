"""Prints the lowest version of each dependency that pyproject.toml allows, as constraints for pip."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).resolve().parent.parent / "pyproject.toml").read_text(encoding="utf-8"))
for requirement in project["project"]["dependencies"]:
    bound = re.match(r"([\w.-]+)(\[.*\])?>=([\w.]+)", requirement)
    if not bound:
        raise SystemExit(f"{requirement} needs a lowest version")
    print(f"{bound[1]}=={bound[3]}")
