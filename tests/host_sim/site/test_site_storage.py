"""The site's flash and its two slots, on CPython."""

import json
import random

import pytest
from helpers import ROOT, START, backup_of, lines, restored, slow, tapbank

from tapbank.host_sim.bench.cpus import cpython
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator, fresh_image
from tapbank.host_sim.site import desk, memory_flash
from tapbank.host_sim.site.slots import Slots
from tapbank.host_sim.storage import data, images
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.host_sim.web.hands import Kit
from tapbank.store.tags import Tags


class File:
    def __init__(self):
        self.data, self.room = b"", 10**9

    def read(self):
        return self.data

    def write(self, data):
        """A write that has no room is torn, as is one in a tab that dies."""
        self.data = data if len(data) <= self.room else data[: self.room] + self.data[self.room :]
        return len(data) <= self.room


def test_a_torn_write_leaves_the_last_image_that_was_kept():
    chance, files, kept = random.Random(1), [File(), File()], b""
    slots = Slots(files)
    for _ in range(500):
        image = chance.randbytes(chance.randint(1, 60))
        for file in files:
            file.room = chance.choice([10**9, chance.randint(0, 70)])
        try:
            slots.keep(image)
            kept = image
        except OSError:
            assert slots.has_failed
        assert Slots(files).image == kept
        slots = chance.choice([slots, Slots(files)])


def test_the_first_format_of_a_slot_still_opens():
    file = File()
    file.data = bytes.fromhex("ef29bc4b010000007b22646174612f63617264732e61223a202230313032227d")
    assert memory_flash.files_in(Slots([File(), file]).image) == {"data/cards.a": b"\1\2"}


def played_to_the_end(image, script):
    with Simulator(image) as unit:
        unit.power_on()
        runner.run(Player(unit), script, "script")
        return bytes(unit.bench.flash.image)


@pytest.mark.parametrize("scenario", [slow("whole-game"), "slips/earlier-games"])
def test_a_unit_saves_the_same_game_as_on_littlefs(monkeypatch, scenario):
    script = parser.parse((ROOT / "scenarios" / f"{scenario}.tap").read_bytes(), scenario)
    on_littlefs, fresh = images.files_in(played_to_the_end(fresh_image(), script)), images.files_in(fresh_image())
    monkeypatch.setattr(cpython, "FileSystem", memory_flash.FileSystem)
    monkeypatch.setattr(data, "images", memory_flash)
    in_memory = memory_flash.files_in(played_to_the_end(memory_flash.make(fresh), script))
    assert {path: len(data) for path, data in in_memory.items()} == {
        path: len(data) for path, data in on_littlefs.items()
    }


def with_real_tags(document):
    return document | {"cards": {card: f"04AA00{at:02X}112233" for at, card in enumerate(list(document["cards"])[:30])}}


def test_a_phones_backup_leaves_a_real_unit_its_own_tags(new_unit, tmp_path):
    flash, file = tmp_path / "flash", tmp_path / "phone.json"
    phone = backup_of(
        new_unit(f"{START}; tap deed 1; tap car; choose cards learn-extra; pick jet; tap tag 04BB0000112233")
    )
    real = with_real_tags(backup_of(new_unit()))
    phone["cards"]["car"] = data.SPARES[0].hex()
    flash.write_bytes(restored(real))
    file.write_text(json.dumps(phone))
    assert "has kept its own" in tapbank("restore", file, "--flash", flash).stdout
    unit = new_unit("wait 3s; tap deed 1; tap tag 04BB0000112233; expect cash car 1510", image=flash.read_bytes())
    assert backup_of(unit)["cards"] == real["cards"] | {"jet": real["cards"]["jet"] + " 04BB0000112233"}


def test_a_real_units_cards_still_answer_after_a_simulated_one_is_learned(new_unit):
    unit = new_unit(image=restored(with_real_tags(backup_of(new_unit()))))
    runner.run(unit.player, lines("choose cards learn-one; pick event pong; tap event pong"), "script")
    image = bytes(unit.unit.bench.flash.image)
    assert len(Tags(MemoryFiles.in_image(image)).cards()) == 31
    new_unit(f"{START}; expect playing", image=image)


def test_a_payment_that_could_not_be_stored_and_was_called_off_is_never_stored(monkeypatch, new_unit):
    fresh, files = memory_flash.make(images.files_in(fresh_image())), [File(), File()]
    monkeypatch.setattr(cpython, "FileSystem", memory_flash.FileSystem)
    monkeypatch.setattr(data, "images", memory_flash)
    played = new_unit(image=fresh)
    played.unit.bench.flash.keep = Slots(files).keep
    played.run(f"{START}; wait 3s")
    files[0].room = files[1].room = 0
    played.run('tap deed 1; tap car; expect screen "Not saved"; press back')
    files[0].room = files[1].room = 10**9
    played.run("choose settings sound off; wait 3s")
    new_unit("expect cash car 1500", image=Slots(files).image)


@pytest.mark.parametrize("game", ["", "choose classic;"])
def test_a_backup_has_a_whole_game_that_the_browser_never_stored(monkeypatch, game):
    fresh = memory_flash.make(images.files_in(fresh_image()))
    monkeypatch.setattr(cpython, "FileSystem", memory_flash.FileSystem)
    monkeypatch.setattr(data, "images", memory_flash)
    monkeypatch.setattr(desk, "fresh_image", lambda: fresh)
    refused, answers = desk.Desk(Kit(), Slots([]), lambda news: None), []
    script = f'{game} {START}; expect screen "Not saved"; press ok;' + "press down; tap car;" * 50
    runner.run(refused.hands, lines(script), "script")
    refused.request("backup", None, lambda *answer: answers.append(answer))
    while refused.turn() is not None:
        pass
    (saved,) = json.loads(answers[0][2])["games"].values()
    assert (saved["now"]["players"]["car"]["cash"], len(saved["history"])) == (11_500, 51)
