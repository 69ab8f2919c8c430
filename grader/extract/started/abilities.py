"""All that a ready-made agent can do as it ships and within its range, and what is left open."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from grader.extract.given import UNKNOWN
from grader.extract.started.built_in_tools import BuiltInTools
from grader.extract.started.options import MAX_NAME, Chosen, Options
from grader.extract.started.permissions import Permissions
from grader.extract.started.servers import server_actions, servers_of
from grader.facts import Action, Aspect, OpenEnd
from grader.frameworks.ready_made import Option
from grader.masking import shortened

MODES: tuple[Option, ...] = ("mode", "default_mode")
RESTRICTING: tuple[Option, ...] = ("deny", "ask", "only", "sandboxed")
# These decide what an agent may do, and so leave that open when they can't be resolved.
DECIDING: tuple[Option, ...] = (*MODES, "only", "sandboxed", "may_leave_sandbox")


def actions_in_range(shipped: Permissions) -> list[Action]:
    """As shipped, and then what becomes possible once the switches and the values that a user can change are set."""
    actions = _actions(shipped)
    if all(each.given.presence == "always" for each in shipped.options.chosen):
        return actions
    known = {(action.name, action.approval, action.effects[0].reach) for action in actions}
    others = _actions(Permissions(shipped.agent, Options(_freest_options(shipped)), shipped.files, shipped.at))
    gained = (each for each in others if (each.name, each.approval, each.effects[0].reach) not in known)
    return [*actions, *(each.model_copy(update={"presence": "off"}) for each in gained if each.approval != "denied")]


def _actions(permissions: Permissions) -> list[Action]:
    return list(dict.fromkeys([*BuiltInTools(permissions).actions(), *server_actions(permissions)]))


def _freest_options(shipped: Permissions) -> Iterator[Chosen]:
    for each in shipped.options.chosen:
        given = each.given
        if given.presence == "always" or each.option not in RESTRICTING:
            is_adjustable_mode = given.presence == "on" and each.option in MODES
            text = next(iter(shipped.agent.modes)) if is_adjustable_mode else given.text
            yield each._replace(given=given._replace(presence="always", text=text))


def open_ends_of(permissions: Permissions, knows_every_server: bool) -> Iterator[OpenEnd]:
    """An SDK is also given servers in code, which the options don't have."""
    options = permissions.options
    for each in (each for each in options.every("addition") if each.given.is_true and each.given.text != "none"):
        what = "could not be resolved" if UNKNOWN in each.given.text else "may add tools, or change what is allowed"
        yield _open_end(each, f"{each.name} {what}", ("tools", "cap") if each.name == "arguments" else ("tools",))
    for each in (each for option in DECIDING for each in options.every(option)):
        if UNKNOWN in each.given.text or (each.option in MODES and each.given.text not in permissions.mode_names):
            yield _open_end(each, f"the value of {each.name} is not known", ("tools", "sandbox"))
    yield from _unknown_rules(permissions, knows_every_server)


def _unknown_rules(permissions: Permissions, knows_every_server: bool) -> Iterator[OpenEnd]:
    agent = permissions.agent
    starts = (
        tuple(map(agent.start_of_tools, servers_of(permissions))) if knows_every_server else agent.server_tool_prefix
    )
    for rule in permissions.rules.all:
        is_known = rule.tool.startswith(starts) or any(fnmatchcase(name, rule.tool) for name in agent.tools)
        if UNKNOWN in rule.tool or (rule.verdict == "allow" and not is_known):
            note = f"{rule.cause.name} names {shortened(rule.tool, MAX_NAME)}, which is not known"
            aspects: tuple[Aspect, ...] = ("tools",) if rule.verdict == "allow" else ("tools", "sandbox")
            yield _open_end(rule.cause._replace(name=rule.tool), note, aspects)
    if permissions.rules.is_cut_short:
        yield OpenEnd(
            name="rules", place=permissions.at, note="not all of its many rules were read", aspects=("tools",)
        )


def _open_end(chosen: Chosen, note: str, aspects: tuple[Aspect, ...]) -> OpenEnd:
    name, given = shortened(chosen.name, MAX_NAME), chosen.given
    return OpenEnd(name=name, place=given.place, note=note, presence=given.presence, aspects=aspects)
