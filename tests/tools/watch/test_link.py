"""The firmware's link and the host's follower, joined on the simulator's clock."""

import json
import random
import zlib

import pytest
from helpers import ROOT, START

from boards import firmware_for
from tapbank import VERSION
from tapbank.host_sim.bench.chips.usb import FIFO
from tapbank.tools.dev.bench import long_game
from tapbank.tools.edition import reader
from tapbank.tools.watch import replies
from tapbank.tools.watch.follower import NO_ROOM, Follower

MODULES = "import sys; result = sorted(sys.modules)"
SAVES_ONLY_WITHOUT_THE_LINK = """
import sys
def short_of_memory(write):
    def guarded(name, data):
        if "tapbank.app.link" in sys.modules:
            raise MemoryError
        write(name, data)
    return guarded
files = unit.storage.files
files.write, files.write_pieces = short_of_memory(files.write), short_of_memory(files.write_pieces)
"""


class Host:
    def __init__(self, rig):
        self.unit, self.usb = rig.unit, rig.unit.bench.usb
        self.follower = Follower(self.now)
        self.wholes = 0

    @property
    def now(self):
        return self.unit.ms / 1000

    def turn(self):
        self.follower.hear(self.usb.receive(), self.now)
        if request := self.follower.request(self.now):
            self.wholes += request == replies.ALL
            self.usb.send(request)

    def attach(self):
        self.unit.after_step = self.turn
        return self

    def catch_up(self):
        self.attach().unit.wait(150)
        for _ in range(200):
            if self.follower.mirror and not self.follower.mirror.lacks() and not self.follower._replies.unfinished:
                break
            self.unit.wait(50)
        return self

    def assert_in_step(self):
        mirror, view = self.catch_up().follower.mirror, self.unit.view()
        assert (mirror.view().game, mirror.view().language) == (view.game, view.language)
        assert mirror.view().token_names == view.token_names
        assert mirror.previews() == {"banking": json.loads(json.dumps(self.unit.previews()["banking"]))}
        indexes = range(view.game.entries if view.game else 0)
        assert [mirror.entry(index) for index in indexes] == [self.unit.entry(index) for index in indexes]


def reply(*items):
    body = "".join(json.dumps(item) + "," for item in items).encode()
    return b"\n%s=%d\n" % (body, zlib.crc32(body))


@pytest.mark.parametrize("name", ["debt", "guided", "bridge-fall", "slips/put-it-right", "slips/earlier-games"])
def test_the_mirror_has_the_units_game_after_each_line_and_asks_for_everything_only_at_a_start(new_unit, name):
    one = new_unit()
    host, starts = Host(one).attach(), 1
    for line in (ROOT / "scenarios" / f"{name}.tap").read_text().splitlines():
        if not line.startswith(("#", "expect")):
            one.run(line)
            starts += line.startswith("power on")
            if one.unit.powered and not one.view.moving:
                host.assert_in_step()
    assert host.wholes <= starts


def test_a_large_setup_comes_in_parts(new_unit):
    edition = reader.read(ROOT / "tests" / "data" / "editions" / "ukrainian.csv")
    one = new_unit(START, modules={"own_edition": edition.module_source()})
    assert len(one.view.game.setup) > 2048
    Host(one).assert_in_step()


def test_a_host_that_comes_late_gets_the_history_and_keeps_it_through_archiving_and_undo(new_unit):
    one = new_unit()
    long_game.grow(one.player, 70)
    host = Host(one.run("wait 4s"))
    host.assert_in_step()
    long_game.grow(one.player, 85)
    one.run("wait 4s;" + "choose undo; press ok;" * 30)
    host.assert_in_step()
    assert (host.wholes, one.view.game.entries < 60) == (1, True)


def test_a_host_that_slept_through_many_receipts_catches_up(new_unit):
    one = new_unit()
    long_game.grow(one.player, 25)
    host = Host(one).catch_up()
    one.unit.after_step = None
    long_game.grow(one.player, 90)
    one.run("wait 4s")
    host.assert_in_step()


def test_the_link_in_the_build_outlives_games_and_languages(new_unit):
    one = new_unit(START + "; tap deed 1; tap car", built=firmware_for())
    host = Host(one)
    for lines in (
        "choose settings language no",
        "choose new-game; press ok; choose bridge; tap car; tap jet; press ok; roll 3 idol; wait 6s",
        "power off; power on; wait 1s",
    ):
        host.assert_in_step()
        one.run(lines)
    host.assert_in_step()
    assert (host.follower.mirror.view().game.id, one.unit.restarts) == ("bridge", 0)
    assert host.follower.status(host.now) == (True, "The unit has restarted.")


def test_nothing_is_sent_or_loaded_until_a_host_asks_and_rubbish_is_read_away(new_unit, runtime):
    one = new_unit(START, runtime=runtime)
    usb, before = one.unit.bench.usb, one.probe(MODULES)
    usb.send(b"AT+GCAP\r" + random.Random(0).randbytes(3000).replace(b"#~", b""))
    one.run("tap deed 1; tap car; expect cash car 1440; wait 1s")
    assert (usb.receive(), len(usb.unread), one.probe(MODULES)) == (b"", 0, before)
    Host(one).assert_in_step()
    assert set(one.probe(MODULES)) - set(before) == {"tapbank.app.link"}


def test_a_host_that_asks_and_never_reads_holds_up_no_step_and_changes_nothing(new_unit):
    one, alone = new_unit(START), new_unit(START)
    usb, chance, longest, last = one.unit.bench.usb, random.Random(1), [0], [one.unit.ms]

    def pester():
        longest[0], last[0] = max(longest[0], one.unit.ms - last[0]), one.unit.ms
        if not usb.unread:
            usb.send(b"#~" + chance.choice([b"a", b"b", b"c", chance.randbytes(9)]))

    one.unit.after_step = pester
    for rig in (one, alone):
        rig.run("tap deed 1; tap car; tap deed 1; tap boat; wait 1s")
    assert longest[0] < 200  # simulated; a write that had to wait would take 500
    assert one.unit.bench.flash.image == alone.unit.bench.flash.image
    assert len(usb.receive()) == FIFO
    Host(one).assert_in_step()


def test_the_idle_loop_allocates_nothing_while_a_host_polls(new_unit):
    one = new_unit(START + "; wait 4s", runtime="micropython")
    Host(one).catch_up()
    one.unit.after_step = None
    one.unit.wait(50)
    usb = one.unit.bench.usb
    usb.receive()
    usb.send(replies.CHANGES * 20)
    counting = "import gc\ndef count():\n step()\n before = gc.mem_alloc()\n for _ in range(200): step()\n"
    assert one.probe(counting + " return gc.mem_alloc() - before\nresult = count()") == 0
    assert usb.receive() == reply() * 20


def test_a_fault_in_the_link_costs_the_game_nothing(new_unit):
    one = new_unit(START)
    host = Host(one).catch_up()
    one.probe("import sys; sys.modules['tapbank.app.link'].json = None")
    one.run("tap deed 1; tap car; wait 4s; expect cash car 1440")
    host.assert_in_step()
    assert one.unit.restarts == 0


@pytest.mark.parametrize(
    ("free", "step"), [(8000, "tap car"), (8000, "choose history; press back; tap deed 1; tap car")]
)
def test_the_link_gives_way_when_memory_is_short_and_the_host_names_the_cure(new_unit, free, step):
    one = new_unit(START + "; tap deed 1")
    host = Host(one).catch_up()
    one.unit.bench.free_heap = free
    one.run(f"{step}; wait 9s; expect cash car 1440")
    assert host.follower.status(host.now) == (False, NO_ROOM) and "UF2" in NO_ROOM
    assert "tapbank.app.link" not in one.probe(MODULES)
    one.unit.bench.free_heap = 30_000
    one.run("wait 4s")
    host.assert_in_step()
    assert host.follower.status(host.now)[0] and one.unit.restarts == 0


def test_a_save_that_runs_out_of_memory_drops_the_link_and_is_made(new_unit):
    one = new_unit(START + "; tap deed 1")
    Host(one).catch_up()
    one.unit.after_step = None
    one.probe(SAVES_ONLY_WITHOUT_THE_LINK)
    one.run("tap car")
    assert "tapbank.app.link" not in one.probe(MODULES) and not one.view.unsaved
    assert one.run("power off; power on; expect cash car 1440").unit.restarts == 0


def test_a_damaged_archive_is_passed_over_and_not_shown_on_the_unit(new_unit):
    one = new_unit()
    long_game.grow(one.player, 50)
    one.run("wait 4s").probe("loop.storage.files.write('history/banking-0-0', b'lost')")
    mirror = Host(one).catch_up().follower.mirror
    assert (mirror.lacks(), mirror.entry(3), mirror.entry(45)) == (False, None, one.unit.entry(45))
    assert not one.run("wait 1s").view.notice


def test_a_traceback_between_replies_does_not_make_the_host_start_again(new_unit):
    one = new_unit(START)
    host = Host(one).catch_up()
    host.follower.hear(b'Traceback (most recent call last):\r\n  File "a.py", in b\r\nRuntimeError\r\n', host.now)
    one.run("tap deed 1; tap car")
    host.assert_in_step()
    assert host.wholes == 1


def test_a_reply_that_is_spoiled_on_the_way_is_made_up_for(new_unit):
    one = new_unit(START)
    host = Host(one).catch_up()
    receive = host.usb.receive
    host.usb.receive = lambda: receive().replace(b"0", b"1")
    one.run("tap deed 1; tap car")
    host.usb.receive = receive
    one.run("wait 2s")
    host.assert_in_step()


@pytest.mark.parametrize(
    ("said", "words"),
    [
        (b"", "too old"),
        (b"Tapbank: no screen\r\n", "too old"),
        (b"$GPGGA,123519,4807.038,N\r\n" * 9, "not from a Tapbank"),
        (b"\xff" * 300_000, "not from a Tapbank"),
        (b'["' * 30_000, "not from a Tapbank"),
        (b"[1]=%d\n" % zlib.crc32(b"[1]"), "not from a Tapbank"),
        (reply(["moving", True]), "too old"),
        (b"#~a\r\n>>> ", "not running"),
        (reply(["version", "9.0.0"], ["other", 1]), f"has Tapbank 9.0.0, and this is {VERSION}"),
        (reply(["version", VERSION], ["game", 7]), "cannot be read"),
    ],
    ids=range(10),
)
def test_what_is_no_unit_of_this_version_is_named(said, words):
    follower = Follower(0)
    follower.hear(said, 0.1)
    connected, message = follower.status(4)
    assert not connected and words in message


def test_firmware_that_does_not_listen_is_never_sent_enough_to_keep_ctrl_c_out():
    follower = Follower(0)
    assert 0 < sum(len(follower.request(second)) for second in range(20_000)) < 500


def test_a_new_name_is_sent_at_once(new_unit, runtime):
    one = new_unit(runtime=runtime)
    host = Host(one).catch_up()
    one.run('name jet "Åse"')
    assert host.catch_up().follower.mirror.view().token_names[3] == "Åse"
