PYTHON ?= python3
VENV ?= .venv
SHEET ?= a4
GAMES ?= my-games
TESTS ?= tests
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := $(VENV)/$(SCRIPTS)
# A file's tests stay together, since many share one print through a fixture.
PYTEST := -m pytest -n auto --dist loadfile $(TESTS)

.PHONY: print studio test test-browsers test-lowest check-wheels check-install lint bench pictures clean

print: $(VENV)/.has-deckkit
	$(BIN)/deckkit print kitchen-table who-fits --sheet $(SHEET)

studio: $(VENV)/.has-deckkit
	$(BIN)/deckkit studio $(GAMES)

test: $(VENV)/.has-test
	$(BIN)/python $(PYTEST) -m "not browser"

test-browsers: $(VENV)/.has-test node_modules/.installed
	$(BIN)/python $(PYTEST) -m browser

# `make test`, on the oldest Python and the oldest version of each dependency that we allow.
# The testing tools have no bounds, so they are chosen afterwards.
test-lowest: $(VENV)/.has-uv
	$(BIN)/uv venv --quiet --clear --python 3.11 .venv-lowest
	$(BIN)/uv pip compile --quiet --python .venv-lowest --resolution lowest-direct --extra heic \
		pyproject.toml --output-file .venv-lowest/versions.txt
	$(BIN)/uv pip install --quiet --python .venv-lowest -r .venv-lowest/versions.txt --editable ".[test]"
	.venv-lowest/$(SCRIPTS)/python $(PYTEST) -m "not browser"

# `make test`, on another Python, as in: make test-on-3.15
test-on-%: $(VENV)/.has-uv
	$(BIN)/uv venv --quiet --clear --python $* .venv-$*
	$(BIN)/uv pip install --quiet --python .venv-$* --editable ".[test]"
	.venv-$*/$(SCRIPTS)/python $(PYTEST) -m "not browser"

check-wheels: $(VENV)/.has-uv
	$(BIN)/python .ci/check_wheels.py

check-install: $(VENV)/.has-uv
	$(BIN)/python .ci/check_install.py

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
	rm -rf build/* $(VENV) .venv-lowest .venv-3.* node_modules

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

$(VENV)/.has-test $(VENV)/.has-lint $(VENV)/.has-bench $(VENV)/.has-uv: $(VENV)/.has-%: $(VENV)/.has-deckkit
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
