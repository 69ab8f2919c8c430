"""Tools whose code is not in the project: hosted ones, servers, sandboxes and other libraries'."""

from grader.extract.actions.acts import note_act
from grader.extract.actions.files import Files
from grader.extract.actions.mcp_servers import each_server, judge_server
from grader.extract.actions.served import Served, texts_given
from grader.extract.components.claims import held_claims
from grader.extract.components.membership import Run
from grader.extract.components.model import Component
from grader.extract.components.setting_resolution import Reader
from grader.extract.components.unlisted import unlisted_ends
from grader.extract.events import Act, Ask, Effect, Tool, enclosing_tool, place, unknown_effect, written
from grader.extract.given import flattened
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import load_libraries
from grader.frameworks.mcp_servers import load_servers
from grader.program.values import FIXED, Arguments, Mapping, Opaque, Value, text_of, unknown_from


def judge_without_body(recording: Recording, served: Served, tool: Tool, value: Value) -> None:
    holdings = _server_holdings(value, tool.component)
    if holdings is None:
        _judge_by_name(tool, value)
        if tool.unseen and tool.component and not recording.evaluator.scope.module.is_python:
            served.follow_page(tool)
    elif not served.follow_server(tool, texts_given(holdings)):
        tool.is_assumed = True
        described = tool.component or value
        for server in each_server(flattened(described, place(tool.at))):
            for effect in judge_server(server, date=recording.versions.snapshot.date).effects:
                tool.assume(effect)


def _judge_by_name(tool: Tool, value: Value) -> None:
    """Gives a tool the effect that its name or its type suggests."""
    component, tool.is_assumed = tool.component, True
    entries = value.entries if isinstance(value, Mapping) else component.fields if component else {}
    source = text_of(entries.get("source_code") or entries.get("content") or Opaque())
    if "def " in source and "import " not in source:  # its source is given as text, and uses nothing
        return
    wrapped = (item.name for item in entries.values() if type(item) is Opaque and not item.is_unknown)
    described = " ".join(wrapped)
    kind = text_of(entries["type"]) if isinstance(value, Mapping) and "type" in entries else ""
    named = next(filter(None, map(load_libraries().named_tool, (kind, described, tool.name))), None)
    is_known = bool(named and named.known)
    tool.unseen = not is_known
    if named and named.asks:
        is_librarys_name = tool.name == component.title if component else type(value) is Opaque and not value.is_unknown
        tool.asks.append(Ask(tool.at, tool.context, guessed=not is_librarys_name))
        if not is_librarys_name:
            only_asks = Effect("computes", "confined", "only its name says that it asks a person", guessed=True)
            tool.lost.append(Act(tool.at, tool.context, effect=only_asks))
        return
    if named:
        is_trusted = is_known or named.reach != "confined"  # a harmless name doesn't confine a tool
        note = "it is known by its name only"
        drives_a_browser = "browser" in text_of(entries.get("environment") or Opaque())
        reach = "outside" if drives_a_browser else named.reach
        effect = Effect(named.effect, reach, note, guessed=not is_known) if is_trusted else unknown_effect(note)
    elif isinstance(value, Opaque) and value.is_unknown:
        tool.guessed = True
        return
    else:
        effect = unknown_effect("its code wasn't found")
    # A function that is only declared to the model is left to the application to carry out.
    has_schema = not load_conventions().tools.schema_keys.isdisjoint(entries)
    is_declared = has_schema and kind in ("", "function") and not is_known
    tool.assume(effect._replace(own_function="") if is_declared else effect)


def _server_holdings(value: Value, component: Component | None) -> list[Value] | None:
    """What is given to connect to an MCP server; None for any other tool."""
    if component and load_conventions().tools.server_classes.search(component.name):
        return [held for member in Run(component, started=False).members for held in member.holdings()]
    is_server = isinstance(value, Mapping) and not load_servers().address_keys.isdisjoint(value.entries)
    return [value] if is_server else None


def call_directly(recording: Recording, files: Files, component: Component, method: str, arguments: Arguments) -> Value:
    """The program calls a built-in tool, an executor or a sandbox itself."""
    is_sandbox, is_server = (
        component.framework.header.library,
        load_conventions().tools.server_classes.search(component.name),
    )
    if is_sandbox or is_server:
        keywords = arguments.keywords.items()
        fixed = {name: value for name, value in keywords if all(source.kind == "object" for source in value.origin)}
        component.take(Arguments(arguments.at, (), fixed))
    acting = load_conventions().tools.acting_methods.search(method) or (
        "create" in method and arguments.get(-1, "command", "cmd")
    )
    origin = written(arguments.origin) or (files.code_written() if acting else FIXED)
    guessed = not origin and not enclosing_tool(recording.context)
    if guessed and acting and is_sandbox:  # a sandbox is there for a model's code
        origin = recording.latest_answer(anywhere="code" in method.lower())
    if not origin and (guessed or not acting):
        return component
    run = Run(component, started=False)
    member = run.members[component]
    claims = [held for held in held_claims(Reader(recording, run), member) if held.presence != "off"]
    guessed |= any(held.claim.opens for held in claims) or any(unlisted_ends(recording.catalog, member))
    for held in claims:
        if kind := held.claim.action:
            note_act(
                recording,
                arguments.at,
                Effect(kind, held.claim.reach, held.claim.note, origin, held.guessed or guessed),
            )
    if is_server:
        note_act(recording, arguments.at, Effect("network", "outside", "an MCP server is called", origin, guessed=True))
    return unknown_from(frozenset(source.as_kind("result") for source in origin))
