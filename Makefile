PYTHON ?= python3
VENV ?= .venv
SHEET ?= a4
GAMES ?= my-games
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: print studio test lint bench pictures clean

print: $(VENV)/.has-deckkit
	$(BIN)/deckkit print kitchen-table who-fits --sheet $(SHEET)

studio: $(VENV)/.has-deckkit
	$(BIN)/deckkit studio $(GAMES)

test: $(VENV)/.has-test node_modules/.installed
	$(BIN)/python -m pytest -n auto

lint: $(VENV)/.has-lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: $(VENV)/.has-bench
	$(BIN)/python benchmarks/speed.py

pictures: $(VENV)/.has-test
	$(BIN)/python docs/make_pictures.py

clean:
	rm -rf build/* $(VENV) node_modules

# These only check the browser code. Installing and running deckkit need no Node.
node_modules/.installed: package.json
	npm install --silent --no-audit --no-fund --no-package-lock
	@touch $@

$(VENV)/.has-deckkit: pyproject.toml
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'deckkit needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12')"
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q deckkit
	@touch $@

$(VENV)/.has-test $(VENV)/.has-lint $(VENV)/.has-bench: $(VENV)/.has-%: $(VENV)/.has-deckkit
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
