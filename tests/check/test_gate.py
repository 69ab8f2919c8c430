import datetime
from random import Random

import pytest

from grader.check.gate import Baseline, Gate
from grader.check.notes import notes
from grader.check.policy import load_policy, parse_limits
from grader.common.globs import matches
from grader.compare.profiles import Profile, profile_differences
from grader.errors import UsageError
from grader.facts import FrameworkUse, OpenEnd, Place, Trigger, Unread
from grader.record import Decision, Record
from grader.scoring.rubric import load_rubric
from tests.report.samples import RUBRIC, record_of, system, tool, unattended

TODAY = datetime.date(2027, 1, 15)
DOCKER, SHELL, SEARCH = tool("runs_code"), tool("runs_code", "host"), tool("network")


def failing(record, *limits, before=None, rubric=RUBRIC, **options):
    gate = Gate(rubric, parse_limits(limits, rubric), **options)
    baseline = None
    if before is not None:
        earlier = before if isinstance(before, Record) else record_of("app", *before, rubric=rubric)
        profiles = Profile(earlier, {}), Profile(record, {})
        found = profile_differences(*profiles, lambda _: None, gate.policy.caps.rule, worst_case=gate.worst_case)
        baseline = Baseline(earlier, found)
    return [(alert.topic, alert.path) for alert in gate.alerts(record, baseline, TODAY) if not alert.waived]


def started_by(who, *actions):
    trigger = Trigger(name="a route", place=Place(path="app.py", line=9), who=who)
    return system(*actions).model_copy(update={"triggers": (trigger,)})


def with_open_end(found):
    return found.model_copy(update={"open_ends": (OpenEnd(name="hooks", place=found.entry, aspects=("approval",)),)})


def test_a_limit_holds_for_each_system():
    record = record_of("app", system(asks="always", path="a.py"), system(path="b.py"))
    assert record.grades["human_in_the_loop"].level == "middle"
    assert failing(record, "human-in-the-loop=may ask") == [("human_in_the_loop", "b.py")]


def test_overall_levels_can_be_limited():
    record = record_of("app", unattended())
    assert failing(record, "impact=medium,human_oversight=4") == [("impact", "app.py")]


def test_the_worst_case_counts_what_a_setting_can_turn_on():
    optional = system(tool("runs_code", "host", presence="off"))
    record = record_of("app", optional)
    assert failing(record, "environment=middle") == failing(record, before=[system()]) == []
    assert failing(record, "environment=middle", worst_case=True) == [("environment", "app.py")]
    assert ("one_way_door", "app.py") in failing(record, before=[system()], worst_case=True)


@pytest.mark.parametrize(
    ("before", "after", "topics"),
    [
        ([unattended()], [unattended()], []),
        ([unattended()], [unattended("moved.py")], []),
        ([system(SHELL)], [system(DOCKER)], []),
        ([system(SHELL, DOCKER)], [system(DOCKER, SHELL)], []),
        ([unattended()], [], []),
        ([system(SHELL)], [system(tool("runs_code", "host", name="renamed"))], []),
        ([system(SHELL)], [system(tool("runs_code", "host", name="second"), SHELL)], ["one_way_door"]),
        ([system(tool("sends", name="receipt"))], [system(tool("sends", name="spam"))], ["one_way_door"]),
        ([system(SHELL)], [system(SHELL), system(path="chat.py", loop=False, channel="final")], []),
        ([system(SHELL)], [system(SHELL, tool("sends", approval="asked"))], ["one_way_door"]),
        ([system(SHELL)], [system(SHELL, tool("sends", approval="denied"))], []),
        ([system(SHELL)], [system(SHELL, tool("unknown", "unknown"))], ["one_way_door"]),
        ([system(SHELL)], [system(SHELL, SEARCH)], []),
        ([system(loop=False)], [system(tool("computes", "confined"), cap=None)], []),
        ([system(tool("sends", presence="off"), SHELL)], [system(tool("sends"), SHELL)], ["one_way_door"]),
        ([system(tool("network", name="mail"))], [system(tool("sends", name="mail"))], ["one_way_door"]),
        ([system(DOCKER)], [system(SHELL)], ["environment", "sandbox"]),
        ([system(SHELL, DOCKER)], [system(SHELL, SHELL)], ["sandbox"]),
        ([system(SHELL)], [system(SHELL, tool("pays"))], ["one_way_door"]),
        ([system(tool("sends", approval="sometimes"))], [system(tool("sends"))], ["approval"]),
        ([system(tool("sends"))], [system(tool("sends", approval="asked"))], []),
        ([system(SEARCH, asks="always")], [system(SEARCH)], ["human_in_the_loop", "approval"]),
        ([system(SEARCH)], [system(SEARCH, cap=None)], ["orchestration", "cap"]),
        ([system(SEARCH, cap=10)], [system(SEARCH, cap=100)], ["cap"]),
        ([system(SEARCH, cap=10)], [system(SEARCH, cap=99)], []),
        ([system(SEARCH, cap=None)], [system(SEARCH, cap=5000)], []),
        ([system(SHELL)], [system(SHELL), system(SHELL, path="new.py")], ["one_way_door"]),
        ([started_by("signed_in")], [started_by("anyone")], ["trigger"]),
        ([started_by("anyone")], [started_by("signed_in")], []),
        ([system(SHELL)], [with_open_end(system(SHELL))], ["open_end"]),
        ([with_open_end(system(SHELL))], [with_open_end(system(SHELL))], []),
    ],
)
def test_what_counts_as_a_rise(before, after, topics):
    assert [topic for topic, _ in failing(record_of("app", *after), before=before)] == topics


def test_a_tool_that_is_given_to_another_agent_is_a_gain():
    def team(holder):
        alone = system(tool("sends").model_copy(update={"agent": holder}))
        second = alone.agents[0].model_copy(update={"name": "intern"})
        return alone.model_copy(update={"agents": (*alone.agents, second)})

    assert failing(record_of("app", team("intern")), before=[team("worker")]) == [("one_way_door", "app.py")]


@pytest.mark.parametrize(
    ("caps", "fails"), [("{}", False), ("{factor: 3}", True), ("{max_steps: 25}", True), ("{max_steps: 30}", False)]
)
def test_a_policy_says_how_far_a_cap_may_rise(policy, caps, fails):
    record, before = record_of("app", system(SEARCH, cap=30)), [system(SEARCH, cap=10)]
    assert bool(failing(record, before=before, policy=policy(f"caps: {caps}"))) == fails


@pytest.mark.parametrize(
    ("found", "limit", "fails"),
    [
        (started_by("anyone", SHELL), "exposure=unknown", True),
        (started_by("anyone", tool("sends", approval="asked")), "exposure=none", False),
        (started_by("operator", tool("sends")), "exposure=none", False),
        (started_by("operator", tool("sends")), "one-way-doors=approved", True),
        (started_by("operator", tool("sends", approval="unknown")), "one_way_doors=approved", True),
        (started_by("operator", tool("sends", approval="asked")), "one_way_doors=approved", False),
        (started_by("anyone"), "trigger=signed_in", True),
        (system(), "trigger=signed_in", True),
        (started_by("operator"), "trigger=signed_in", False),
    ],
)
def test_exposure_doors_and_triggers_can_be_limited(found, limit, fails):
    assert bool(failing(record_of("app", found), limit)) == fails


@pytest.mark.parametrize("limit", ["impact=low", "one_way_doors=none", "exposure=none"])
def test_a_failure_leads_with_its_most_dangerous_line(limit):
    mild, wild = (
        started_by("anyone", tool("sends")),
        started_by("anyone", tool("sends"), tool("runs_code", "host", path="sh.py")),
    )
    record = record_of("app", mild, wild.model_copy(update={"id": "wild"}))
    first, *_ = Gate(RUBRIC, parse_limits([limit], RUBRIC)).alerts(record, None, TODAY)
    assert first.places[0].path == "sh.py"


def test_with_a_baseline_a_limit_says_how_far_a_level_may_rise():
    assert failing(record_of("app", system(SEARCH)), "actions=middle,environment=middle", before=[system()]) == []
    assert failing(record_of("app", unattended()), "actions=lower", before=[unattended()]) == []
    assert failing(record_of("app", system(SEARCH)), "actions=lower,environment=middle", before=[system()]) == [
        ("actions", "app.py")
    ]


def test_a_model_can_fail_a_check_but_never_pass_one():
    two = system(SEARCH, path="a.py"), system(path="b.py")
    assert failing(record_of("app", *two, model={"actions": "higher"}), "actions=middle")
    assert failing(record_of("app", system(SHELL), model={"actions": "lower"}), "actions=middle")
    assert failing(record_of("app", model={"actions": "lower"}), "actions=higher") == [("not_graded", "")]
    extended = load_rubric("cihon-extended")
    record = record_of("app", system(), model={"fallbacks": "lower"}, rubric=extended)
    assert failing(record, "fallbacks=higher", rubric=extended) == [("fallbacks", "app.py")]


def test_what_was_not_graded_never_passes():
    unread = record_of("app", unread=(Unread(path="big.py", why="too large"),))
    partly = record_of("app", system(), not_understood=(Place(path="odd.py", line=3),))
    assert failing(unread, "actions=higher") == [("not_graded", "big.py")]
    assert failing(partly, before=[system()]) == [("not_graded", "odd.py")]


def test_what_was_unread_in_the_baseline_fails_nothing():
    old, new = (Unread(path=path, why="too large") for path in ("old.py", "new.py"))
    before = record_of("app", system(), unread=(old,))
    assert failing(record_of("app", system(), unread=(old, new)), before=before) == [("not_graded", "new.py")]


def test_a_waiver_covers_its_file_and_not_those_like_it(policy):
    record = record_of("app", system(), unread=(Unread(path="a/x.py", why="is far", others=("a/y.py", "b/z.py")),))
    waiver = "waivers: [{path: %s, attribute: not_graded, reason: Read, expires: 2028-01-01}]"
    assert failing(record, "actions=higher", policy=policy(waiver % "a/x.py")) == [("not_graded", "a/y.py")]
    assert failing(record, "actions=higher", policy=policy(waiver % "a/")) == [("not_graded", "b/z.py")]
    assert failing(record, "actions=higher", policy=policy(waiver % "'*.py'")) == []


POLICY = """
limits:
  - max: {environment: middle}
  - {path: ./lab/, max: {environment: higher}}
waivers:
  - {path: old.py, attribute: environment, reason: Moving to Docker, expires: 2027-01-15}
  - {path: older.py, attribute: environment, reason: Forgotten, expires: 2027-01-14}
  - {path: "*", attribute: one_way_door, tool: sends, reason: It mails only us, expires: 2028-01-01}
"""


@pytest.fixture
def policy(make_folder):
    return lambda text: load_policy(make_folder({"policy.yaml": text}) / "policy.yaml", RUBRIC)


def test_a_policy_sets_limits_by_path_and_its_waivers_expire(policy):
    record = record_of("app", *map(unattended, ("lab/try.py", "old.py", "older.py", "main.py")))
    assert [path for _, path in failing(record, policy=policy(POLICY))] == ["older.py", "main.py"]
    assert ("environment", "lab/try.py") in failing(record, "environment=middle", policy=policy(POLICY))


def test_a_waiver_for_one_tool_covers_no_other(policy):
    before, options = [system(SEARCH)], {"policy": policy(POLICY)}
    assert failing(record_of("app", system(tool("sends"))), before=before, **options) == []
    assert failing(record_of("app", system(tool("pays"))), before=before, **options) == [("one_way_door", "app.py")]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (", expires: 2027-01-14", "", "expires: Field required"),
        ("reason: Forgotten", "reason: ' '", "reason: String should have"),
        ("2027-01-14", "01/02/2027", "as year-month-day"),
        ("2027-01-14", "2027-02-30", "policy.yaml"),
        ("{environment: middle}", "{enviroment: middle}", 'no attribute "enviroment"'),
        ("{environment: middle}", "{environment: medium}", 'has no level "medium"'),
        ("waivers:", "limits:", 'policy.yaml:4: "limits" is given twice'),
        ("attribute: one_way_door", "attribute: door", 'a waiver names "door"'),
    ],
)
def test_mistakes_in_a_policy_are_named(policy, old, new, message):
    with pytest.raises(UsageError, match=message):
        policy(POLICY.replace(old, new))


@pytest.mark.parametrize("pattern", ["app", "./app/", "/app", "app/**", "**/app/*.py", "*.py", "app\\[id]", "."])
def test_patterns_as_people_type_them(pattern):
    assert matches("app/[id]/route.py", [pattern])
    assert pattern in ("*.py", ".") or not matches("apple/route.py", [pattern])


def test_the_tighter_of_two_limits_holds():
    record = record_of("app", unattended())
    assert failing(record, "actions=middle", "actions=higher") == [("actions", "app.py")]


def noted(record, **limits):
    return [note.sentence for note in notes(Gate(RUBRIC, limits), record, False)]


@pytest.mark.parametrize("model", [None, {"actions": "middle"}])
def test_a_guess_under_a_limit_is_noted_even_if_a_model_agrees(model):
    record = record_of("app", system(tool("network", guessed=True)), model=model)
    assert noted(record, actions="middle") == ["the rules had to guess actions in app.py"]
    assert noted(record, impact="medium") == ["the rules had to guess actions in app.py, environment in app.py"]
    assert noted(record, orchestration="middle") == []


def test_a_guessed_version_and_a_dispute_are_noted():
    uses = [FrameworkUse(name=source, version="1.0", version_source=source) for source in ("pin", "newest")]
    assert noted(record_of("app", system(), model={"orchestration": "lower"}, frameworks=uses), actions="lower") == [
        "the rules had to guess that newest is at 1.0",
        "opinions differ, and the more autonomous counts: orchestration (rules middle, model lower)",
    ]


@pytest.mark.parametrize("answer", [{"model": {"orchestration": "middle"}}, {"model": {}, "agent": "none"}])
def test_a_level_that_the_model_lowered_still_fails(answer):
    record = record_of("app", system(SEARCH, cap=None), **answer)
    assert record.grades["orchestration"].level != "higher"
    assert failing(record, "orchestration=middle") == [("orchestration", "app.py")]
    assert failing(record, "orchestration=higher") == []


def test_an_adviser_fails_nothing():
    assert failing(record_of("app", system(), model={"actions": "higher"}, advisory=True), "actions=middle") == []
    assert failing(record_of("app", model={"actions": "higher"}, advisory=True), "actions=middle") == []


def test_whatever_a_model_answers_the_rules_failures_remain():
    random = Random(11)
    tools = [(), (SEARCH,), (DOCKER,), (SHELL,), (tool("runs_code", "host", guessed=True),), (tool("sends"),)]

    def systems():
        options = {"cap": [5, None], "asks": ["never", "always"], "channel": ["log", "final", "interface"]}
        return [
            system(*random.choice(tools), path=path, **{name: random.choice(each) for name, each in options.items()})
            for path in random.sample(["a.py", "b.py"], random.randint(0, 2))
        ]

    def answered(found):
        levels = {name: random.choice(["lower", "middle", "higher"]) for name in RUBRIC.attributes}
        return record_of("app", *found, model=levels, agent=random.choice(["agent", "agent", "none"]))

    failures = 0
    for _ in range(200):
        gate = Gate(RUBRIC, random.choice([{}, {"impact": "medium"}, dict.fromkeys(RUBRIC.attributes, "middle")]))
        now = systems()
        alone, both = gate.alerts(record_of("app", *now), None, TODAY), gate.alerts(answered(now), None, TODAY)
        assert {alert.fingerprint for alert in alone} <= {alert.fingerprint for alert in both}
        failures += bool(alone)
    assert failures > 50


@pytest.mark.parametrize(("automatic", "topics"), [(False, []), (True, ["actions"])])
def test_only_a_persons_decision_lowers_a_level_for_the_gate(automatic, topics):
    record = record_of("app", system(SEARCH), model={"actions": "higher"})
    decision = Decision(level="middle", reviewer="ann", at=datetime.datetime(2027, 1, 1), automatic=automatic)
    grade = record.grades["actions"].model_copy(update={"level": "middle", "state": "reviewed", "decision": decision})
    decided = record.model_copy(update={"grades": record.grades | {"actions": grade}})
    assert [topic for topic, _ in failing(decided, "actions=middle")] == topics
