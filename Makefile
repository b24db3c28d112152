PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test bench

demo: .venv/.installed
	$(BIN)/cardforge build bang

test: .venv/.installed
	$(BIN)/python -m pytest

bench: .venv/.installed benchmarks/.peer/.installed
	$(BIN)/python benchmarks/run.py benchmarks/.peer/bin/python

# The peer has an environment of its own: it is never one of our dependencies.
benchmarks/.peer/.installed:
	$(PYTHON) -m venv benchmarks/.peer
	benchmarks/.peer/bin/python -m pip install --quiet protograf==0.5.2
	touch $@

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("cardforge needs Python 3.11 or later; try: make PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[test]'
	touch $@
