PYTHON ?= python3
BIN := .venv/bin
DIST := dist
IMAGES := build/images
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
# MicroPython's other stubs would hide CPython's modules of the same names from mypy.
STUBS := machine framebuf micropython vfs
# Tests start hundreds of processes, and without bytecode each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: setup demo play web site flash test test-all lint types chromium emulate emulate-official release bench fuzz pictures

setup: .venv/installed

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

# mfrc522 asks for a Raspberry Pi's GPIO libraries; its test gives it stand-ins.
.venv/installed-dev: .venv/installed
	$(PIP) --editable '.[dev]'
	$(PIP) --no-deps mfrc522==0.0.7
	$(PIP) --no-deps --upgrade --target .venv/all-stubs 'micropython-rp2-rpi-pico-stubs==1.25.*'
	@mkdir -p .venv/stubs && cp $(STUBS:%=.venv/all-stubs/%.pyi) .venv/stubs
	@touch $@

demo: setup
	@$(BIN)/tapbank demo $(ARGS)

play: setup
	@$(BIN)/tapbank sim $(ARGS)

web: setup
	@$(BIN)/tapbank web $(ARGS)

site: setup
	@$(BIN)/tapbank site build/site $(ARGS)

flash: setup
	@$(BIN)/tapbank flash $(ARGS)

# The tests import a small part of what is installed, and compile that as they go.
test test-all: PIP += --no-compile
test: CHOSEN := -m "not slow"
test test-all: .venv/installed-dev
	@$(MAKE) --no-print-directory --jobs 3 lint types chromium
	$(BIN)/pytest --numprocesses auto --dist worksteal -q $(CHOSEN)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# The checkout's four folders are one package only once they are installed, so mypy checks an installed copy.
types: .venv/installed-dev
	@rm -rf build/lib build/installed
	$(PIP) --no-deps --no-compile --no-build-isolation --target build/installed .
	$(BIN)/mypy

chromium: .venv/installed-dev
	@$(BIN)/python tests/support/chromium.py

emulate: .venv/installed-dev
	@test -f "$(PICO_UF2)" || test -f "$(PICO_W_UF2)" || \
		{ echo "Set PICO_UF2, PICO_W_UF2 or both to the stock MicroPython UF2 for that board."; exit 2; }
	$(BIN)/pytest -m emulator --numprocesses auto -v $(ARGS)

$(IMAGES)/%.uf2: tools/device/stock.py | .venv/installed-dev
	$(BIN)/python -m tapbank.tools.dev.official_image $@

# The first is the image in the release's UF2s. The second has the radio, and `flash` serves units that run it.
emulate-official: $(IMAGES)/RPI_PICO.uf2 $(IMAGES)/RPI_PICO_W.uf2
	$(MAKE) emulate PICO_UF2="$(abspath $(word 1,$^))" PICO_W_UF2="$(abspath $(word 2,$^))"

release: .venv/installed-dev
	$(BIN)/python -m tapbank.tools.dev.release --tag "$(TAG)" "$(DIST)" $(PROFILES)

bench: .venv/installed-dev
	$(BIN)/python -m tapbank.tools.dev.bench $(ARGS)

fuzz: .venv/installed-dev
	$(PIP) atheris
	$(BIN)/python tests/support/fuzz.py $(ARGS)

pictures: .venv/installed-dev
	$(BIN)/python -m tapbank.tools.dev.pictures
