"""Files that are downloaded once, checked, and kept in the cache."""

import contextlib
import hashlib
import http.client
import ssl
import urllib.error
import urllib.request
from collections.abc import Callable

from tapbank import VERSION
from tapbank.host_sim import paths
from tapbank.host_sim.errors import UserError, write_whole

_TIMEOUT_S = 20


class Unreachable(UserError):
    """The server gave no file at all, as opposed to a wrong file."""


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _trust() -> ssl.SSLContext:
    """Trusts the system's root certificates and Mozilla's, since python.org's Python finds none on macOS."""
    import certifi  # The site lacks it, and downloads nothing.

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def get(url: str, limit: int) -> bytes:
    try:
        request = urllib.request.Request(url, headers={"User-Agent": f"tapbank/{VERSION}"})
        with urllib.request.urlopen(request, timeout=_TIMEOUT_S, context=_trust()) as response:
            data: bytes = response.read(limit + 1)
    except urllib.error.HTTPError as error:
        raise Unreachable(f"cannot download {url}: the server answers {error.code} {error.reason}.") from error
    except (OSError, ValueError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        if isinstance(reason, ssl.SSLCertVerificationError):
            raise Unreachable(
                f"cannot download {url}: its certificate is not trusted ({reason.verify_message}). "
                "Behind a proxy, SSL_CERT_FILE can name the proxy's."
            ) from error
        raise Unreachable(f"cannot download {url}: {reason}. Are you offline?") from error
    if len(data) > limit:
        raise UserError(f"{url}: too large: it may be {limit / 1e6:.3g} MB at most")
    return data


def cached(name: str, fetch: Callable[[], bytes], check: Callable[[bytes], object]) -> bytes:
    """Returns a file from the cache, or else fetches it.

    `check` raises UserError for a wrong file, which is fetched again if it was cached, and is not kept if it is new.
    """
    with contextlib.suppress(OSError, UserError):
        check(data := (paths.cache() / name).read_bytes())
        return data
    check(data := fetch())
    with contextlib.suppress(OSError, UserError):  # a read-only cache only costs another download
        write_whole(paths.cache() / name, data)
    return data
