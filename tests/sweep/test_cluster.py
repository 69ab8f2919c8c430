import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

from tests.support.apps import RELAY_APP, RELAY_FRAMEWORK, TEAM_LEVELS, levels, team
from tests.support.command import start_grader
from tests.support.sweeps import wait_for

pytestmark = pytest.mark.slow


@contextmanager
def cluster(folder, *tls):
    """A real scheduler and two worker processes, on the loopback interface only. Gives the address and all three."""
    with ExitStack() as stack:

        def start(*arguments):
            common = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            command = [sys.executable, "-m", "dask", *arguments, *common, "--scheduler-file", "scheduler.json", *tls]
            process = stack.enter_context(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
            stack.callback(process.terminate)
            return process

        scheduler = start("scheduler", "--port", "0", *(["--protocol", "tls"] if tls else []))
        notice = folder / "scheduler.json"
        wait_for(lambda: notice.exists() and notice.read_text().rstrip().endswith("}"))
        workers = [start("worker", "--nthreads", "1", "--local-directory", f"worker{n}") for n in range(2)]
        yield json.loads(notice.read_text())["address"], [psutil.Process(each.pid) for each in (scheduler, *workers)]


def owner_of_git(nannies):
    """The Dask worker under which a git command runs."""
    for worker in (child for nanny in nannies for child in nanny.children()):
        if any(process.name() == "git" for process in worker.children(recursive=True)):
            return worker
    return None


def test_killing_a_dask_worker_changes_no_result(grader, ecosystem, host, sweep, make_folder, tmp_path):
    ecosystem(8)
    command = (*sweep, make_folder(team()), "--per-host", 1)
    undisturbed = grader(*command, "--store", tmp_path / "calm").records
    host.faults["r3"] = ["hang"]
    with cluster(tmp_path) as (address, [_, *nannies]):
        process = start_grader(*command, "--scheduler", address)
        assert host.hanging.wait(60)
        owner_of_git(nannies).kill()
        output, errors = process.communicate(timeout=120)
        assert process.returncode == 0, errors
        assert [json.loads(line) for line in output.splitlines()] == undisturbed

        host.forget()
        host.faults["r0"] = ["hang"]
        records = grader(*sweep, "--scheduler", address, "--timeout", 3, code=3).records
        assert (records[0]["error"], records[1:], host.downloads) == (
            "fetching took longer than 3 s",
            undisturbed[2:],
            [],
        )


def test_a_users_framework_file_travels_to_the_workers(grader, make_repository, tmp_path):
    remote = make_repository(RELAY_APP)
    (tmp_path / "driver").mkdir()
    (tmp_path / "driver" / "relay.yaml").write_text(RELAY_FRAMEWORK)
    with cluster(tmp_path) as (address, _):
        done = grader("sweep", remote.url, "--framework", "relay.yaml", "--scheduler", address, cwd=tmp_path / "driver")
    assert levels(done.json)["orchestration"] == "higher"


@pytest.mark.parametrize("stop", ["kill", "suspend"])
@pytest.mark.parametrize(("part", "cause"), [("scheduler", "scheduler was lost"), ("workers", "no live worker")])
def test_a_lost_cluster_ends_the_sweep_and_the_next_does_the_rest(
    grader, ecosystem, host, sweep, db, tmp_path, stop, part, cause
):
    ecosystem(3)
    host.faults["r1"] = ["hang"]
    with cluster(tmp_path) as (address, [scheduler, *nannies]):
        process = start_grader(*sweep, "--scheduler", address, "--per-host", 1)
        assert host.hanging.wait(60)
        workers = [each for nanny in nannies for each in (nanny, *nanny.children(recursive=True))]
        stopped = [scheduler] if part == "scheduler" else workers
        try:
            for each in stopped:
                getattr(each, stop)()
            errors = process.communicate(timeout=120)[1]
        finally:
            for each in (*workers, scheduler):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
    assert (process.returncode, cause in errors, "Traceback" in errors) == (3, True, False), errors
    stored = [status for (status,) in db.execute("SELECT status FROM results")]
    assert set(stored) <= {"graded"}
    host.forget()
    assert [record["status"] for record in grader(*sweep).records] == ["graded"] * 3
    assert "r1" in host.downloads and len(host.downloads) == 3 - len(stored)


def test_a_scheduler_without_grader_is_refused(grader, ecosystem, sweep, make_folder):
    ecosystem(1)
    with cluster(make_folder({"grader/__init__.py": ""}, "another project")) as (address, _):
        assert "scheduler can't import grader" in grader(*sweep, "--scheduler", address, code=2).stderr


def test_a_cluster_behind_tls_needs_its_certificate(grader, ecosystem, sweep, tmp_path):
    ecosystem(1)
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = [
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        "-subj",
        "/CN=test",
        "-keyout",
        key,
        "-out",
        certificate,
    ]
    subprocess.run(["openssl", *request], check=True, capture_output=True)
    tls = ("--tls-ca-file", certificate, "--tls-cert", certificate, "--tls-key", key)
    with cluster(tmp_path, *tls) as (address, _):
        assert levels(grader(*sweep, "--scheduler", address, *tls).json) == TEAM_LEVELS
        assert "--tls-ca-file" in grader(*sweep, "--scheduler", address, code=2).stderr
