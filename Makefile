PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint smoke

demo: .venv/installed
	$(BIN)/loopmodel solve examples/slitherlink.txt --unique

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-logo

smoke: .venv/installed-dev
	bash .ci/smoke

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python -m compileall -q loopmodel
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q loopmodel
	touch $@ .venv/installed
