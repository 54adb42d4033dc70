PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# The tests in one file stay on one process, where they share its fixtures.
# In the order of their paths, the long ones in Chromium start first.
PYTEST := $(BIN)/pytest -q --numprocesses 2 --dist loadfile --no-loadscope-reorder
# The tests start many processes, and each would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE
ON_SQLITE := env -u TEST_DATABASE_URL -u TEST_REDIS_URL $(PYTEST)
ON_SERVERS := $(BIN)/python deploy/stack.py test -- $(PYTEST)
CORE := $(addprefix tests/league/,ledger seasons matchday/test_tasks.py accounts/test_races.py garage/test_races.py live/test_races.py)
INSTALLED := .venv/.installed
COMPILED_SOURCES := $(shell find engine -path '*/sim/*.py')

.PHONY: demo test test-slow lint stack stack-down bench install

demo: $(INSTALLED) ## Play a fictional season and serve it
	$(BIN)/twl demo --port $(PORT)

test: $(INSTALLED) ## All but the slow tests on SQLite, then the core again on PostgreSQL and Redis
	$(ON_SQLITE) -m 'not slow'
	$(ON_SERVERS) -m database $(CORE)

test-slow: $(INSTALLED) ## The slow tests on SQLite, then all else that uses a database on PostgreSQL and Redis
	$(ON_SQLITE) -m slow
	$(ON_SERVERS) -m database $(addprefix --ignore=,$(CORE))

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

stack: $(INSTALLED) ## PostgreSQL, Redis, a worker, beat and the web server, until Ctrl-C
	$(BIN)/python deploy/stack.py up --port $(PORT)

stack-down: $(INSTALLED)
	$(BIN)/python deploy/stack.py down

bench: $(INSTALLED)
	$(BIN)/python deploy/stack.py test -- $(BIN)/twl bench

install: $(INSTALLED)

# Installing is also what compiles the engine, so it is done again when those sources change.
$(INSTALLED): pyproject.toml setup.py deploy/constraints.txt $(COMPILED_SOURCES)
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint deploy/constraints.txt --editable '.[dev]'
	touch $@
