PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check

.PHONY: setup demo play web flash test lint types emulate bench fuzz pictures

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

# mfrc522 asks for a Raspberry Pi's GPIO libraries; its test gives it stand-ins.
.venv/installed-dev: .venv/installed
	$(PIP) --editable '.[dev]'
	$(PIP) --no-deps mfrc522==0.0.7
	$(PIP) --no-deps --upgrade --target .venv/stubs 'micropython-rp2-rpi-pico-stubs==1.25.*'
	@touch $@

demo: setup
	@$(BIN)/tapbank demo $(ARGS)

play: setup
	@$(BIN)/tapbank sim $(ARGS)

web: setup
	@$(BIN)/tapbank web $(ARGS)

flash: setup
	@$(BIN)/tapbank flash $(ARGS)

test: lint types
	$(BIN)/pytest --numprocesses auto --dist worksteal -q

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

types: .venv/installed-dev
	@rm -rf build/types && mkdir -p build/types/tapbank/firmware
	@cd build/types/tapbank && ln -s ../../../firmware/tapbank/* ../../../boards ../../../host_sim ../../../tools .
	@cd build/types/tapbank/firmware && ln -s ../../../../firmware/main.py .
	@cd build/types && for stub in machine framebuf micropython vfs; do \
		ln -s ../../.venv/stubs/$$stub* .; done
	$(BIN)/mypy

emulate: .venv/installed-dev
	@test -f "$(PICO_UF2)" || { echo "Set PICO_UF2 to the stock MicroPython UF2 for the Pico."; exit 2; }
	$(BIN)/pytest -m emulator --numprocesses auto -v

bench: .venv/installed-dev
	$(BIN)/python -m tapbank.tools.bench $(ARGS)

fuzz: .venv/installed-dev
	$(PIP) atheris
	$(BIN)/python tests/fuzz.py $(ARGS)

pictures: .venv/installed-dev
	$(BIN)/python -m tapbank.tools.pictures
