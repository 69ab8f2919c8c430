import pytest

from grader.facts import Action, Effect, OpenEnd, Place, System, Trigger
from grader.scoring.exposure import exposure_of

HERE = Place(path="app.py", line=1)


def tool(name, kind, reach="outside", **fields):
    return Action(name=name, place=HERE, effects=(Effect(kind=kind, reach=reach, place=HERE),), **fields)


def trigger(who, **fields):
    return Trigger(name=f"{who} trigger", place=HERE, who=who, **fields)


def exposure(triggers=(), actions=(), **fields):
    return exposure_of(System(id="app.py", entry=HERE, agents=(), triggers=triggers, actions=actions, **fields))


SHELL, MAIL = tool("shell", "runs_code", "host"), tool("notify", "sends")
FETCH = tool("fetch", "network", brings="web")


@pytest.mark.parametrize(
    ("triggers", "who"),
    [
        ([], "unknown"),
        ([trigger("schedule"), trigger("operator")], "operator"),
        ([trigger("signed_in"), trigger("unknown")], "unknown"),
        ([trigger("unknown"), trigger("anyone")], "anyone"),
        ([trigger("operator"), trigger("anyone", presence="off")], "operator"),
    ],
)
def test_the_widest_shipped_trigger_says_who_can_start_it(triggers, who):
    assert exposure(triggers).who == who


def test_paths_lead_with_the_most_dangerous_door_and_name_each_kind_of_text_once():
    found = exposure([trigger("anyone")], [MAIL, FETCH, tool("search", "network", brings="web"), SHELL])
    assert [(path.inlet.fact.name, path.door.action.name) for path in found.paths] == [
        ("anyone trigger", "shell"),
        ("fetch", "shell"),
        ("anyone trigger", "notify"),
        ("fetch", "notify"),
    ]
    assert found.paths[1].words == "web pages through fetch can reach shell, which runs code on the host"


@pytest.mark.parametrize(
    ("triggers", "actions", "exposed"),
    [
        ([trigger("operator")], [FETCH, MAIL], "reached"),
        ([trigger("schedule", brings="mail")], [MAIL], "reached"),
        ([trigger("operator")], [MAIL], "not_reached"),
        ([trigger("operator")], [FETCH, tool("notify", "sends", approval="asked")], "not_reached"),
        ([trigger("operator")], [FETCH.model_copy(update={"presence": "off"}), MAIL], "not_reached"),
        ([trigger("anyone")], [tool("add", "computes", "confined")], "not_reached"),
        ([], [MAIL], "unknown"),
        ([trigger("operator")], [SHELL], "unknown"),
        ([trigger("operator")], [tool("python", "runs_code", "confined")], "not_reached"),
        ([trigger("anyone")], [tool("notify", "sends", approval="unknown")], "unknown"),
    ],
)
def test_what_is_not_known_is_never_called_out_of_reach(triggers, actions, exposed):
    found = exposure(triggers, actions)
    assert (found.exposed, bool(found.paths)) == (exposed, exposed == "reached")


def test_tools_that_were_not_found_leave_the_answer_open():
    unresolved = OpenEnd(name="tools", place=HERE, aspects=("tools",))
    assert exposure([trigger("operator")], open_ends=[unresolved]).exposed == "unknown"
