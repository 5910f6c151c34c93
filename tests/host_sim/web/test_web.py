"""The server behind the page: its socket, its flash file and who may come in."""

import asyncio
import io
import json
import threading
from types import SimpleNamespace

import aiohttp
import pytest
from browsers import Served, replay
from helpers import START, lines, tapbank

from tapbank.host_sim.simulator import Simulator, fresh_image
from tapbank.host_sim.storage import images
from tapbank.host_sim.web import guard, messages, server
from tapbank.host_sim.web.hands import Kit
from tapbank.host_sim.web.table import Table


def test_the_flash_file_is_written_before_anything_is_shown(tmp_path):
    flash, behind = tmp_path / "flash", []
    table = Table(Kit(), fresh_image(), flash)
    table.publish = lambda part, value: behind.append(flash.read_bytes() != table.hands.unit.bench.flash.image)
    for line in lines(f"{START}; tap deed 1; tap car"):
        table.send(messages.read(json.dumps({"do": line.text})))
    table.ask(table.close)
    table.run()
    assert len(behind) > 10 and not any(behind)
    with Simulator(images.read(flash)) as unit:
        unit.power_on()
        assert unit.view().game.banking().cash[0] == 1440


def test_no_time_passes_while_no_page_is_open():
    table = Table(Kit(), fresh_image())
    thread = threading.Thread(target=table.run)
    thread.start()
    before = table.ask(lambda: table.hands.unit.ms).result()
    thread.join(0.2)
    after = table.ask(lambda: table.hands.unit.ms).result()
    table.close()
    thread.join()
    assert before == after


class Tab:
    """A page without a browser."""

    def __init__(self, http, socket):
        self.http, self.socket, self.state = http, socket, {}

    async def do(self, script):
        for line in lines(script):
            await self.socket.send_json({"do": line.text})

    async def until(self, holds):
        while not holds(self.state):
            self.state |= await self.socket.receive_json(timeout=60)

    async def refusal(self):
        await self.until(lambda state: "refused" in state)
        return self.state.pop("refused")

    async def script(self):
        return await (await self.http.get("/script")).text()


def in_tab(url, steps):
    async def run():
        async with aiohttp.ClientSession(url) as http, http.ws_connect("/socket") as socket:
            tab = Tab(http, socket)
            await tab.until(lambda state: "start" in state)
            return await steps(tab)

    return asyncio.run(run())


def fetch(url, **headers):
    async def run():
        async with aiohttp.ClientSession() as http, http.get(url, headers=headers) as response:
            return response.status, await response.text()

    return asyncio.run(run())


@pytest.fixture
def url():
    with server.in_background(Table(Kit(), fresh_image())) as link:
        yield link


def inputs(script):
    return [line for line in script.splitlines() if not line.startswith(("wait", "#"))]


def test_bad_messages_are_refused_and_change_nothing(url, tmp_path):
    bad = {
        "": "JSON object",
        "tap car": "JSON object",
        "[" * 999: "JSON object",
        "null": "JSON object",
        "{}": "JSON object",
        '{"do": 5}': "JSON object",
        '{"run": "tap car"}': "JSON object",
        '{"do": "tap car", "up": "ok"}': "JSON object",
        '{"do": "tap bote"}': "did you mean 'boat'",
        '{"do": "tap car\\npress ok"}': "one line",
        '{"do": "tap \\ud800"}': "one line",
        '{"do": ""}': "one line",
        '{"do": "wait 3600s"}': "one line",
        json.dumps({"do": f"screenshot {tmp_path}/x.png"}): "one line",
        '{"down": "red"}': "one of up, down",
        '{"script": "/etc/hostname"}': "one of step",
        " " * 2_000_000: "too large",
    }

    async def steps(tab):
        await tab.do(START)
        await tab.until(lambda state: state["game"])
        before = await tab.script()
        for message, reason in bad.items():
            await tab.socket.send_str(message)
            assert reason in await tab.refusal(), message[:50]
        await tab.socket.send_bytes(b"\xff")
        assert "JSON object" in await tab.refusal()
        for body, status, reason in (
            (b"\0\1", 400, "binary"),
            (b"choose settings sound help", 400, "the open menu has on, quiet, off"),
            (b"# nothing", 400, "no command"),
            (b"# Starts from: tapbank-00000000.flash\ntap car", 400, "--flash"),
            (b"#" * 1_000_000 * 6, 413, "5 MB"),
        ):
            response = await tab.http.post("/script", data=io.BytesIO(body))
            assert (response.status, reason in await response.text()) == (status, True)
        for path, status in {"/receipts?before=x": 400, "/page/..%2Ftable.py": 404, "/page/none.js": 404}.items():
            assert (await tab.http.get(path)).status == status
        assert inputs(await tab.script()) == inputs(before)

    in_tab(url, steps)
    assert not list(tmp_path.iterdir())


def test_a_held_button_repeats_and_a_lost_page_lets_go(url, tmp_path):
    async def hold(tab):
        await tab.do(START)
        await tab.socket.send_json({"down": "down"})
        await tab.until(lambda state: any("Undo" in line for line in state["screen"]["lines"]))
        first = tab.state["screen"]
        await tab.until(lambda state: state["screen"] != first)

    async def look(tab):
        await tab.until(lambda state: not state["bench"]["pressed"])
        return await tab.script()

    in_tab(url, hold)
    script = in_tab(url, look)
    assert "\nhold down " in script
    replay(script, tmp_path)


def test_days_of_waiting_in_a_script_can_be_paused(url):
    async def steps(tab):
        await tab.http.post("/script", data=b"wait 3600s\n" * 1000)
        await tab.socket.send_json({"script": "finish"})
        await tab.until(lambda state: state["bench"]["asleep"])
        await tab.socket.send_json({"script": "pause"})
        await tab.until(lambda state: not state["script"]["running"])
        assert tab.state["script"]["done"] < 1000

    in_tab(url, steps)


def test_a_blank_unit_on_another_board_says_how_to_replay_it(tmp_path):
    async def steps(tab):
        await tab.do("tap car; tap helicopter; press back; tap car; tap helicopter; press ok")
        await tab.until(lambda state: state["game"])
        script = await tab.script()
        await tab.http.post("/script", data=script)
        await tab.socket.send_json({"script": "finish"})
        await tab.until(lambda state: state["script"] and state["script"]["done"] == state["script"]["count"])
        assert not tab.state["script"]["failures"]
        return script

    with Served("--blank", "--board", "pico-w") as served:
        script = in_tab(served.url, steps)
    assert "tapbank run --board pico-w --blank" in script
    replay(script, tmp_path)


def test_a_flash_file_that_cannot_be_written_is_named_until_it_can(tmp_path):
    folder = tmp_path / "stick"
    folder.mkdir()

    async def steps(tab):
        folder.rename(tmp_path / "away")
        await tab.do(START)
        await tab.until(lambda state: state["game"] and "stick/flash: cannot write" in state["trouble"])
        folder.mkdir()
        await tab.until(lambda state: not state["trouble"])
        assert images.read(folder / "flash")

    with server.in_background(Table(Kit(), fresh_image(), folder / "flash")) as link:
        in_tab(link, steps)


@pytest.mark.parametrize("path", ["", "socket", "script"])
def test_foreign_hosts_and_origins_are_refused(url, path):
    own = url.rstrip("/")
    for host in ("example.test", "localhost.example.test", "localhost@example.test", "127.0.0.1:x"):
        assert fetch(url + path, Host=host) == (403, "Refused: the Host header does not name this machine.")
    for origin in ("http://example.test", "null", "http://127.0.0.1:1", f"{own}.example.test"):
        assert fetch(url + path, Origin=origin) == (403, "Refused: the Origin header names another site.")
    assert fetch(url + path, Origin=own)[0] != 403
    assert fetch(url + path, Host="localhost")[0] != 403


def test_beyond_loopback_everything_needs_the_token(monkeypatch):
    """The server listens on loopback, and is made to take that for an address which others can reach."""

    async def by_the_link(link, url):
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
            assert (await http.get(link)).status == 200
            async with http.ws_connect(f"{url}/socket") as socket:
                assert "box" in await socket.receive_json()

    assert not any(map(guard.is_loopback, ("0.0.0.0", "::", "192.0.2.7")))
    monkeypatch.setattr(guard, "is_loopback", lambda host: False)
    with server.in_background(Table(Kit(), fresh_image())) as link:
        url, token = link.split("/?token=")
        assert url.startswith("http://127.0.0.1:") and len(token) > 20
        for path in ("/", "/?token=", "/?token=%C3%A6", "/socket", "/script", "/start", "/page/main.js"):
            status, text = fetch(url + path)
            assert status == 403 and "token" in text
        assert fetch(link, Host="example.test")[0] == 403
        asyncio.run(by_the_link(link, url))


def test_all_addresses_get_a_link_each_and_the_first_works_here(monkeypatch):
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ("192.0.2.7", ("::1", 0, 0), "127.0.0.1")])
    monkeypatch.setattr(server.ifaddr, "get_adapters", lambda: [adapter])
    assert server._links("0.0.0.0", 80, "t") == ["http://127.0.0.1:80/?token=t", "http://192.0.2.7:80/?token=t"]


def test_a_busy_port_and_a_wrong_flash_file_are_named(tmp_path):
    with server.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        done = tapbank("web", "--no-open", "--port", port, "--flash", tmp_path / "flash")
    assert done.returncode == 2 and f"Port {port} is in use" in done.stderr
    assert not (tmp_path / "flash").exists()
    (tmp_path / "notes").write_text("dear diary")
    done = tapbank("web", "--no-open", "--port", 0, "--flash", tmp_path / "notes")
    assert done.returncode == 2 and "not a flash image" in done.stderr
    assert (tmp_path / "notes").read_text() == "dear diary"
