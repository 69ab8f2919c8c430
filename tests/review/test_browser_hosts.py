"""Real Chromium with a repository from a git host, and with the server behind a real TLS proxy."""

import shutil
import socket
import subprocess
import time
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.review.applications import APP, APPLICATION, disputed
from tests.review.browsing import press
from tests.review.results import add, grade
from tests.support.git_server import GitServer

pytestmark = pytest.mark.slow

NGINX = """
daemon off;
master_process off;
user root root;  # ignored unless root runs the tests
pid nginx.pid;
events {{}}
http {{
    access_log off;
    {temporary_folders}
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        location / {{ proxy_pass {upstream}; {headers} }}
    }}
}}
"""


@pytest.mark.parametrize(
    ("host", "between"), [("github.com", "blob"), ("gitlab.com", "-/blob"), ("codeberg.org", "src/commit")]
)
def test_a_link_opens_the_graded_line_on_its_host(serve, visit, make_repository, tmp_path, monkeypatch, host, between):
    repository = make_repository(APPLICATION, name="bot")
    commit = repository.commit({"app.py": None, "my app#1.py": APP})
    with GitServer(tmp_path) as git:
        # Git goes to the loopback server in the host's place.
        monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
        monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{git.url('')}.insteadOf")
        monkeypatch.setenv("GIT_CONFIG_VALUE_0", f"https://{host}/acme/")
        disputed(f"https://{host}/acme/bot")
        repository.commit({"limits.py": "ROUNDS = 99\n"})
        page = visit(serve())
        press(page, "Enter")
        on_host = f"https://{host}/acme/bot/{between}/{commit}"
        expect(page.locator("[data-key=o]")).to_have_attribute("href", f"{on_host}/my%20app%231.py#L6")
        expect(page.locator("[data-key=o]")).to_have_attribute("rel", "noreferrer")

        page.keyboard.type("nhalf a thought\n")
        page.locator(".cited a", has_text="ROUNDS").first.click()
        expect(page.locator(".cited")).to_contain_text("ROUNDS = 12")
        expect(page.locator("[data-key=o]")).to_have_attribute("href", f"{on_host}/limits.py#L1")
    page.keyboard.type("/unrelated")
    press(page, "Enter")
    page.keyboard.press("j")
    press(page, "Enter")
    expect(page.locator(".line:target")).to_contain_text("return unrelated")
    press(page, "e")
    expect(page.locator("main")).to_contain_text("max_round=ROUNDS")
    press(page, "b")
    expect(page.locator("[name=note]")).to_have_value("half a thought")


@pytest.fixture
def tls_proxy(tmp_path):
    """Starts nginx with a certificate of its own, on the loopback interface."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "this test needs nginx on PATH"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=review.test -keyout key.pem -out certificate.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    processes = []

    def start(port, upstream, headers):
        folders = " ".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        settings = NGINX.format(port=port, upstream=upstream, headers=headers, temporary_folders=folders)
        (tmp_path / "nginx.conf").write_text(settings)
        processes.append(subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]))
        while processes[-1].poll() is None:
            with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                return
            time.sleep(0.02)
        pytest.fail("nginx did not start")

    yield start
    for process in processes:
        process.terminate()
        process.wait()


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [each.getsockname()[1] for each in sockets]
    for each in sockets:
        each.close()
    return ports


@pytest.mark.parametrize("headers", ["", "proxy_set_header Host $host;", "proxy_set_header Host $http_host;"])
def test_a_team_reviews_through_a_tls_proxy(serve, visit, tls_proxy, db, headers):
    add(db, "one"), add(db, "two")
    outer, inner = free_ports(2)
    public = f"https://review.localhost:{outer}"  # a browser resolves such a name to the loopback interface itself
    server = serve("--public-url", public, "--port", str(inner), reviewers=("ann", "bob"))
    tls_proxy(outer, f"http://127.0.0.1:{inner}", headers)
    page = visit(server, ignore_https_errors=True)
    for key in ("Enter", "2", "u", "3"):
        press(page, key)
        assert page.url.startswith(public)
    assert "token" not in page.url
    assert grade(db, "one") == ("higher", "reviewed")
    assert {(cookie["secure"], cookie["httpOnly"]) for cookie in page.context.cookies()} == {(True, True)}
    page.context.clear_cookies()
    assert page.reload().status == 401
