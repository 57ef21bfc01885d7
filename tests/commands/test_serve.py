import socket
import subprocess
import sys
import time

import httpx
from harness import CHECKOUT


def wait_for(url, text):
    for _ in range(600):
        try:
            if text in httpx.get(url).text:
                return True
        except httpx.TransportError:
            pass
        time.sleep(0.1)
    return False


def test_serve_shows_findings_and_recovers(root):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    root.write(
        "mkdocs.yml", root.read("mkdocs.yml") + "site_url: https://example.org/sub/\ndev_addr: 0.0.0.0:1\n"
    )
    url, stun = f"http://127.0.0.1:{port}/counters/stun/", "content/counters/stun.md"
    command = [sys.executable, CHECKOUT / "build_site.py", "serve", "--port", str(port)]
    with subprocess.Popen(command, cwd=root.path, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert wait_for(url, "Skips one untap")
            root.edit(stun, "[[shield]]", "[[<b>nothing]]")
            assert wait_for(url, "no counter or mechanic is called “&lt;b&gt;nothing”")
            root.edit(stun, "[[<b>nothing]]", "mended")
            assert wait_for(url, "Compare mended")
            root.write("mkdocs.yml", "site_name: [\n")
            assert wait_for(url, "error[bad-yaml]")
            root.write("mkdocs.yml", "site_name: Renamed\n")
            assert wait_for(url, "Renamed is unofficial")
        finally:
            server.terminate()
        assert f"Serving on http://127.0.0.1:{port}/" in server.stderr.read()


def test_a_busy_port_is_named(root):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = root.run("serve", "--port", busy.getsockname()[1])
    assert result.status == 1 and "--port" in result.out
