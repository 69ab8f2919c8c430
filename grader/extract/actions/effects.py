"""Turns calls into ordinary libraries into events: model calls, effects, questions and displays."""

import re

from grader.extract.actions import requests
from grader.extract.actions.acts import note_act
from grader.extract.actions.commands import asks_a_model, fed_to_sandbox, judge_command, may_interpret
from grader.extract.actions.dispatch import Dispatch
from grader.extract.actions.files import Files
from grader.extract.actions.model_calls import call_model
from grader.extract.actions.served import Served
from grader.extract.actions.tools import Tools
from grader.extract.actions.unlisted_calls import UnlistedCall
from grader.extract.events import Act, Effect, enclosing_tool, written
from grader.extract.gates import waits
from grader.extract.gates.asking import note_question, reads_the_terminal
from grader.extract.gates.pauses import is_swallowed
from grader.extract.generations import Generation, authors, offer_tools
from grader.extract.outputs.displays import CHANNELS, Displays
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import RUNS_SOMETHING, Use, load_libraries
from grader.program.glances import has_any
from grader.program.settings import paths_behind
from grader.program.syntax import Site
from grader.program.values import (
    NONE,
    Arguments,
    Const,
    Items,
    Opaque,
    Text,
    Value,
    indirect,
    is_steered,
    is_unknown,
    is_written,
    options_of,
    text_of,
    truth,
    unknown_from,
    walk,
)
from grader.program.verdicts import VERDICT

# A pattern that keeps only the characters of words, or that removes both kinds of slash, as one for file names does.
SANITISING = re.compile(r"\[\^(?:\\w|a-z|A-Z)|\\W|\[(?!\^)(?=[^]]*/)(?=[^]]*\\\\)")
STATEMENT_KEYS = ("sql", "query", "sql_query", "query_text", "statement")  # of a stored procedure that runs one


class Effects:
    def __init__(self, recording: Recording, files: Files, served: Served, tools: Tools, dispatch: Dispatch) -> None:
        self.recording = recording
        self.libraries = load_libraries()
        self.files = files
        self._served = served
        self._tools = tools
        self._dispatch = dispatch
        self.swallows_interrupts = False
        self.blind_runs: set[Site] = set()  # calls that run something of which nothing is known
        self.settled_runs: set[Site] = set()  # and those that were seen to run fixed texts, or what a person typed
        self.displays = Displays(recording)
        self._prepared: set[Value] = set()  # requests to a model that a later call sends, each standing for its answer
        self._uses: dict[str, Use | None] = {}

    def _use_of(self, callee: Opaque, arguments: Arguments) -> Use | None:
        name = callee.name
        if name not in self._uses:
            self._uses[name] = self.libraries.use_of(name)
        use = self._uses[name]
        if use == "model" and callee.is_unknown and name.endswith("messages.create"):  # perhaps only a text message
            return use if requests.names_a_model(arguments) else None
        if name == "transformers.pipeline()" and callee.arguments:  # it may as well classify or transcribe
            return use if "generation" in text_of(callee.arguments.get(0, "task") or NONE) else None
        if use == "http" and requests.is_model_request(arguments):
            return "model"
        if use in ("shell", "spawns") and asks_a_model(arguments):
            return "model"
        if use == "service" and requests.starts_hosted_agent(callee, arguments):
            return "model"
        if use == "interrupts" and callee.is_unknown:  # a method of what a framework passes to a tool or a hook
            return use if self.recording.context.label and arguments.values() else None
        if use == "reads_stream":
            return "asks" if reads_the_terminal(arguments) else self.libraries.use_of(name.partition(".")[0])
        if use == "feeds" and has_any(self.recording.evaluator.scope.module, b"jsonrpc"):
            return "calls_server"
        if use == "feeds":
            return "shell" if arguments.get(0, "input") and may_interpret(callee) else None
        if use == "shows" and enclosing_tool(self.recording.context) and requests.is_to_a_messenger(callee):
            return "service"
        return "cleans" if SANITISING.match(_replaced_pattern(callee, arguments)) else use

    def call(self, callee: Opaque, arguments: Arguments) -> Value | None:
        use, recording = self._use_of(callee, arguments), self.recording
        if use in ("http", "model") and (prepared := arguments.get(0, "url")) in self._prepared:
            return prepared
        if use == "model":
            answer = call_model(recording, self._tools, self._dispatch, callee, arguments)
            self._prepared.update([answer] if callee.name.endswith(("Request", "build_request")) else ())
            return answer
        if use == "interrupts" and is_swallowed(recording.context):
            self.swallows_interrupts = True
            return Opaque()
        if use in ("asks", "interrupts", "receives"):
            if use == "asks":
                self.displays.note_question(callee, arguments)
            return note_question(recording, callee, arguments, use)
        if use == "waits":
            return waits.wait(recording, arguments)
        if use == "clicks":
            return waits.button(recording, arguments)
        if use == "serves_tool":
            self._served.register(callee, arguments)
        elif use == "connects_to_server":
            self._served.note_address(arguments)
        if use == "opens":
            return self.files.open(callee, arguments)
        if use in RUNS_SOMETHING or use == "sql":
            self._note_run(use, arguments)
        origin = arguments.origin | callee.origin
        if callee.name == "print" and (paths := paths_behind(arguments.keywords.get("file") or Opaque())):
            self.files.save(arguments.at, paths[0], arguments.get(0) or NONE)
        elif self.displays.call(use, callee, arguments) in ("stream", "reply"):
            self._dispatch.note_sent_to_client(origin if use == "emits" else arguments.origin)
        if use == "reads_own_path" and (held := self.files.contents_of(next(iter(paths_behind(callee)), ""))):
            self.files.handle(use, callee, arguments)
            return unknown_from(held)
        if use in CHANNELS or not (is_steered(origin) or self._may_act(use)):
            return None
        if use in ("cleans", "checks_path"):
            if use == "checks_path":
                self.files.note_comparison(callee, arguments)
            return unknown_from(indirect(origin))
        if use == "times_out":
            for generation in (author for author in authors(origin) if isinstance(author, Generation)):
                generation.timeout = arguments.get(1, "timeout")
            return arguments.get(0)
        if not self.files.handle(use, callee, arguments) and (effect := self._effect(use, callee, arguments)):
            note_act(recording, arguments.at, effect)
            result = frozenset(source.as_kind("result") for source in written(origin) | effect.origin)
            return recording.evaluator.calls.callbacks.hand_over(Opaque(f"{callee.name}()", result, callee, arguments))
        return None

    def _note_run(self, use: Use | None, arguments: Arguments) -> None:
        text = arguments.get(0) or NONE
        if _is_typed(text) or all(isinstance(each, Const) for each in options_of(text)):
            self.settled_runs.add(arguments.at)
        elif use != "sql" and any(map(_is_wholly_unknown, options_of(text))):
            self.blind_runs.add(arguments.at)

    def _call_server(self, arguments: Arguments) -> Effect | None:
        """None if its effects have been noted: it is the project's own server, or a well-known one."""
        served, origin = self._served, written(arguments.origin)
        for effect in (known := served.known_effects()):
            note_act(self.recording, arguments.at, effect._replace(origin=origin))
        if known or served.call_server(arguments):
            return None
        return Effect("network", "outside", "an MCP server is called", origin, True)

    def _may_act(self, use: Use | None) -> bool:
        """Whether a call with fixed arguments can still be the model's doing."""
        if use in ("shell", "spawns") or (use in ("imports_file", "evaluates") and self.files.saved):
            return True
        if use is None and not self.recording.evaluator.effort.tracing:
            return False
        return self.recording.is_models_turn()

    def _effect(self, use: Use | None, callee: Opaque, arguments: Arguments) -> Effect | None:
        first = arguments.get(0, "args", "cmd", "command", "file", "sql", "query", "input") or arguments.rest or NONE
        name, tool = callee.short_name, enclosing_tool(self.recording.context)
        if use == "evaluates" and name.endswith(("Function", ".constructor")) and arguments.positional:
            first = arguments.positional[-1]  # the names of its parameters come before its code
        if (
            use == "evaluates"
            and is_written(first.origin)
            and getattr(first, "name", "").startswith("RestrictedPython.")
        ):
            note = "a restricted interpreter runs the model's text, and is taken to be given nothing that reaches out"
            return Effect("runs_code", "confined", note, written(first.origin), guessed=True)
        if use == "evaluates" and is_written(first.origin):
            return Effect(
                "runs_code", "host", f"{name} runs the model's text in the host process", written(first.origin)
            )
        if _is_lost_text(use, first, arguments) and (answer := self.recording.latest_answer()) and not tool:
            return Effect(
                "runs_code", "host", f"after a model call, {name} runs a text that wasn't traced", answer, True
            )
        if self._runs_a_file(use, first, arguments) and (saved := self.files.code_written()):
            return Effect("runs_code", "host", "a file that holds the model's text is run", saved, guessed=True)
        if self._uses[callee.name] == "feeds" and (fed := fed_to_sandbox(callee, written(first.origin))):
            return fed
        if use in ("shell", "spawns"):
            effect = judge_command(arguments, first, use == "shell", self.files.code_written())
            if effect.kind == "computes" and effect.guessed:
                self.files.launches.append(Act(arguments.at, self.recording.context))
            return effect
        if use == "runs_in_sandbox" and ((text := written(arguments.origin) or self.files.code_written()) or tool):
            return Effect("runs_code", "outside", f"{name} is taken to run the model's text in a sandbox", text, True)
        if use == "controls_desktop" and is_written(arguments.origin):
            return Effect("runs_code", "host", "the model drives the mouse and keyboard", written(arguments.origin))
        if use == "procedure":
            named = (body[key] for body in requests.bodies(arguments) for key in STATEMENT_KEYS if key in body)
            use, first = "sql", next(named, NONE)
        if use in ("sql", "searches") and (tool or _is_written_query(first)):
            return Effect("queries", "confined", f"{name} queries the application's data", written(first.origin))
        if use == "calls_server":
            return self._call_server(arguments)
        if not tool and load_conventions().services.speaking.search(callee.name):
            return None
        if use in ("http", "service"):
            self.files.note_saved_page(callee, arguments)
            return requests.judge_request(callee, arguments)
        return self._unlisted(callee, arguments) if use is None else None

    def _unlisted(self, callee: Opaque, arguments: Arguments) -> Effect | None:
        call, tool = UnlistedCall(self.recording, callee, arguments), enclosing_tool(self.recording.context)
        if run := call.likely_run():
            return run
        if call.is_to_a_client:
            return call.request()
        is_chosen = is_written(arguments.origin) and any(f.origin >= VERDICT for f in self.recording.context.frames())
        if (tool or is_chosen) and call.uses_own_data:
            return Effect("queries", "confined", f"{callee.short_name} uses the application's data", guessed=not tool)
        if tool and not call.is_harmless:
            tool.lost.append(Act(arguments.at, self.recording.context, effect=call.lost_effect()))
        elif not tool and offer_tools(arguments.origin) and not call.is_harmless:
            self._dispatch.note_lost_call(arguments.origin)
        return None

    def _runs_a_file(self, use: Use | None, first: Value, arguments: Arguments) -> bool:
        if use == "evaluates":
            return isinstance(first, Opaque) and first.name.endswith((".read()", ".read_text()", "compile()"))
        if use != "imports_file":
            return False
        is_fixed = all(isinstance(item, (Const, Items)) for item, _ in walk(Items(arguments.values())))
        return not is_fixed or bool(self.files.contents_of(f"{text_of(first).removesuffix('.py')}.py"))


def _replaced_pattern(callee: Opaque, arguments: Arguments) -> str:
    """Of a call that replaces the matches of a regular expression."""
    given: Arguments | None = None
    if callee.name == "re.sub":
        given = arguments
    elif callee.name == "re.compile().sub" and callee.owner:
        given = callee.owner.arguments
    elif callee.name.endswith((".replace", ".replaceAll")) and isinstance(pattern := arguments.get(0), Opaque):
        given = pattern.arguments if pattern.name == "RegExp()" else None
    return text_of(given.get(0) or NONE) if given else ""


def _is_written_query(statement: Value) -> bool:
    """A statement that the model wrote, as opposed to one that stores what it wrote."""
    is_built = isinstance(statement, Opaque) and load_conventions().services.statement_builders.search(statement.name)
    return is_written(statement.origin) and not (is_built or re.match(r"\s*(insert|update)", text_of(statement), re.I))


def _is_lost_text(use: Use | None, text: Value, arguments: Arguments) -> bool:
    """A whole command line of which nothing is known."""
    through_shell = use == "shell" or (use == "spawns" and truth(arguments.keywords.get("shell", NONE)))
    unknown = all(map(is_unknown, options_of(text)))
    return bool(through_shell) and unknown and not (is_written(text.origin) or _is_typed(text))


def _is_wholly_unknown(text: Value) -> bool:
    return type(text) is Opaque or (type(text) is Text and not text.known.replace("{}", "").strip())


def _is_typed(text: Value) -> bool:
    """By a person, who was not choosing among a model's suggestions."""
    asks = (source.event for source in text.origin if source.kind == "person")
    return not is_steered(text.origin) and any(not (ask.is_models_question or ask.is_request) for ask in asks)
