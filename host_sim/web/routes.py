"""The page's files, its socket, and its uploads and downloads."""

import asyncio
import contextlib
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.money import panel as money_panel
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.language import Saying, translated
from tapbank.host_sim.script import open_menu, parser
from tapbank.host_sim.web import box, guard, messages, summary
from tapbank.host_sim.web.dealer import PASSING
from tapbank.host_sim.web.recording import Download
from tapbank.host_sim.web.sources import Source
from tapbank.host_sim.web.table import Table

T = TypeVar("T")

_PAGE = Path(__file__).with_name("page")
_GAME_FOLDERS = (money_panel.FOLDER, *(game.page.FOLDER for game in GAMES.values()))
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_LARGEST_FRAME = 2**23  # past this the socket is closed with code 1009, "message too big"
_MOST_TONES = 64
_NO_SCRIPT = Saying("This page needs JavaScript.")


class _OnlyWatching(UserError):
    pass


class _Tab:
    """Only the latest of each part waits to be sent, so a slow tab holds nobody up."""

    def __init__(self, socket: web.WebSocketResponse, parts: dict[str, Any]) -> None:
        self.socket = socket
        self._unsent = parts
        self._news = asyncio.Event()
        self._news.set()

    def tell(self, part: str, value: Any) -> None:
        self._unsent[part] = (self._unsent.get(part, []) + value)[-_MOST_TONES:] if part == "tones" else value
        self._news.set()

    async def keep_sending(self) -> None:
        with contextlib.suppress(ConnectionError):
            while await self._news.wait():
                self._news.clear()
                parts, self._unsent = self._unsent, {}
                await self.socket.send_json(parts)


class Routes:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._tabs: set[_Tab] = set()
        self._latest: dict[str, Any] = {"box": box.contents()}
        folders = (_PAGE, *_GAME_FOLDERS)
        self._files = {path.name: path for folder in folders for path in folder.iterdir() if path.suffix in _TYPES}

    @property
    def _table(self) -> Table:
        """Returns the simulated table. Every input and script comes this way, so none reaches a real unit."""
        if not isinstance(self._source, Table):
            raise _OnlyWatching(Saying("This page only watches a real unit. Play on the unit itself."))
        return self._source

    def _translated(self, message: object) -> str:
        return translated(message, self._latest.get("language", "en"))

    @web.middleware
    async def _refusals(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except _OnlyWatching as error:
            raise web.HTTPForbidden(text=self._translated(error)) from None
        except UserError as error:
            raise web.HTTPBadRequest(text=self._translated(error)) from None

    def app(self, host: str, token: str) -> web.Application:
        app = web.Application(
            middlewares=[guard.guard(host, token), self._refusals], client_max_size=parser.LARGEST_SCRIPT + 1
        )
        app.on_response_prepare.append(guard.add_headers)
        app.on_shutdown.append(self._close_tabs)
        app.router.add_get("/", self._index)
        app.router.add_get("/page/games.js", self._games)
        app.router.add_get("/page/games.css", self._game_styles)
        app.router.add_get("/page/{name}", self._file)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/game.json", self._summary)
        app.router.add_get("/receipts", self._receipts)
        app.router.add_get("/script", self._save_script)
        app.router.add_post("/script", self._open_script)
        app.router.add_get("/start", self._starting_flash)
        return app

    def publish(self, part: str, value: Any) -> None:
        if part not in PASSING:
            self._latest[part] = value
        for tab in self._tabs:
            tab.tell(part, value)

    async def _close_tabs(self, _app: web.Application) -> None:
        await asyncio.gather(*(tab.socket.close(code=WSCloseCode.GOING_AWAY) for tab in self._tabs))

    async def _ask(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._source.ask(job))

    async def _index(self, _request: web.Request) -> web.Response:
        """Serves the page. The page translates itself, except for what it says when there is no JavaScript."""
        page = self._files["index.html"].read_text(encoding="utf-8")
        page = page.replace(_NO_SCRIPT, self._translated(_NO_SCRIPT))
        page = page.replace('<html lang="en">', f'<html lang="{self._latest.get("language", "en")}">')
        return web.Response(text=page, content_type=_TYPES[".html"])

    async def _file(self, request: web.Request) -> web.Response:
        path = self._files.get(request.match_info["name"])
        if path is None:
            raise web.HTTPNotFound
        return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")

    async def _games(self, _request: web.Request) -> web.Response:
        """Serves a module that exports each game's part of the page."""
        lines = [f'export * as {name} from "./{game.page.FOLDER.parent.name}.js";\n' for name, game in GAMES.items()]
        return web.Response(text="".join(lines), content_type=_TYPES[".js"])

    async def _game_styles(self, _request: web.Request) -> web.Response:
        paths = (folder / f"{folder.parent.name}.css" for folder in _GAME_FOLDERS)
        styles = b"".join(path.read_bytes() for path in paths if path.exists())
        return web.Response(body=styles, content_type=_TYPES[".css"], charset="utf-8")

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=10, max_msg_size=_LARGEST_FRAME, compress=False, timeout=1)
        await socket.prepare(request)
        tab = _Tab(socket, dict(self._latest))
        self._tabs.add(tab)
        self._source.set_watched(True)
        sender = asyncio.create_task(tab.keep_sending())
        held = ""
        try:
            async for received in socket:
                if received.type is WSMsgType.ERROR:
                    break
                try:
                    self._table.send(message := messages.read(received.data))
                    held = message.word if message.kind == "down" else ""
                except UserError as error:
                    await socket.send_json({"refused": self._translated(error)})
        except ConnectionError:
            pass
        finally:
            sender.cancel()
            self._tabs.remove(tab)
            self._source.set_watched(bool(self._tabs))
            if held:
                with contextlib.suppress(UserError):  # a full inbox has ended the hold already
                    self._table.send(messages.Message("up", held))
        return socket

    async def _summary(self, _request: web.Request) -> web.Response:
        await self._ask(lambda: None)  # The reply must follow the first look at the unit, and every input so far.
        return web.json_response(summary.of(self._latest))

    async def _receipts(self, request: web.Request) -> web.Response:
        before = request.query.get("before", "")
        if not re.fullmatch("[0-9]{1,9}", before):
            raise UserError("'before' must be a receipt's number.")
        return web.json_response(await self._ask(lambda: self._source.earlier_receipts(int(before))))

    async def _save_script(self, _request: web.Request) -> web.Response:
        return _attachment(await self._ask(self._table.script))

    async def _starting_flash(self, _request: web.Request) -> web.Response:
        return _attachment(await self._ask(self._table.starting_flash))

    async def _open_script(self, request: web.Request) -> web.Response:
        table = self._table
        name = request.query.get("name", "script")[:80]  # The name is only ever shown.
        try:
            source = await request.read()
        except web.HTTPRequestEntityTooLarge:
            return web.Response(status=413, text=self._translated(parser.too_large(name)))
        try:
            lines = await asyncio.to_thread(parser.parse, source, name)
        except parser.BadScript as error:
            raise await asyncio.to_thread(open_menu.explained, error, lambda: table.spare_unit(source)) from None
        if not lines:
            raise UserError(Saying("{0}: there is no command in it", name))
        await self._ask(lambda: table.open_script(name, source, lines))
        return web.Response(status=204)


def _attachment(download: Download) -> web.Response:
    disposition = f'attachment; filename="{download.name}"'
    return web.Response(
        body=download.data, content_type="application/octet-stream", headers={"Content-Disposition": disposition}
    )
