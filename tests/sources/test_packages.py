import base64
import datetime
import hashlib
import os
from pathlib import Path

import pytest

from grader.sources import GoneError, LimitError, Limits, PassingError, SourceError, current_commit, parse_target
from tests.support.snapshots import read_target, tarred, zipped
from tests.support.web_server import Reply, serving

RELEASES = {
    "my_bot-1.0.tar.gz": ("2024-01-01", tarred({"my_bot-1.0/setup.py": "raise SystemExit", "my_bot-1.0/a.py": "1.0"})),
    "my_bot-1.10.tar.gz": ("2024-05-01", tarred({"my_bot-1.10/a.py": "source"})),
    "my_bot-1.10-py3-none-any.whl": ("2024-05-01", zipped({"a.py": "1.10"})),
    "my_bot-1.11-py3-none-any.whl": ("2024-06-01", zipped({"a.py": "yanked"})),
    "my_bot-2.0rc1-py3-none-any.whl": ("2024-07-01", zipped({"a.py": "early"})),
}


@pytest.fixture(autouse=True)
def no_configured_index(monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith(("PIP_", "UV_", "NPM_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("NPM_CONFIG_GLOBALCONFIG", os.devnull)


def index(request):
    folder, _, name = request.path.rpartition("/")
    files = [
        {
            "url": f"../../files/{filename}",
            "hashes": {"sha256": hashlib.sha256(data).hexdigest()},
            "upload-time": f"{day}T10:00:00Z",
            "yanked": "1.11" in filename,
        }
        for filename, (day, data) in RELEASES.items()
    ]
    if folder == "/json/my-bot":
        return Reply({"files": files})
    if folder == "/html/my-bot":
        return Reply("".join(f'<a href="{file["url"]}" {"data-yanked" * file["yanked"]}>x</a>' for file in files))
    return Reply(RELEASES[name][1]) if name in RELEASES else Reply(status=404)


@pytest.mark.parametrize("flavour", ["json", "html"])
def test_the_release_that_pip_would_choose(flavour, monkeypatch):
    with serving(index) as server:
        monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}/{flavour}")
        assert current_commit(parse_target("pypi:My.Bot")) == "1.10"
        assert len(server.requests) == 1
        assert read_target("pypi:my_bot").files == {"a.py": "1.10"}
        assert read_target("pypi:my-bot==1.11").files == {"a.py": "yanked"}
        assert read_target("pypi:my-bot==1.0.0").files == {"a.py": "1.0", "setup.py": "raise SystemExit"}
        with pytest.raises(SourceError, match="no version 3"):
            read_target("pypi:my-bot==3")
        with pytest.raises(GoneError, match="no such package"):
            read_target("pypi:other")


def test_pips_file_names_the_index_and_its_login(monkeypatch, tmp_path):
    with serving(index) as server:
        login = server.url.replace("//", "//me:hunter%402@")
        (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = {login}/json\nextra-index-url =\nfind-links =\n")
        monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
        seen = read_target("pypi:my-bot", as_of=datetime.date(2024, 5, 1))
        with pytest.raises(GoneError) as raised:
            read_target("pypi:other")
    assert (seen.commit, seen.date) == ("1.0", "2024-01-01")
    assert {request.headers["Authorization"] for request in server.requests} == {"Basic bWU6aHVudGVyQDI="}
    assert "hunter" not in raised.value.message


def test_a_folder_of_wheels(monkeypatch, make_folder):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(make_folder({name: data for name, (_, data) in RELEASES.items()})))
    assert read_target("pypi:my-bot==1.10").files == {"a.py": "1.10"}


@pytest.mark.parametrize(
    ("reply", "fault", "cause"),
    [
        (Reply('<a href="my_bot-1.zip#sha256=00">'), SourceError, "checksum"),
        (Reply('<a href="file:///missing/my_bot-1.zip">'), SourceError, "not a web address"),
        (Reply({"files": 3}), SourceError, "not a list of releases"),
        (Reply(status=503), PassingError, "503"),
        (Reply("<a", headers={"Content-Length": 99}), PassingError, "cut short"),
    ],
)
def test_a_faulty_index(reply, fault, cause, monkeypatch):
    with serving(lambda _: reply) as server, pytest.raises(fault, match=cause):
        monkeypatch.setenv("PIP_INDEX_URL", server.url)
        read_target("pypi:my-bot")


def test_an_archives_url_and_the_download_limit():
    with serving(index) as server:
        url = f"{server.url}/files/my_bot-1.10.tar.gz"
        assert read_target(url).files == {"a.py": "source"}
        with pytest.raises(LimitError, match="download is larger"):
            read_target(url, limits=Limits(download_bytes=50))


def test_npm_sends_its_token_to_the_registry_only(monkeypatch):
    tarball = tarred({"package/dist/index.js": "run()", "package/package.json": "{}"})
    integrity = "sha512-" + base64.b64encode(hashlib.sha512(tarball).digest()).decode()

    def registry(request):
        if request.path != "/npm/@acme%2Fbot":
            return Reply(status=302, headers={"Location": f"{storage.url}/bot.tgz"})
        dist = {"dist": {"tarball": f"{server.url}/bot.tgz", "integrity": integrity}}
        times = {"1.9.0": "2024-01-01T00:00:00Z", "1.10.0": "2024-02-01T00:00:00Z", "2.0.0": "2024-03-01T00:00:00Z"}
        return Reply({"versions": dict.fromkeys(times, dist), "time": times, "dist-tags": {"latest": "2.0.0"}})

    with serving(lambda _: Reply(tarball)) as storage, serving(registry) as server:
        monkeypatch.setenv("NPM_TOKEN", "hunter2")
        npmrc = f"@acme:registry={server.url}/npm\n{server.url.removeprefix('http:')}/:_authToken=${{NPM_TOKEN}}\n"
        (Path.home() / ".npmrc").write_text(npmrc)
        seen = read_target("npm:@acme/bot")
        assert read_target("npm:@acme/bot", as_of=datetime.date(2024, 3, 1)).commit == "1.10.0"
    assert (seen.commit, seen.date, seen.files["dist/index.js"]) == ("2.0.0", "2024-03-01", "run()")
    assert {request.headers["Authorization"] for request in server.requests} == {"Bearer hunter2"}
    assert {request.headers["Authorization"] for request in storage.requests} == {None}
