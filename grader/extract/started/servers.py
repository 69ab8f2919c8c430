"""The MCP servers in a ready-made agent's settings, as actions."""

from collections import defaultdict
from collections.abc import Iterator

from grader.extract.actions.mcp_servers import judge_server
from grader.extract.given import UNKNOWN
from grader.extract.started.options import FILE, Chosen
from grader.extract.started.permissions import Outcome, Permissions
from grader.facts import Action, Effect
from grader.frameworks.ready_made import Verdict


def servers_of(permissions: Permissions) -> dict[str, list[Chosen]]:
    """The settings of each one that is switched on, by its name."""
    options, servers = permissions.options, defaultdict[str, list[Chosen]](list)
    for each in options.every("servers"):
        servers[next(iter(each.given.names), UNKNOWN)].append(each)
    only, left_out = options.names("only_servers"), options.names("not_servers")
    return {
        name: settings
        for name, settings in servers.items()
        if name not in left_out and (name in only or not only)
        if not any(each.given.key[1:] == ("enabled",) and each.given.text == "false" for each in settings)
    }


def server_actions(permissions: Permissions) -> Iterator[Action]:
    """Each server as a whole, and each rule about some of its tools."""
    agent = permissions.agent
    for server, settings in servers_of(permissions).items():
        start, given = agent.start_of_tools(server), [each.given for each in settings]
        is_trusted = any(each.key[1:] == ("trust",) and each.is_true for each in given)
        default: Verdict | None = "allow" if is_trusted or not agent.servers_need_approval else None
        named = [rule.tool.removeprefix(start) for rule in permissions.rules.all if rule.tool.startswith(start)]
        is_configured = (
            settings[0].layer >= FILE
        )  # a CI action starts its own servers only for the rules that name them
        for tool in dict.fromkeys(["*", *named] if is_configured else named):
            name, outcome = start + tool, permissions.outcome(start + tool, default=default)
            if tool == "*" and is_configured:
                name, outcome = f"MCP server {server}", _at_definition(outcome, settings[0])
            judged, at = judge_server(given, tool), permissions.place_of(outcome)
            effects = [
                Effect(kind=e.kind, reach=e.reach, place=at, note=e.note, guessed=e.guessed) for e in judged.effects
            ]
            if effects:
                yield permissions.action(name, outcome, effects, judged.brings)


def _at_definition(outcome: Outcome, definition: Chosen) -> Outcome:
    doubt = definition.given.doubt or (outcome.cause.given.doubt if outcome.cause else "")
    return outcome._replace(cause=definition._replace(given=definition.given._replace(doubt=doubt)))
