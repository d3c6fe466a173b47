PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmark corpora

demo: .venv/.product
	@$(BIN)/obpipe simplify corpora/news.txt
	@echo
	@$(BIN)/obpipe trace corpora/news.txt --sentence 5

test: .venv/.dev
	$(BIN)/pytest

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# make benchmark TEXT=folder/of/text ARGS="--spacy-python path/to/python"
benchmark: .venv/.dev
	$(BIN)/python -m benchmarks $(or $(TEXT),$(error set TEXT to a folder of plain text)) $(ARGS)

corpora: .venv/.product
	for text in corpora/*.txt; do $(BIN)/obpipe simplify $$text --to xml -o $${text%.txt}.xml || exit; done

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@touch $@ .venv/.product
