PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test

demo: .venv/.installed
	$(BIN)/cardforge build bang

test: .venv/.installed
	$(BIN)/python -m pytest

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("cardforge needs Python 3.11 or later; try: make PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[test]'
	touch $@
