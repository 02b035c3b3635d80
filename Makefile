PYTHON ?= python3
BIN := .venv/bin
# The integration tests and the benchmarks have their own environment, on the newest Python.
NEWEST := 3.14
NEW := .venv/newest/bin
# Without cached bytecode, each of the tests' many processes would compile the package again.
unexport PYTHONDONTWRITEBYTECODE
export DENO_NO_UPDATE_CHECK := 1
export DENO_TLS_CA_STORE ?= system,mozilla

.PHONY: serve build test quick test-integration bench screenshots lint format

serve: .venv/installed
	$(BIN)/doorrules serve

build: .venv/installed
	$(BIN)/doorrules build public

test: lint
	$(BIN)/doorrules build .venv/site
	DOORRULES_BUILT=.venv/site $(BIN)/pytest --numprocesses auto --dist worksteal

# The rules, the readers and play, with no browser and none of the long random tests.
quick: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/pytest --numprocesses auto --quiet -m "not slow" --ignore tests/browser \
		--ignore tests/sitegen --ignore tests/floor --ignore tests/search

test-integration: .venv/installed-integration
	tests/integration/install.sh
	$(NEW)/pytest tests/integration

bench: .venv/installed-integration
	$(if $(filter engines,$(or $(PARTS),engines)),tests/integration/install.sh)
	$(NEW)/python -m tests.benchmarks $(PARTS)

screenshots: .venv/installed-test
	$(BIN)/python -m tests.screenshots

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/deno lint
	$(BIN)/deno fmt --check
	$(BIN)/deno fmt --check --config tests/floor/deno.json tests/floor
	$(BIN)/deno check --frozen --quiet site/js
	$(BIN)/python -m tests.floor

format: .venv/installed-test
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(BIN)/deno fmt
	$(BIN)/deno fmt --config tests/floor/deno.json tests/floor

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-test: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[test]"
	touch $@ .venv/installed

.venv/installed-integration: pyproject.toml | $(BIN)/pip
	python=$$(tests/integration/python.sh $(NEWEST) "$(CURDIR)/.venv/python") && "$$python" -m venv .venv/newest
	$(NEW)/pip install --quiet --editable ".[integration]"
	touch $@
