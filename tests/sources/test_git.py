import datetime
import os
import random
import subprocess
import threading

import pytest

from grader.sources import GoneError, LimitError, Limits, PassingError, SourceError, current_commit, parse_target
from tests.support.snapshots import read_target
from tests.support.web_server import Reply, serving


@pytest.fixture
def history(make_repository):
    repository = make_repository({"app/a.py": "one", "uv.lock": ""}, date="2024-01-10")
    repository.first = repository.git("rev-parse", "HEAD")
    repository.git("tag", "--annotate", "--message", "One", "v1")
    repository.git("branch", "feature/x")
    repository.second = repository.commit({"app/a.py": "two"}, date="2024-06-10")
    return repository


def test_a_remote_at_each_kind_of_ref(history, tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    seen = read_target(f"{history.url}#app", scratch=scratch)
    assert (seen.files, seen.subfolder) == ({"app/a.py": "two", "uv.lock": ""}, "app")
    assert (seen.commit, seen.date) == (history.second, "2024-06-10")
    assert current_commit(parse_target(history.url)) == history.second
    for ref in ("v1", "feature/x", history.first, history.first[:8]):
        seen = read_target(f"{history.url}@{ref}", scratch=scratch)
        assert (seen.commit, seen.files["app/a.py"]) == (history.first, "one")
        assert current_commit(parse_target(f"{history.url}@{ref}")) == (None if len(ref) == 8 else history.first)
    assert not list(scratch.iterdir())


def test_a_browser_link_to_a_branch_with_a_slash(history, monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
    monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.{history.url}.insteadOf")
    monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/acme/bot")
    link = "https://github.com/acme/bot/tree/feature/x/app"
    seen = read_target(link)
    assert (seen.commit, seen.subfolder) == (history.first, "app")
    assert seen.web_url == f"https://github.com/acme/bot/blob/{history.first}"
    assert current_commit(parse_target(link)) == history.first
    assert parse_target(link).pinned(seen.commit, seen.subfolder) == f"https://github.com/acme/bot@{history.first}#app"


@pytest.mark.parametrize("server", ["filters", "plain", "local"])
def test_as_of_takes_the_last_commit_before_the_day(history, server):
    history.git("config", "uploadpack.allowFilter", str(server == "filters"))
    target = history.path if server == "local" else history.url
    assert read_target(target, as_of=datetime.date(2024, 6, 10)).files["app/a.py"] == "one"
    assert read_target(target, as_of=datetime.date(2024, 6, 11)).files["app/a.py"] == "two"
    with pytest.raises(SourceError, match="no commit before 2024-01-10"):
        read_target(target, as_of=datetime.date(2024, 1, 10))


def test_a_local_folder_at_another_ref(history):
    (history.path / "app/a.py").write_text("edited")
    assert read_target(history.path / "app").files["app/a.py"] == "edited"
    seen = read_target(parse_target(str(history.path / "app")).at("HEAD~1").text)
    assert (seen.files["app/a.py"], seen.subfolder, seen.date) == ("one", "app", "2024-01-10")


def test_a_sha256_repository(make_repository, monkeypatch):
    monkeypatch.setenv("GIT_DEFAULT_HASH", "sha256")
    repository = make_repository({"a.py": "x"})
    monkeypatch.delenv("GIT_DEFAULT_HASH")
    for target in (repository.url, f"{repository.path}@main", repository.path):
        assert (read_target(target).files, len(read_target(target).commit)) == ({"a.py": "x"}, 64)


def test_mistakes_are_named(history, tmp_path):
    for target in (f"{history.url}@nope", f"{history.path}@nope", f"{history.url}@{'1' * 40}"):
        with pytest.raises(SourceError, match="no branch, tag or commit"):
            read_target(target)
    with pytest.raises(SourceError, match='no source files at "nope"'):
        read_target(f"{history.url}#nope")
    with pytest.raises(GoneError):
        read_target((tmp_path / "missing").as_uri())
    history.git("init", "--quiet", "../empty")
    with pytest.raises(SourceError, match="it is empty"):
        read_target((tmp_path / "empty").as_uri())


@pytest.mark.parametrize(
    ("status", "fault"),
    [(401, GoneError), (403, GoneError), (404, GoneError), (429, PassingError), (503, PassingError)],
)
def test_faults_are_told_apart_with_no_prompt(status, fault, tmp_path, monkeypatch):
    (prompt := tmp_path / "prompt").write_text(f"#!/bin/sh\ntouch {tmp_path}/prompted\n")
    prompt.chmod(0o755)
    monkeypatch.setenv("GIT_ASKPASS", str(prompt))
    with serving(lambda _: Reply(status=status, headers={"WWW-Authenticate": "Basic"})) as server:
        for login in ("", "hunter2@", "me:hunter2@"):
            with pytest.raises(fault) as raised:
                current_commit(parse_target(server.url.replace("//", f"//{login}") + "/a/b"))
            assert "hunter2" not in raised.value.message
    assert not (tmp_path / "prompted").exists()


def test_a_server_without_git_is_fetched_whole(history):
    history.git("update-server-info")

    def files(request):
        path = history.path / ".git" / request.path.removeprefix("/a/b/")
        return Reply(path.read_bytes()) if path.is_file() else Reply(status=404)

    with serving(files) as server:
        assert read_target(f"{server.url}/a/b").commit == history.second


def test_time_and_download_limits(make_repository):
    released = threading.Event()
    with serving(lambda _: Reply(released.wait(30))) as server, pytest.raises(LimitError, match=r"longer than 0\.3 s"):
        read_target(f"{server.url}/a/b", limits=Limits(seconds=0.3))
    released.set()
    repository = make_repository({"data.bin": random.Random(0).randbytes(300_000)})
    with pytest.raises(LimitError, match="download is larger"):
        read_target(repository.url, limits=Limits(download_bytes=200_000))


def test_nothing_of_the_repository_is_obeyed(history, tmp_path, monkeypatch):
    history.commit({".gitattributes": "* export-ignore filter=x diff=x\n", ".gitignore": "*"})
    history.git("replace", history.git("rev-parse", "HEAD:app/a.py"), history.git("rev-parse", "v1:app/a.py"))
    run = f"touch {tmp_path}/ran"
    for key in (
        "core.fsmonitor",
        "core.sshCommand",
        "filter.x.smudge",
        "diff.x.textconv",
        "uploadpack.packObjectsHook",
    ):
        history.git("config", key, run)
    history.git("config", "url.ssh://127.0.0.1/.insteadOf", "file:///")
    monkeypatch.chdir(history.path)
    monkeypatch.setenv("GIT_DIR", str(history.path / ".git"))
    for target in (history.url, history.path, f"{history.path}@main"):
        assert read_target(target).files["app/a.py"] == "two"
    assert current_commit(parse_target(history.url))
    assert not (tmp_path / "ran").exists()


def test_a_missing_object_starts_no_fetch(history, tmp_path):
    blob = history.git("rev-parse", "HEAD:app/a.py")
    (history.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    settings = {"promisor": "true", "url": history.url, "uploadpack": f"touch {tmp_path}/ran; false"}
    for key, value in settings.items():
        history.git("config", f"remote.origin.{key}", value)
    assert read_target(f"{history.path}@main").unread == {"app/a.py": "missing from the repository"}
    assert not (tmp_path / "ran").exists()


def test_a_pipe_among_the_refs_costs_only_the_date(history, monkeypatch):
    monkeypatch.setattr("grader.sources.commit.ANSWER_SECONDS", 0.1)
    (history.path / ".git/refs/heads/main").unlink()
    os.mkfifo(history.path / ".git/refs/heads/main")
    seen = read_target(history.path)
    assert (seen.files["app/a.py"], seen.date) == ("two", None)


def test_ssh_goes_through_the_users_own_command(history, tmp_path, monkeypatch):
    (ssh := tmp_path / "stand-in").write_text('#!/bin/sh\n[ "$1" = git@localhost ] && exec sh -c "$2"\n')
    ssh.chmod(0o755)
    monkeypatch.setenv("GIT_SSH_COMMAND", str(ssh))
    monkeypatch.setenv("GIT_SSH_VARIANT", "simple")
    for url in (f"git@localhost:{history.path}@v1", f"ssh://git@localhost{history.path}@v1"):
        assert read_target(url).commit == history.first


def test_links_submodules_and_odd_names(history):
    (history.path / "out.py").symlink_to("../../secret.py")
    (history.path / "in.py").symlink_to("app/a.py")
    history.commit({"new\nline.py": "x", os.fsdecode(b"\xff.py"): "y"})
    history.git("update-index", "--add", "--cacheinfo", f"160000,{history.first},vendor/lib")
    history.git("commit", "--quiet", "--message", "Add a submodule")
    seen = read_target(history.url)
    assert seen.files == {"app/a.py": "two", "uv.lock": "", "new\nline.py": "x", "\\xff.py": "y"}
    assert seen.unread == {"out.py": "a link to outside the target", "vendor/lib": "a submodule, which is not fetched"}


def test_a_tree_of_a_billion_files_is_refused(history):
    entry = f"100644 blob {history.git('rev-parse', 'HEAD:app/a.py')}"
    for _ in range(9):
        listing = "".join(f"{entry}\t{number}.py\n" for number in range(10))
        tree = subprocess.check_output(["git", "mktree"], input=listing, text=True, cwd=history.path).strip()
        entry = f"040000 tree {tree}"
    history.git("branch", "bomb", history.git("commit-tree", "-m", "Bomb", tree))
    with pytest.raises(LimitError, match="more than 500,000 files"):
        read_target(f"{history.url}@bomb")


def test_a_missing_object_is_not_blamed_on_the_network(make_repository):
    repository = make_repository({"a.py": "x = 1", "film.mp4": "long"})
    blob = repository.git("rev-parse", "HEAD:film.mp4")
    (repository.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    with pytest.raises(SourceError, match=f"lacks the git object {blob[:12]}") as raised:
        read_target(repository.url)
    assert not isinstance(raised.value, PassingError)
    assert read_target(f"{repository.path}@HEAD").files == {"a.py": "x = 1"}
