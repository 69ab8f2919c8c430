"""Tools whose code is in the project but runs apart from the agent: in its own MCP server, or in its web page."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from grader.extract.actions.mcp_servers import Judgement, each_server, judge_server
from grader.extract.bodies import follow_tool
from grader.extract.events import Effect, Tool, enclosing_tool, place, unknown_effect
from grader.extract.gates.approvers import TRIAL
from grader.extract.given import flattened
from grader.extract.recording import Recording
from grader.frameworks.libraries import load_libraries
from grader.program.context import Context
from grader.program.glances import has_any
from grader.program.modules import Module
from grader.program.syntax import Site
from grader.program.values import Arguments, ClassValue, Closure, Items, Mapping, Opaque, Value, texts_in, walk
from grader.sources.searching import encoded

FOREIGN = re.compile(r"https?://(?!localhost|127\.|0\.0\.0\.0|\{)|^(npx|uvx|bunx|pipx|docker)\b")
LOCAL = re.compile(r"://(localhost|127\.|0\.0\.0\.0|\{)")
SUFFIX = re.compile(r"(/__main__)?\.(py|[cm]?[jt]s)$")


class Served:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.data = load_libraries().data.served_tools
        self.addresses: list[str] = []  # the commands and addresses that hand-written clients connect to
        self._connected: list[Judgement] = []
        self._bodies: dict[str, dict[Site, Closure]] = defaultdict(dict)  # by the file that serves them
        self._explored: set[Module] = set()
        self._exploring = ""

    def register(self, callee: Opaque, arguments: Arguments) -> None:
        first = arguments.get(0)
        if isinstance(first, Opaque) and first.name.endswith("RequestSchema") and "CallTool" not in first.name:
            return
        made = [link.arguments.at.path for link in callee.lineage() if link.arguments and not link.is_unknown]
        server = made[-1] if made else self._exploring or arguments.at.path
        given = (item for item, optional in walk(Items(arguments.values())) if not optional)
        self._bodies[server] |= {item.function.at: item for item in given if isinstance(item, Closure)}

    def note_address(self, arguments: Arguments) -> None:
        self.addresses += texts_given(arguments.values())
        given = flattened(Mapping(dict(enumerate(arguments.positional)) | arguments.keywords), place(arguments.at))
        if not any(isinstance(value, Opaque) and value.arguments for value in arguments.positional):  # noted already
            self._connected += (
                judge_server(each, date=self.recording.versions.snapshot.date) for each in each_server(given)
            )

    def known_effects(self) -> list[Effect]:
        """Of the servers that hand-written clients connect to, if all of them are known."""
        is_known = all(server.is_known for server in self._connected)
        return [effect for server in self._connected for effect in server.effects] if is_known else []

    def call_server(self, arguments: Arguments) -> bool:
        """A hand-written client calls a tool. True if that is surely one of the project's own."""
        if not self._servers:
            return False
        context = self.recording.context
        tool = enclosing_tool(context) or Tool(arguments.at, context, name="MCP server", chosen_by=arguments.origin)
        tool.order = tool.order or self.recording.clock
        is_own = self.follow_server(tool, self.addresses)
        if tool.context is context and (is_own or tool.acts):
            self.recording.events.append(tool)
        return is_own

    def follow_server(self, tool: Tool, texts: Sequence[str]) -> bool:
        """Gives a tool the effects of the servers that it may stand for. True if the texts name just those."""
        named = [server for word in " ".join(texts).split() for server in self._named_by(word)]
        is_foreign = any(map(FOREIGN.search, texts))
        if not named and (not is_foreign or any(map(LOCAL.search, texts))):
            self._follow(tool, self._servers, guessed=True)
        return bool(named) and self._follow(tool, list(dict.fromkeys(named)), guessed=False) and not is_foreign

    def follow_page(self, tool: Tool) -> None:
        """A tool that is declared with no code is left to the page's handler of tool calls."""
        before = len(tool.acts)
        for page in self._pages:
            self._explore(page)
            hooks = (component for component in self.recording.components if component.at.path == page.path)
            handlers = (hook.fields.get(name) for hook in hooks for name in self.data.page_handlers)
            self._bodies[page.path] |= {each.function.at: each for each in handlers if isinstance(each, Closure)}
        self._follow(tool, self._pages, guessed=True)
        for act in tool.acts[before:]:  # the browser keeps it from the host
            act.effect = act.effect._replace(reach="outside") if act.effect.reach == "host" else act.effect

    def _follow(self, tool: Tool, modules: Sequence[Module], guessed: bool) -> bool:
        """Whether each of them was seen to serve something."""
        before = len(tool.acts)
        for module in modules:
            self._explore(module)
            for body in list(self._bodies[module.path].values()):
                follow_tool(self.recording, tool, body, None)
        for act in tool.acts[before:] if guessed else ():
            act.effect = act.effect._replace(guessed=True)
        if guessed and len(tool.acts) > before:
            tool.assume(unknown_effect("it is taken to be served by the project's own code"))
        return all(self._bodies[module.path] for module in modules)

    def _named_by(self, word: str) -> list[Module]:
        """The servers whose path ends most like a script's, or a module's. A built script keeps its source's name."""
        parts = re.split(r"[/\\.]", SUFFIX.sub("", word.strip("\"'")))[::-1]
        is_script = SUFFIX.search(word) or (all(map(str.isidentifier, parts)) and "://" not in word)
        shared = {
            server: _shared_start(parts, SUFFIX.sub("", server.path).split("/")[::-1]) for server in self._servers
        }
        most = max(shared.values(), default=0)
        return [server for server, count in shared.items() if is_script and count == most > 0]

    @cached_property
    def _servers(self) -> list[Module]:
        packages = self.data.server_packages
        shipped = self.recording.evaluator.program.shipped
        importing = (module for module in shipped if any(name.startswith(packages) for name in module.imports))
        return [
            module for module in importing if any(f"{c}(".encode() in module.code for c in self.data.server_classes)
        ]

    @cached_property
    def _pages(self) -> list[Module]:
        words = self.data.page_handlers
        scripts = (module for module in self.recording.evaluator.program.shipped if not module.is_python)
        return [module for module in scripts if has_any(module, *encoded(words))]

    def _explore(self, module: Module) -> None:
        """Runs a file, and those of its definitions that register tools, only to see what they register."""
        if module in self._explored:
            return
        self._explored.add(module)
        evaluator, at = self.recording.evaluator, Site(module.path, 1, 1)
        outer = evaluator.context, self._exploring
        evaluator.context, self._exploring = Context(None, "entry", at, TRIAL), module.path
        evaluator.effort.tracing += 1
        words = {*self.data.server_classes, *self.data.page_handlers, *self.data.registering_words}
        for value in list(dict.fromkeys(evaluator.imports.load(module).variables.values())):
            if isinstance(value, Closure) and not words.isdisjoint(value.function.words):
                # A copy, so that the function still counts as one that nothing has called.
                evaluator.calls.call(Closure(replace(value.function), value.scope), Arguments(at, rest=Opaque()))
            elif isinstance(value, ClassValue) and not words.isdisjoint(value.definition.words):
                evaluator.objects.some_instance(value)
        evaluator.effort.tracing -= 1
        evaluator.context, self._exploring = outer


def texts_given(values: Iterable[Value]) -> list[str]:
    """Also those that were passed to a library's constructor on the way."""
    items = (item for value in values for item, _ in walk(value))
    given = (item.arguments.values() if type(item) is Opaque and item.arguments else [item] for item in items)
    return [text for arguments in given for argument in arguments for text in texts_in(argument)]


def _shared_start(left: Sequence[str], right: Sequence[str]) -> int:
    pairs = list(zip(left, right, strict=False))
    return next((position for position, (one, other) in enumerate(pairs) if one != other), len(pairs))
