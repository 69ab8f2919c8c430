PYTHON ?= python3
BIN := .venv/bin

.PHONY: bench demo test test-slow lint lint-workflows lock conformance drift docs

.venv/.installed: requirements-dev.lock
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.lock
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@

.venv/.local: .venv/.installed
	$(BIN)/python -m pip install --quiet --constraint requirements-dev.lock --editable '.[local]'
	touch $@

demo: .venv/.installed $(if $(filter local%,$(MODEL)),.venv/.local)
	$(BIN)/grader run --corpus fixtures/corpus.txt $(if $(MODEL),--model $(MODEL))

test: .venv/.installed
	$(BIN)/pytest -n auto

test-slow: .venv/.local
	$(BIN)/pytest -m slow

bench: .venv/.installed
	@$(BIN)/python -m benchmarks $(SECTIONS) $(if $(CORPUS),--corpus '$(CORPUS)') $(if $(ROUNDS),--rounds $(ROUNDS)) \
		$(if $(SIZE),--size $(SIZE))

conformance: .venv/.installed
	$(BIN)/python -m pip install --quiet 'uv>=0.5'
	$(BIN)/python -m conformance

drift: .venv/.installed
	$(BIN)/python -m drift $(FRAMEWORKS)

docs: .venv/.installed
	$(BIN)/grader frameworks --format markdown > docs/frameworks.md

lint: .venv/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy

lint-workflows:
	actionlint docs/recipes/*.yml

lock:
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 \
		--extra dev --extra dask --output-file requirements-dev.lock pyproject.toml
