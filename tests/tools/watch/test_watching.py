"""`tapbank web --unit` and /game.json, as a program sees them."""

import asyncio
import json
import select
import socket
import time
import urllib.error
import urllib.request
from types import SimpleNamespace

import aiohttp
import pytest
from browsers import Served
from helpers import START, Rig, tapbank
from plugged import Plugged

import boards
from tapbank.cards import TOKENS
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.storage import data
from tapbank.host_sim.web import server
from tapbank.money.rules.streets import deed_card
from tapbank.tools import cli
from tapbank.tools.dev.bench import long_game, recording
from tapbank.tools.device import ports
from tapbank.tools.watch.watcher import Watcher

unix_board = boards.unix_board
BOUGHT = START + "; tap deed 1; tap car"


def get(url, **headers):
    with urllib.request.urlopen(urllib.request.Request(url, headers=headers), timeout=60) as response:
        return json.load(response)


def eventually(look, wanted):
    end = time.monotonic() + 60
    while not wanted(seen := look()):
        assert time.monotonic() < end, seen
        time.sleep(0.02)
    return seen


def summary(url, wanted):
    return eventually(lambda: get(url.rstrip("/") + "/game.json"), wanted)


def talk(url, messages, wanted):
    """Sends them as a page would, and gathers parts and refusals until they are as wanted."""

    async def run():
        parts = {"refusals": []}
        async with aiohttp.ClientSession() as session, session.ws_connect(url.rstrip("/") + "/socket") as link:
            for message in messages:
                await link.send_json(message)
            while not wanted(parts):
                parts |= await link.receive_json(timeout=60)
                parts["refusals"] += [parts.pop("refused")] if "refused" in parts else []
        return parts

    return asyncio.run(run())


def test_the_summary_is_the_same_for_a_real_and_a_simulated_unit():
    with Plugged(script=BOUGHT) as unit, Served("--unit", unit.port) as real, Served() as simulated:
        assert get(f"{simulated.url}/game.json") == {
            "connected": True, "game": None, "players": [], "turn": None, "winners": [], "receipt": None
        }  # fmt: skip
        talk(simulated.url, [{"do": line} for line in BOUGHT.split("; ")], lambda parts: parts.get("game"))
        told = summary(real.url, lambda told: told["connected"])
        assert summary(simulated.url, lambda seen: seen == told)
    car = {"card": "car", "name": "Car", "cash": 1440, "wealth": 1500, "jailed": False, "bankrupt": False}
    car["deeds"] = [{"deed": 1, "level": 1}]
    assert (told["game"], told["players"][0], told["receipt"]["number"]) == ("banking", car, 2)
    assert "Old Kent Road" in " ".join(told["receipt"]["lines"])


def test_a_real_unit_gives_the_page_its_names_and_its_language():
    script, said = f'name car "Åse"; {BOUGHT}; choose settings language no', []
    with Plugged(script=script) as unit, server.in_background(Watcher(unit.port, said.append)) as url:
        told = summary(url, lambda told: told["connected"])
        assert [player["name"] for player in told["players"]] == ["Åse", "Båt", "Jetfly"]
        assert told["receipt"]["lines"][0] == "Åse kjøper eiendom M60"
        unit.run("power off; power on")
        parts = talk(url, [{"do": "tap car"}], lambda parts: parts["refusals"] and parts.get("unit", {}).get("message"))
    assert parts["unit"]["message"].startswith("Enheten") and parts["refusals"][0].startswith("Denne siden")
    assert said[1].startswith("The unit")


def test_the_summary_is_behind_the_pages_guards():
    with Plugged(script=START) as unit, Served("--unit", unit.port, "--host", "0.0.0.0") as served:
        url = served.link.replace("/?", "/game.json?")
        assert eventually(lambda: get(url), lambda told: told["players"])["players"][2]["card"] == "jet"
        for wrong, headers in ((url.split("?")[0], {}), (url, {"Host": "a.test"}), (url, {"Origin": "http://a.test"})):
            with pytest.raises(urllib.error.HTTPError, match="403"):
                get(wrong, **headers)


def test_nothing_from_a_page_reaches_the_unit():
    with Plugged(script=BOUGHT + "; wait 4s") as unit, server.in_background(Watcher(unit.port)) as url:
        before = unit.call(lambda: bytes(unit.rig.unit.bench.flash.image))
        messages = [{"do": "tap deed 2"}, {"do": "tap jet"}, {"do": "power off"}, {"down": "ok"}, {"script": "play"}]
        parts = talk(url, messages, lambda parts: len(parts["refusals"]) == 5 and parts.get("history"))
        assert set(parts["refusals"]) == {"This page only watches a real unit. Play on the unit itself."}
        assert len(parts["deeds"]) == 22 and parts["unit"]["watching"]
        for path, body in (("script", b"tap car"), ("script", None), ("start", None)):
            with pytest.raises(urllib.error.HTTPError, match="403"):
                urllib.request.urlopen(url + path, body, timeout=60)
        assert unit.call(lambda: unit.rig.unit.bench.flash.image) == before


def test_a_long_history_reaches_the_chart_and_the_earlier_receipts():
    with Plugged() as unit:
        unit.call(lambda: long_game.grow(unit.rig.player, 110))
        unit.run("wait 4s")
        count = unit.call(lambda: unit.rig.view.game.entries)
        with server.in_background(Watcher(unit.port)) as url:
            summary(url, lambda told: told["connected"])
            earlier = get(f"{url}receipts?before=60")
            parts = talk(url, [], lambda parts: len((parts.get("history") or {}).get("wealth", ())) == count)
    assert ([one["index"] for one in earlier["receipts"]], earlier["more"]) == (list(range(59, -1, -1)), False)
    assert (len(parts["history"]["receipts"]), parts["history"]["more"]) == (30, True)


def test_a_pico_that_is_found_is_found_again_under_another_name(tmp_path, monkeypatch):
    with Plugged(tmp_path, BOUGHT) as unit:
        found, said = SimpleNamespace(device=unit.port, vid=ports.RASPBERRY_PI, pid=ports.MICROPYTHON), []
        monkeypatch.setattr(ports.list_ports, "comports", lambda: [found])
        with server.in_background(Watcher("", said.append)) as url:
            summary(url, lambda told: told["connected"])
            with pytest.raises(UserError, match="is busy"):
                Watcher(unit.port)
            unit.unplug()
            assert summary(url, lambda told: not told["connected"])["players"][0]["cash"] == 1440
            unit.run("tap deed 2; tap car")
            with Plugged(script="") as other:
                found.device = other.port
                assert summary(url, lambda told: told["connected"])["game"] is None
    assert [message.split(".")[0] for message in said[:3]] == [
        "The unit is connected",
        "The unit is unplugged or restarting",
        "The unit is connected",
    ]


def test_a_board_at_the_repl_is_named_and_runs_nothing(unix_board):
    said = []
    with server.in_background(Watcher(unix_board.port, said.append)) as url:
        assert not get(f"{url}game.json")["connected"]
    assert "Tapbank is not running" in said[0] and unix_board.files() == {}


@pytest.mark.parametrize("arguments", [["--unit"], ["--unit", "--no-open"], ["--no-open", "--unit="]])
def test_with_no_port_the_pico_is_looked_for(arguments, monkeypatch):
    monkeypatch.setattr(ports.list_ports, "comports", list)
    monkeypatch.setattr(ports, "_in_bootsel_mode", bool)
    with pytest.raises(UserError, match="(?s)No Pico found.*name it with --unit"):
        cli.app(["web", "--port", "0", *arguments], standalone_mode=False)


def test_a_wrong_port_or_a_simulators_option_is_refused(tmp_path):
    for arguments, words in (
        ([tmp_path / "none"], "no such port. Check the cable, or leave out the port"),
        (["pico://1"], "not a serial port"),
        (["--blank"], "--blank is for a simulated unit"),
    ):
        done = tapbank("web", "--no-open", "--port", "0", "--unit", *arguments)
        assert done.returncode == 2 and words in done.stderr, done.stderr


@pytest.mark.emulator
def test_the_stock_image_is_watched_through_rubbish_and_still_stops_at_ctrl_c(either_uf2):
    start = Rig().run(BOUGHT + "; wait 4s").unit.bench.flash.image
    pico = Emulator(either_uf2, recording.with_firmware(start, stock=either_uf2), recording.board_of(either_uf2)[0])
    assert pico.wait_until(lambda: any(pico.pixels()), 3000)
    pico.send(b"rubbish\r" * 120)  # more than the port's buffers hold
    pico.wait(900)
    assert pico.serial == b""
    parts = {}
    with socket.create_server(("127.0.0.1", 0)) as listener:
        watcher = Watcher(f"socket://127.0.0.1:{listener.getsockname()[1]}")
        with listener.accept()[0] as link, server.in_background(watcher) as url:
            publish, sent = watcher.publish, [0]
            watcher.publish = lambda part, value: (parts.update({part: value}), publish(part, value))

            def carry_until_cash(cash):
                def done():
                    if select.select([link], [], [], boards.patience(pico))[0]:
                        pico.send(link.recv(4096))
                    link.sendall(pico.serial[sent[0] :])
                    sent[0] = len(pico.serial)
                    return parts.get("game") and parts["game"]["players"][1]["cash"] == cash

                assert pico.wait_until(done, 4000, 2), (parts, pico.serial)

            carry_until_cash(1500)
            for card in (deed_card(2), TOKENS.index("boat")):
                pico.tap(data.sticker(card), 150)
            carry_until_cash(1440)
            assert get(f"{url}game.json")["players"][1]["deeds"] == [{"deed": 2, "level": 2}]
    assert (pico.ask("print(6 * 7)"), pico.restarts) == ("42", 0)
