PYTHON ?= python3
USER_ENV := .venv
DEV_ENV := .venv-dev

.PHONY: demo install test test-site test-rest quick lint site

demo: install
	$(USER_ENV)/bin/kb search < entries/link-params-bool-constant/logs/0.13.0.log

install: $(USER_ENV)/installed

# Two halves at once. The site's tests share one build and one browser, so they stay together.
FIRST_HALF := tests/site tests/test_entries.py tests/verify

test: $(DEV_ENV)/installed
	$(MAKE) --no-print-directory -j2 test-site test-rest

test-site: $(DEV_ENV)/installed
	$(DEV_ENV)/bin/pytest $(FIRST_HALF)

test-rest: $(DEV_ENV)/installed
	$(DEV_ENV)/bin/pytest $(FIRST_HALF:%=--ignore %)

quick: $(DEV_ENV)/installed
	$(DEV_ENV)/bin/pytest -n 2 -m 'not (browser or model or slow)'

lint: $(DEV_ENV)/installed
	$(DEV_ENV)/bin/ruff check .
	$(DEV_ENV)/bin/ruff format --check .
	$(DEV_ENV)/bin/mypy
	$(DEV_ENV)/bin/lint-imports --no-logo

site: $(DEV_ENV)/installed
	$(DEV_ENV)/bin/mkdocs build --strict

$(USER_ENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(USER_ENV)
	@echo "Installing tvm-kb into $(USER_ENV) ..."
	$(USER_ENV)/bin/pip install --quiet --editable .
	touch $@

$(DEV_ENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(DEV_ENV)
	@echo "Installing tvm-kb, torch and the test tools into $(DEV_ENV) ..."
	$(DEV_ENV)/bin/pip install --quiet --no-compile torch==2.13.0 --editable '.[dev,index,mcp,scan,server,site]'
	touch $@
