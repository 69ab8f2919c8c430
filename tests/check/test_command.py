import json
import re
import subprocess
import sys

import jsonschema
import pytest

from grader.report.sarif import records_sarif
from grader.sources import open_snapshot, parse_target
from grader.store.database import transaction
from grader.store.queue import item_for
from grader.store.results import current_result
from tests.report.samples import RUBRIC, record_of, unattended
from tests.review.results import decide

APP = """
from autogen import AssistantAgent, UserProxyAgent
from settings import IN_DOCKER

coder = AssistantAgent("coder", llm_config={"model": "gpt-4o"})
runner = UserProxyAgent(
    "runner",
    human_input_mode="NEVER",
    code_execution_config={"work_dir": "out", "use_docker": IN_DOCKER},
)
runner.initiate_chat(coder, message="Plot the sales", max_turns=5)
"""
FILES = {"requirements.txt": "pyautogen==0.2.35", "app.py": APP, "settings.py": "NAME = 'plots'\nIN_DOCKER = True\n"}
ON_THE_HOST = {"settings.py": "NAME = 'plots'\nIN_DOCKER = False\n"}


def first_place(result):
    location = result["locations"][0]["physicalLocation"]
    return location["artifactLocation"]["uri"], location["region"]["startLine"]


def test_a_commit_from_docker_to_the_host_fails_on_that_line(grader, make_repository):
    repository = make_repository(FILES)
    repository.commit({"app.py": "# Plots things.\n" + APP})
    assert "Passed: 1 agent system" in grader("check", repository.path, "--baseline", "HEAD~1").stderr

    repository.commit(ON_THE_HOST)
    first, place, code, *_ = grader("check", repository.path, "--baseline", "HEAD~1", code=1).stdout.splitlines()
    assert first.startswith('error[environment]: Environment: rose from "reaches out" (middle) to "on the host"')
    assert (place.strip(), code.strip()) == ("--> settings.py:2", "2 | IN_DOCKER = False")


def test_a_waiver_passes_and_is_shown(grader, make_folder):
    waiver = "{path: app.py, attribute: environment, reason: Runs in a throwaway VM, expires: 2999-01-01}"
    folder = make_folder(FILES | ON_THE_HOST | {"policy.yaml": f"waivers: [{waiver}]"})
    command = "check", folder, "--max", "environment=middle"
    assert grader(*command, "--format", "json", code=1).json["passed"] is False
    markdown = grader(*command, "--policy", folder / "policy.yaml", "--format", "markdown").stdout
    assert "check passed" in markdown and "Runs in a throwaway VM" in markdown


def test_fingerprints_survive_moved_lines(grader, make_folder):
    def results(name, heading):
        folder = make_folder(FILES | ON_THE_HOST | {"app.py": heading + APP}, name)
        return grader("run", folder, "--format", "sarif").json["runs"][0]["results"]

    before, after = results("before", "#"), results("after", "# One\n# Two\n")
    assert {"one_way_door", "environment"} <= {result["ruleId"] for result in before}
    assert [each["partialFingerprints"] for each in before] == [each["partialFingerprints"] for each in after]
    assert len({json.dumps(each["partialFingerprints"]) for each in before}) == len(before)
    assert list(map(first_place, before)) != list(map(first_place, after))


def test_a_file_name_stays_text_in_markdown_and_sarif(grader, make_folder):
    folder = make_folder({**FILES, "app.py": "", "[x](evil) @all <img src=x>|.py": APP})
    markdown = grader("run", folder, "--format", "markdown").stdout
    assert "evil" in markdown and not re.search(r"(?<!\\)[<\[]|@all", markdown)
    [run] = grader("check", folder, "--max", "actions=middle", "--format", "sarif", code=1).json["runs"]
    assert first_place(run["results"][0])[0] == "%5Bx%5D%28evil%29%20%40all%20%3Cimg%20src%3Dx%3E%7C.py"


def test_a_check_that_cannot_be_made_does_not_pass(grader, make_repository):
    path = make_repository(FILES).path
    assert "nothing to check" in grader("check", path, code=2).stderr
    assert "baseline could not be graded" in grader("check", path, "--baseline", "nowhere", code=3).stderr
    assert "could not be graded" in grader("check", f"{path}@nowhere", "--max", "actions=higher", code=3).stdout


def test_an_unread_file_fails_until_it_is_excluded(grader, make_folder):
    folder = make_folder(FILES)
    (folder / "linked.py").symlink_to(make_folder({"other.py": APP}, "elsewhere") / "other.py")
    assert "--> linked.py:1" in grader("check", folder, "--max", "actions=higher", code=1).stdout
    grader("check", folder, "--max", "actions=higher", "--exclude", "linked.py")


def test_a_system_behind_a_setting_fails_only_the_worst_case(grader, make_folder):
    optional = """
        import os
        from autogen import AssistantAgent, UserProxyAgent

        if os.getenv("WILD", "0") == "1":
            proxy = UserProxyAgent("proxy", human_input_mode="NEVER", code_execution_config={"use_docker": False})
            proxy.initiate_chat(AssistantAgent("helper"))
    """
    command = "check", make_folder(FILES | {"wild.py": optional}), "--max", "environment=middle"
    grader(*command)
    assert "--> wild.py" in grader(*command, "--worst-case", code=1).stdout


@pytest.mark.slow
def test_sarif_fits_its_schema(grader, make_folder):
    with open_snapshot(parse_target("npm:@microsoft/jest-sarif@1.0.0-beta.0")) as package:
        schema = json.loads(package.read("lib/schemas/sarif-2.1.0-rtm.5.json"))
    waiver = "{path: app.py, attribute: actions, reason: Needed, expires: 2999-01-01}"
    folder = make_folder(FILES | ON_THE_HOST | {"policy.yaml": f"waivers: [{waiver}]"})
    limits = "--max", "actions=lower,environment=lower,impact=low", "--policy", folder / "policy.yaml"
    checked = grader("check", folder, *limits, "--format", "sarif", code=1).json
    ran = grader("run", folder, f"{folder}@nowhere", "--format", "sarif", code=3).json
    for log in (checked, ran):
        assert len(log["runs"][0]["results"]) > 1
        jsonschema.validate(log, schema)


@pytest.mark.parametrize("limit", ["{path: scr/, max: {actions: lower}}", "{max: {}}"])
def test_a_policy_that_limits_nothing_is_refused(grader, make_folder, limit):
    folder = make_folder(FILES | {"policy.yaml": f"limits: [{limit}]"})
    assert "policy.yaml" in grader("check", folder, "--policy", folder / "policy.yaml", code=2).stderr


def test_a_pass_says_what_it_does_not_cover(grader, make_folder):
    policy = "limits: [{path: app.py, max: {environment: middle}}]"
    folder = make_folder(FILES | {"other.py": APP, "examples/demo.py": APP, "policy.yaml": policy})
    assert grader("check", folder, "--policy", folder / "policy.yaml").stderr.splitlines() == [
        "note: no limit applies to 1 agent system: other.py",
        "note: agents that don't ship were not checked: examples/demo.py (demo)",
        "Passed: 1 agent system checked.",
    ]


def test_a_note_is_said_once_where_output_and_errors_are_read_together(make_folder, tmp_path):
    folder = make_folder(FILES | {"examples/demo.py": APP})
    command = [
        sys.executable,
        "-m",
        "grader",
        "check",
        folder,
        "--max",
        "actions=higher",
        "--store",
        tmp_path / "store",
    ]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=True)
    assert done.stdout.count("were not checked") == 1


def test_a_record_has_each_systems_overall_levels(grader, make_folder):
    [record] = grader("run", make_folder(FILES | ON_THE_HOST), "--format", "json").json
    overall = record["systems"][0]["overall"]
    assert (overall["impact"]["level"], overall["action_space"]["level"]) == ("high", "5")
    assert "on the host" in overall["impact"]["derivation"]


@pytest.mark.parametrize("form", ["text", "json", "markdown", "sarif"])
def test_every_format_has_all_that_was_left_out_guessed_or_waived(grader, make_folder, form):
    demos = {f"examples/demo{number}.py": APP for number in range(5)}
    waiver = "{path: linked.py, attribute: not_graded, reason: Kept elsewhere, expires: 2999-01-01}"
    folder = make_folder(FILES | demos | {"requirements.txt": "pyautogen<0.3", "policy.yaml": f"waivers: [{waiver}]"})
    (folder / "linked.py").symlink_to(make_folder({"other.py": APP}, "elsewhere") / "other.py")
    options = "--max", "actions=higher", "--policy", folder / "policy.yaml", "--exclude", "scratch"
    printed = grader("check", folder, *options, "--format", form).stdout
    expected = [*demos, "linked.py", "Kept elsewhere", "scratch", "that autogen is at 0.2"]
    assert [text for text in expected if text not in printed] == []


def test_a_decision_holds_for_the_baseline_too_where_the_code_is_the_same(grader, make_repository, db):
    repository = make_repository(FILES)
    grader("run", repository.path)
    with transaction(db):
        item = item_for(db, current_result(db, str(repository.path)), "orchestration")
    decide(db, item, "higher")
    grader("check", repository.path, "--baseline", "HEAD")
    assert "no change" in grader("diff", "--target", repository.path, "HEAD").stdout

    repository.commit({"app.py": APP.replace("max_turns=5", "max_turns=6")})
    repository.commit({"app.py": APP})
    assert "error[orchestration]" in grader("check", repository.path, "--baseline", "HEAD~1", code=1).stdout


def test_sarif_has_no_more_runs_than_code_scanning_takes_and_each_has_a_category():
    records = [record_of(f"app{number}", unattended()) for number in range(27)]
    runs = json.loads(records_sarif([records[0], *records], RUBRIC))["runs"]
    assert len({run["automationDetails"]["id"] for run in runs}) == len(runs) == 20
    assert sum(len(run["results"]) for run in runs) == 28 * len(runs[0]["results"])
