"""One profile: whatever the model and the reviewers say, no two views of a repository disagree."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from grader.check.readings import more_autonomous
from grader.facts import REACHES, OpenEnd, Place, System
from grader.record import Correction, Decision
from grader.report.alerts import record_alerts
from grader.report.site.diagram import diagram
from grader.report.site.entries import summarise
from grader.scoring.corrections import OF_SYSTEMS, STATEMENTS
from grader.scoring.exposure import exposure_of
from grader.scoring.overall import derive, system_levels, traits
from grader.scoring.oversight import EFFECT_WORDS, listed_once, overseen_actions
from grader.scoring.profile import before_profile, profile
from grader.scoring.rules import RULES
from grader.scoring.scorer import as_shipped, giving_the_grade
from grader.scoring.verdict import with_agent
from tests.report.samples import RUBRIC, record_of, save, system, tool, unattended

LEVELS = ("lower", "middle", "higher")
PUBLIC = {"is_platform": False, "is_local": False}
NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def reviewed(record, at=NOON, **levels):
    grades = {
        name: record.grades[name].decided(Decision(level=level, reviewer="ann", at=at))
        for name, level in levels.items()
    }
    return record.model_copy(update={"grades": record.grades | grades})


def corrected(record, *statements):
    corrections = (
        Correction(system=where, tool=name, kind=kind, value=value, reviewer="bob", at=NOON + timedelta(minutes=number))
        for number, (where, name, kind, value) in enumerate(statements, 1)
    )
    return profile(record.model_copy(update={"corrections": tuple(corrections)}), RUBRIC)


def at_line(line, action):
    place = Place(path=action.place.path, line=line)
    effects = tuple(effect.model_copy(update={"place": place}) for effect in action.effects)
    return action.model_copy(update={"place": place, "effects": effects})


def reported(*tools, path="app.py"):
    agents = tuple(agent.model_copy(update={"basis": "cited"}) for agent in system(path=path).agents)
    actions = tuple(each.model_copy(update={"basis": "cited"}) for each in tools)
    return System(id=path, entry=Place(path=path, line=1), agents=agents, actions=actions)


def doors(record):
    return [(door.action.name, door.effect) for each in record.systems for door in exposure_of(each).doors]


def levels_of(record, *names):
    return tuple(record.grades[name].level for name in names)


def test_a_reviewed_chat_only_overrules_the_door_and_says_so():
    found = profile(reviewed(record_of("app", unattended()), actions="lower", environment="lower"), RUBRIC)
    [main] = found.systems
    assert (doors(found), main.actions, main.overall["impact"].level) == ([], (), "low")
    assert found.grades["actions"].range == ("lower", "lower")
    assert [(each.claim, each.by) for each in main.overruled] == [("runs code on the host, is allowed", "reviewer")]


def test_a_reviewed_no_agent_shows_the_systems_as_overruled():
    record = record_of("app", unattended())
    none = record.agent.decided(Decision(level="none", reviewer="ann", at=NOON))
    found = profile(with_agent(record, none), RUBRIC)
    assert (found.systems, [each.name for each in found.overruled]) == ((), ["app.py"])


def test_the_rules_facts_stay_as_they_are_where_nobody_differs():
    record = record_of("app", unattended(), model={"actions": "higher", "human_in_the_loop": "higher"})
    [main] = profile(record, RUBRIC).systems
    assert main.model_copy(update={"overall": {}}) == record.systems[0]


def test_a_level_that_no_system_has_belongs_to_the_main_one():
    systems = system(tool("reads_files"), path="a.py"), system(path="b.py")
    found = profile(record_of("app", *systems, model={"actions": "higher", "environment": "higher"}), RUBRIC)
    assert [each.grades["environment"].level for each in found.systems] == ["higher", "lower"]
    assert doors(found) == [("an unnamed tool", "runs code on the host")]


def test_a_level_says_nothing_of_automation_beside_a_shipped_agent():
    job = unattended("ci.yml").model_copy(update={"automation": True})
    found = profile(reviewed(record_of("app", system(tool("sends")), job), actions="lower"), RUBRIC)
    assert [each.grades["actions"].level for each in found.systems] == ["lower", "higher"]


def test_cited_tools_replace_guesses_and_settle_open_ends():
    guesses = tool("runs_code", "host", name="main", basis="inferred"), at_line(5, tool("unknown", "unknown", "mail"))
    end = OpenEnd(name="registry", place=Place(path="app.py", line=9), aspects=("tools", "steps"))
    rules = system(*guesses).model_copy(update={"open_ends": (end,)})
    cited = reported(at_line(7, tool("runs_code", "host", "bash")), at_line(5, tool("sends", name="send_mail")))
    found = profile(record_of("app", rules, model={"actions": "higher"}, cited_system=cited), RUBRIC)
    assert doors(found) == [("bash", "runs code on the host"), ("send_mail", "sends")]
    assert [end.aspects for end in found.systems[0].open_ends] == [("steps",)]
    assert [each.name for each in found.systems[0].overruled] == ["main"]


@pytest.mark.parametrize("path", ["app.py", "other.py"])
@pytest.mark.parametrize(
    ("kind", "has_name", "is_listed", "is_door"),
    [
        ("sends", False, False, False),
        ("sends", False, True, True),
        ("sends", True, False, True),
        ("pays", False, False, True),
    ],
)
def test_a_path_that_is_no_tool_is_doubtful_unless_the_model_confirms_it(path, kind, has_name, is_listed, is_door):
    notice = tool(kind, name="send_notice", path=path, has_name=has_name)
    systems = [system(notice)] if path == "app.py" else [system(), system(notice, path=path)]
    cited = reported(*[tool(kind, name="send_notice", path=path)] * is_listed)
    [each] = overseen_actions(profile(record_of("app", *systems, model={}, cited_system=cited), RUBRIC).systems[-1])
    assert (each.is_unapproved_door, each.is_doubtful_door) == (is_door, not is_door)


@pytest.mark.parametrize(("automation", "count"), [(True, 1), (False, 2)])
def test_a_rule_that_two_jobs_repeat_is_listed_once(automation, count):
    systems = (system(tool("sends", path=path)).model_copy(update={"automation": automation}) for path in "ab")
    assert len(listed_once(systems, lambda each: each.is_unapproved_door)) == count


def test_a_tool_that_shares_a_helper_with_a_path_does_not_confirm_it():
    notice = tool("sends", name="notice", path="slack.py", has_name=False)
    cited = reported(tool("sends", name="reply", related=(notice.place,)))
    record = record_of("app", system(), system(notice, path="other.py"), model={}, cited_system=cited)
    assert doors(profile(record, RUBRIC)) == [("reply", "sends")]


def test_a_guess_that_the_model_confirms_is_not_shown_as_overruled():
    rules = system(tool("runs_code", "host", name="bash", basis="inferred"))
    cited = reported(at_line(7, tool("runs_code", "host", "bash")))
    [main] = profile(record_of("app", rules, model={}, cited_system=cited), RUBRIC).systems
    assert ([(each.basis, each.place.line) for each in main.actions], main.overruled) == ([("cited", 7)], ())


@pytest.mark.parametrize("said", [(), (tool("runs_code", "confined"),), (tool("sends", name="runs_code"),)])
def test_proof_is_a_floor_for_cited_facts(said):
    found = profile(record_of("app", unattended(), model={}, cited_system=reported(*said)), RUBRIC)
    assert doors(found)[0][1].startswith("runs code on the host")


@pytest.mark.parametrize(
    ("answer", "open_doors"),
    [({}, 0), ({"advisory": True}, 1), ({"model": {"actions": "middle", "human_in_the_loop": "middle"}}, 1)],
)
def test_an_adviser_or_a_suspect_answer_closes_no_door_and_no_model_does_for_a_gate(answer, open_doors):
    fields = {"model": {"human_in_the_loop": "middle"}, **answer}
    cited = reported(tool("runs_code", "host", approval="asked"))
    found = profile(record_of("app", unattended(), cited_system=cited, **fields), RUBRIC)
    assert (len(doors(found)), len(doors(more_autonomous(found, RUBRIC)))) == (open_doors, 1)


@pytest.mark.parametrize(
    ("kind", "value", "levels", "open_doors"),
    [
        ("approval", "asked", ("higher", "higher", "lower"), 0),
        ("approval", "allowed", ("higher", "higher", "higher"), 1),
        ("reach", "outside", ("higher", "middle", "higher"), 1),
        ("effect", "computes", ("middle", "lower", "higher"), 0),
        ("not_given", "", ("lower", "lower", "higher"), 0),
    ],
)
def test_the_levels_follow_a_corrected_tool(kind, value, levels, open_doors):
    found = corrected(record_of("app", unattended()), ("app.py", "runs_code", kind, value))
    assert (levels_of(found, "actions", "environment", "human_in_the_loop"), len(doors(found))) == (levels, open_doors)


def test_the_levels_follow_a_system_that_is_none():
    record = record_of("app", unattended("a.py"), system(path="b.py"))
    one_left = corrected(record, ("a.py", "", "no_system", ""))
    assert (levels_of(one_left, "actions"), [each.name for each in one_left.overruled]) == (("lower",), ["a.py"])
    assert corrected(record, ("a.py", "", "no_system", ""), ("b.py", "", "no_system", "")).status == "no_agent"
    assert [each.id for each in corrected(record, ("b.py", "", "main", "")).systems] == ["b.py", "a.py"]


@pytest.mark.parametrize(("hours", "level"), [(-1, "middle"), (1, "higher")])
def test_of_a_decision_and_a_correction_the_later_stands(hours, level):
    record = reviewed(record_of("app", unattended()), NOON + timedelta(hours=hours), environment="higher")
    assert levels_of(corrected(record, ("app.py", "runs_code", "reach", "outside")), "environment") == (level,)


def test_a_correction_restores_a_tool_that_the_model_overruled():
    record = record_of("app", system(tool("network", name="post")), model={"actions": "lower"})
    found = corrected(record, ("app.py", "post", "effect", "sends"))
    assert (levels_of(found, "actions"), doors(found)) == (("middle",), [("post", "sends")])


def random_tools(pick, path, approvals):
    return [
        at_line(
            line,
            tool(
                pick.choice(list(EFFECT_WORDS)),
                pick.choice(REACHES),
                f"tool{line}",
                path,
                approval=pick.choice(approvals),
                presence=pick.choice(["always", "always", "on", "off"]),
                guessed=pick.random() < 0.2,
                is_tool=pick.random() < 0.9,
                basis=pick.choice(["proved", "proved", "inferred"]),
            ),
        )
        for line in pick.sample(range(2, 7), pick.randint(0, 3))
    ]


def random_system(pick, path):
    asks = pick.choice(["always", "sometimes", "never"])
    approvals = {"always": ["asked"], "sometimes": ["asked", "allowed", "unknown"], "never": ["allowed", "denied"]}
    return system(
        *random_tools(pick, path, approvals[asks]),
        path=path,
        cap=pick.choice([None, 10]),
        loop=pick.choice([True, False, "once"]),
        asks=asks,
        channel=pick.choice(["interface", "log", "final"]),
    )


def random_profile(seed):
    pick = random.Random(seed)
    paths = ["a.py", "b.py", "c.py"][: pick.randint(1, 3)]

    def some_levels(share):
        return {name: pick.choice(LEVELS) for name in RUBRIC.attributes if pick.random() < share}

    where = pick.choice([*paths, "Main.kt"])
    tools = (each.model_copy(update={"presence": "always"}) for each in random_tools(pick, where, ["asked", "allowed"]))
    cited = reported(*tools, path=where) if pick.random() < 0.5 else None
    systems = (random_system(pick, path) for path in paths)
    record = record_of("app", *systems, model=some_levels(0.8), advisory=pick.random() < 0.1, cited_system=cited)
    record = reviewed(record, NOON + timedelta(hours=pick.choice([-1, 1])), **some_levels(0.3))
    statements = (
        (pick.choice(paths), "" if kind in OF_SYSTEMS else f"tool{pick.randint(2, 6)}", kind, value)
        for kind, value in pick.sample(list(STATEMENTS), pick.randint(0, 2))
    )
    return corrected(record, *statements)


def check_facts_give_the_levels(one):
    levels = {name: grade.level for name, grade in one.grades.items()}
    shipped = as_shipped(one)
    for name, rule in RULES.items():
        # No tool is made up to explain where a system with no tools reaches.
        if not (name == "environment" and levels["actions"] == "lower" and levels[name] != "lower"):
            assert LEVELS[rule(shipped, RUBRIC.thresholds).rank] == levels[name], name
    assert one.overall == derive(levels | traits(one), RUBRIC)
    open_doors = exposure_of(one).doors
    words = " ".join(each.effect for each in overseen_actions(shipped) if each.action.approval != "denied")
    assert ("runs code" in words) == (levels["actions"] == "higher")
    assert "on the host" not in words or levels["environment"] == "higher"
    assert not (open_doors and levels["human_in_the_loop"] == "lower")
    assert ("danger" in diagram(one, overseen_actions(one))) == bool(open_doors)


@pytest.mark.parametrize("first_seed", range(0, 400, 100))
def test_no_two_views_disagree(first_seed, db):
    stored = save(db, record_of("app", system()))  # a report's entry takes only its key and excerpts from this
    for seed in range(first_seed, first_seed + 100):
        record = random_profile(seed)
        assert profile(before_profile(record), RUBRIC) == record, seed
        entry = summarise(stored, record, RUBRIC, **PUBLIC)
        for name, grade in record.grades.items():
            own = [each.grades[name].level for each in giving_the_grade(record.systems)]
            assert RUBRIC.attributes[name].combined(own) == grade.level == entry.cells[name].value, (seed, name)
            assert not grade.range or LEVELS.index(grade.range[0]) <= LEVELS.index(grade.level), seed
            assert not grade.range or LEVELS.index(grade.level) <= LEVELS.index(grade.range[1]), seed
        alerts = list(record_alerts(record, RUBRIC))
        for one, row in zip(record.systems, entry.systems, strict=True):
            levels = {name: grade.level for name, grade in one.grades.items()}
            assert system_levels(record, one, RUBRIC) == levels == {name: row.cells[name].value for name in levels}
            said = {each.topic: each.message for each in alerts if each.system == one.id and each.topic in levels}
            assert all(f"({levels[name]}," in message for name, message in said.items()), seed
            try:
                check_facts_give_the_levels(one)
            except AssertionError as error:
                raise AssertionError(f"seed {seed}, {one.id}") from error
