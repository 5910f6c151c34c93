"""Downloads over HTTPS, and programs from conda-forge."""

import ssl
import subprocess
import threading

import certifi
import loopback
import pytest
import trustme

from tapbank.host_sim import conda_forge, downloads
from tapbank.host_sim.errors import UserError

empty_cache = loopback.empty_cache


@pytest.mark.parametrize("known_to", ["certifi", "the system", "neither"])
def test_a_python_with_no_root_certificates_uses_certifis(tmp_path, monkeypatch, known_to):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(root := str(tmp_path / "root.pem"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_FILE", root if known_to == "the system" else str(tmp_path / "none"))
    if known_to == "certifi":
        monkeypatch.setattr(certifi, "where", lambda: root)
    with loopback.Web() as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.pages["/file"] = b"image"
        threading.Thread(target=server.handle_request, daemon=True).start()
        url = f"https://127.0.0.1:{server.server_port}/file"
        if known_to == "neither":
            with pytest.raises(UserError, match="its certificate is not trusted") as refusal:
                downloads.get(url, 100)
            assert "offline" not in str(refusal.value)
        else:
            assert downloads.get(url, 100) == b"image"


def test_a_cached_program_counts_only_if_its_version_is_wanted(empty_cache, monkeypatch):
    for name in ("tool/bin/tool", "tool/conda-meta/tool-1.30.0-h1.json"):
        (empty_cache / name).parent.mkdir(parents=True)
        (empty_cache / name).touch()

    def offline(command, **_):
        return subprocess.CompletedProcess(command, 1, "", f"cannot find {command[-1]}")

    monkeypatch.setattr(subprocess, "run", offline)
    assert conda_forge.program("tool", ["1.29", "1.30"]) == empty_cache / "tool/bin/tool"
    with pytest.raises(UserError, match=r"cannot install tool from conda-forge: cannot find tool 1\.3\.\*\|1\.29\.\*"):
        conda_forge.program("tool", ["1.3", "1.29"])
    assert [path.name for path in empty_cache.iterdir()] == ["tool"]
