PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test bench

demo: .venv/.installed
	$(BIN)/cardforge build bang

test: .venv/.installed
	$(BIN)/python -m pytest --numprocesses auto

bench: .venv/.installed benchmarks/.peer/.installed benchmarks/.released/.installed
	$(BIN)/python benchmarks/run.py

# The peers have an environment of their own: they are never among our dependencies.
benchmarks/.peer/.installed: Makefile
	$(PYTHON) -m venv benchmarks/.peer
	benchmarks/.peer/bin/python -m pip install --quiet protograf==0.5.2 rlcard==1.2.0
	touch $@

benchmarks/.released/.installed:
	$(PYTHON) -m venv benchmarks/.released
	git archive --prefix=cardforge/ --output=benchmarks/.released/cardforge.tar.gz 911cb52
	benchmarks/.released/bin/python -m pip install --quiet benchmarks/.released/cardforge.tar.gz
	touch $@

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit("cardforge needs Python 3.11 or later; try: make PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[test]'
	touch $@
