"""Listening, and the links that lead to the table."""

import asyncio
import contextlib
import errno
import os
import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future

import ifaddr
from aiohttp import web

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.web import guard
from tapbank.host_sim.web.routes import Routes
from tapbank.host_sim.web.sources import Source


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise UserError(f"Port {port} is in use, perhaps by another tapbank web. Choose one with --port.") from None
        if number == errno.EACCES:
            raise UserError(f"Port {port}: {os.strerror(number)}. Choose one above 1023 with --port.") from None
        raise UserError(f"--host {host}: not an address of this machine. 0.0.0.0 means all of them.") from None


def _links(host: str, port: int, token: str) -> list[str]:
    hosts = [host]
    if host == "0.0.0.0":
        addresses = [address.ip for adapter in ifaddr.get_adapters() for address in adapter.ips]
        hosts = ["127.0.0.1", *(ip for ip in addresses if isinstance(ip, str) and not guard.is_loopback(ip))]
    elif host == "::":
        hosts = ["::1", socket.gethostname()]
    query = f"?token={token}" if token else ""
    return [f"http://{f'[{name}]' if ':' in name else name}:{port}/{query}" for name in hosts]


async def serve(table: Source, listener: socket.socket, host: str, ready: Callable[[list[str]], object]) -> None:
    """Serves until the table is closed or the task is cancelled.

    `ready` gets the links, of which the first works on this computer.
    """
    loop = asyncio.get_running_loop()
    address, port = listener.getsockname()[:2]
    token = "" if guard.is_loopback(address) else secrets.token_urlsafe(16)
    routes = Routes(table)

    def publish(part: str, value: object) -> None:
        loop.call_soon_threadsafe(routes.publish, part, value)

    table.publish = publish
    runner = web.AppRunner(routes.app(host, token), access_log=None, shutdown_timeout=1)
    await runner.setup()
    playing = loop.run_in_executor(None, table.run)
    try:
        await web.SockSite(runner, listener).start()
        ready(_links(host, port, token))
        await asyncio.shield(playing)
    finally:
        table.close()
        await runner.cleanup()
        await playing


@contextlib.contextmanager
def in_background(table: Source) -> Iterator[str]:
    """Serves on a free port of loopback, and gives the link."""
    links: Future[list[str]] = Future()
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=asyncio.run, args=[serve(table, listener, "127.0.0.1", links.set_result)])
        thread.start()
        try:
            yield links.result(timeout=60)[0]
        finally:
            table.close()
            thread.join()
