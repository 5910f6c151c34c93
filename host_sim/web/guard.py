"""Who may reach the table: our own page, under one of this machine's own names, with the token if there is one."""

import ipaddress
import re
import secrets
import socket

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from tapbank.marks import translatable

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_COOKIE_LIFE_S = 7 * 86400
_NO_TOKEN_TEXT = translatable("Refused: this table needs its token. Open the link that tapbank web printed.")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


async def add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def guard(host: str, token: str) -> Middleware:
    """Returns the middleware that refuses other callers. `host` is the address that the server listens on."""
    names = _LOOPBACK | {host.lower()}
    if not is_loopback(host):
        own = socket.gethostname().lower()
        names |= {own, own.partition(".")[0] + ".local"}

    def is_token(given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), token.encode())

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        address, port = (request.get_extra_info("sockname") or ("", 0))[:2]
        asked = request.headers.get("Host", "").lower()
        found = _HOST.fullmatch(asked)
        if not found or (found[1] or found[2]) not in names | {address}:
            raise web.HTTPForbidden(text="Refused: the Host header does not name this machine.")
        if request.headers.get("Origin", f"http://{asked}").lower() != f"http://{asked}":
            raise web.HTTPForbidden(text="Refused: the Origin header names another site.")
        cookie = f"tapbank-{port}"
        if token and not is_token(request.query.get("token", request.cookies.get(cookie, ""))):
            raise web.HTTPForbidden(text=_NO_TOKEN_TEXT)
        response = await handler(request)
        if token and "token" in request.query and not response.prepared:
            response.set_cookie(cookie, token, httponly=True, samesite="Strict", max_age=_COOKIE_LIFE_S)
        return response

    return check
