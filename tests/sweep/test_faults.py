import json
import random
import resource
import signal
import subprocess
import time

import psutil
import pytest

from grader.store.runs import sweeps
from tests.support.apps import team
from tests.support.command import start_grader
from tests.support.sweeps import comparable, count, is_gone, wait_for


def statuses(output):
    return [json.loads(line)["status"] for line in output.splitlines()]


def test_a_passing_fault_is_retried_within_limits(grader, ecosystem, host, sweep):
    ecosystem(3)
    host.faults = {"r0": [503], "r1": [503, 503, 503]}
    host.delay = 0.05
    done = grader(*sweep, "--retries", 1, "--per-host", 1, "--jobs", 3, code=3)
    assert statuses(done.stdout) == ["graded", "failed", "graded"]
    assert (sorted(host.looks), host.most_at_once) == (["r0", "r0", "r1", "r1", "r2"], 1)


@pytest.mark.slow
def test_a_hanging_host_and_a_large_download_fail_alone(grader, ecosystem, host, sweep):
    remotes = ecosystem(3)
    host.faults["r0"] = ["hang"]
    remotes[1].commit({"data.bin": random.Random(0).randbytes(300_000)})
    records = grader(*sweep, "--timeout", 2, "--max-download", 0.25, code=3).records
    assert [record["error"] for record in records] == [
        "fetching took longer than 2 s",
        "the download is larger than 0.25 MB",
        None,
    ]


# No known input makes the analyser do these things, so every process gets one that does them on demand.
FAULTY_ANALYSER = """
    import os, re
    from grader.pipeline import job

    sound = job.extract
    faults = {
        "hangs.py": lambda: re.match("(a+)+b", "a" * 99),
        "grows.py": lambda: bytearray(400 << 20),
        "crashes.py": os.abort,
        "raises.py": lambda: 1 / 0,
    }
    job.extract = lambda snapshot, **scope: faults.get(snapshot.paths[0], lambda: sound(snapshot, **scope))()
    """


@pytest.mark.slow
def test_an_analysis_that_hangs_grows_or_crashes_is_one_failed_record(grader, make_folder):
    folders = [make_folder({f"{name}.py": ""}, name) for name in ("hangs", "grows", "crashes", "raises")]
    env = {"PYTHONPATH": str(make_folder({"sitecustomize.py": FAULTY_ANALYSER}, "faulty"))}
    limits = ("--jobs", 2, "--timeout", 3, "--max-memory", 300)
    hangs, grows, crashes, raises, sound = grader(
        "sweep", *folders, make_folder(team()), *limits, env=env, code=3
    ).records
    assert hangs["error"] == "it took longer than 3 s"
    assert grows["error"] == "it needs more than 300 MB of memory"
    assert crashes["error"].startswith("its worker crashed (Abort")
    assert "ZeroDivisionError at sitecustomize.py" in raises["error"]
    assert sound["status"] == "graded"


@pytest.mark.parametrize(("crashes", "first"), [(1, "graded"), (2, "failed")])
def test_a_target_whose_worker_dies_gets_one_more_try(ecosystem, host, sweep, crashes, first):
    ecosystem(2)
    host.faults["r0"] = ["hang"] * crashes
    process = start_grader(*sweep, "--jobs", 1)
    for crash in range(crashes):
        wait_for(lambda crash=crash: host.looks.count("r0") > crash)
        [worker] = psutil.Process(process.pid).children()
        worker.kill()
    assert statuses(process.communicate()[0]) == [first, "graded"]


def test_ctrl_c_stops_everything_at_once_and_keeps_what_was_done(grader, ecosystem, host, sweep, store):
    ecosystem(2)
    host.faults["r1"] = ["hang"]
    # A shell starts background jobs, as these tests may be, with Ctrl-C ignored.
    process = start_grader(*sweep, "--jobs", 1, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert statuses(process.stdout.readline()) == ["graded"]
    host.hanging.wait(60)
    family = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode == 130
    wait_for(lambda: all(map(is_gone, family)))
    assert list((store / "downloads").iterdir()) == []
    host.forget()
    assert (statuses(grader(*sweep).stdout), host.downloads) == (["graded", "graded"], ["r1"])


def test_a_reader_that_goes_away_stops_the_work(ecosystem, host, sweep):
    ecosystem(2)
    host.faults["r1"] = ["hang"]
    process = start_grader(*sweep, "--jobs", 2)
    process.stdout.close()
    process.wait(timeout=60)
    assert "Traceback" not in process.stderr.read()


def test_a_full_disk_gives_a_message_and_the_next_sweep_finishes(grader, ecosystem, sweep, db):
    ecosystem(8)
    process = start_grader(*sweep, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000)))
    errors = process.communicate()[1]
    assert (process.returncode, "Traceback" in errors, "run the same command again" in errors) == (3, False, True)
    done = count(db, "results")
    assert 0 < done < 8
    assert f"8 graded ({done} unchanged)" in grader(*sweep).stderr


@pytest.mark.slow
def test_killing_the_driver_at_random_moments_changes_no_result(grader, ecosystem, host, sweep, db, tmp_path):
    ecosystem(12)
    undisturbed = grader(*sweep, "--store", tmp_path / "calm").records
    chance = random.Random(5)
    for _ in range(4):
        host.forget()
        process = start_grader(*sweep, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: len(host.looks) > 2)
        time.sleep(chance.uniform(0, 0.06))
        workers = psutil.Process(process.pid).children()
        process.kill()
        process.wait()
        wait_for(lambda workers=workers: all(map(is_gone, workers)))
    done = count(db, "results")
    host.forget()
    assert grader(*sweep).records == undisturbed
    assert (len(host.downloads), count(db, "results"), count(db, "runs")) == (12 - done, 12, len(sweeps(db)))


@pytest.mark.slow
def test_a_killed_sweep_pays_again_only_for_the_calls_under_way(grader, ecosystem, model, sweep, tmp_path):
    ecosystem(12)
    command = (*sweep, *model.options, "--concurrency", 1)
    undisturbed = grader(*command, "--store", tmp_path / "calm").records
    model.requests.clear()
    chance = random.Random(7)
    for reached in (2, 5, 8):
        process = start_grader(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda reached=reached: len(model.requests) >= reached)
        time.sleep(chance.uniform(0, 0.03))
        process.kill()
        process.wait()
    assert comparable(grader(*command).records) == comparable(undisturbed)
    assert 12 <= len(model.requests) <= 12 + 3


def test_two_sweeps_at_once_do_the_work_once(ecosystem, host, sweep, db):
    ecosystem(4)
    host.delay = 0.2
    processes = [start_grader(*sweep) for _ in range(2)]
    one, other = (process.communicate()[0] for process in processes)
    assert [process.returncode for process in processes] == [0, 0]
    assert (one, statuses(one)) == (other, ["graded"] * 4)
    assert (sorted(host.downloads), count(db, "results"), len(sweeps(db))) == (["r0", "r1", "r2", "r3"], 4, 2)


@pytest.mark.slow
def test_the_cost_budget_holds_and_the_rest_is_paid_the_next_night(grader, ecosystem, host, model, sweep):
    ecosystem(8)
    command = (*sweep, "--model", "openai/gpt-4o", "--api-base", model.url)
    cut = grader(*command, "--max-cost", 0.07, code=None)
    assert 0 < len(model.requests) < 8
    assert sum(record["usage"]["cost"] or 0 for record in cut.records) <= 0.07
    assert f"{8 - len(model.requests)} left for the next run" in cut.stderr
    host.forget()
    grader(*command)
    assert (len(model.requests), host.downloads) == (8, [])
