"""The page's files, its socket, and its uploads and downloads."""

import asyncio
import contextlib
from collections.abc import Callable
from pathlib import PurePath
from typing import Any, TypeVar

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp.typedefs import Handler

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.language import Saying, translated
from tapbank.host_sim.web import box, errands, guard, messages, page_files, summary
from tapbank.host_sim.web.dealer import PASSING, gather
from tapbank.host_sim.web.sources import Source
from tapbank.host_sim.web.table import Table

T = TypeVar("T")

_LARGEST_FRAME = 2**23  # past this the socket is closed with code 1009, "message too big"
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
        gather(self._unsent, part, value)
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
        self._files = page_files.by_name()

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
            middlewares=[guard.guard(host, token), self._refusals], client_max_size=errands.LARGEST_UPLOAD + 1
        )
        app.on_response_prepare.append(guard.add_headers)
        app.on_shutdown.append(self._close_tabs)
        app.router.add_get("/", self._index)
        app.router.add_get("/page/{name}", self._file)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/game.json", self._summary)
        app.router.add_get("/receipts", self._receipts)
        app.router.add_get(f"/{{errand:{'|'.join(errands.DOWNLOADS)}}}", self._download)
        app.router.add_post(f"/{{errand:{'|'.join(errands.UPLOADS)}}}", self._upload)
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
        page = self._files["index.html"].decode()
        page = page.replace(_NO_SCRIPT, self._translated(_NO_SCRIPT))
        page = page.replace('<html lang="en">', f'<html lang="{self._latest.get("language", "en")}">')
        return web.Response(text=page, content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in self._files:
            raise web.HTTPNotFound
        kind = page_files.TYPES[PurePath(name).suffix]
        return web.Response(body=self._files[name], content_type=kind, charset="utf-8")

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
        earlier = self._source.earlier_receipts
        return web.json_response(await self._ask(lambda: errands.receipts(earlier, request.query)))

    async def _download(self, request: web.Request) -> web.Response:
        table, errand = self._table, errands.DOWNLOADS[request.match_info["errand"]]
        download = await self._ask(lambda: errand(table))
        headers = {"Content-Disposition": f'attachment; filename="{download.name}"'}
        return web.Response(body=download.data, content_type="application/octet-stream", headers=headers)

    async def _upload(self, request: web.Request) -> web.Response:
        table, errand = self._table, errands.UPLOADS[request.match_info["errand"]]
        name = errands.file_name(request.query)
        try:
            data = await request.read()
        except web.HTTPRequestEntityTooLarge:
            return web.Response(status=413, text=self._translated(errands.too_large(name)))
        await self._ask(lambda: errand(table, name, data))
        return web.Response(status=204)
