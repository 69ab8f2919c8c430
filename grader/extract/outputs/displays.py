"""Records the calls by which something that a model wrote is printed, shown, saved or sent to a client."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from grader.extract.events import Channel, Event, Show, enclosing_tool
from grader.extract.generations import Generation, authors, offer_tools
from grader.extract.recording import Recording
from grader.frameworks.conventions import load_conventions
from grader.frameworks.interfaces import load_interfaces
from grader.frameworks.libraries import Use, load_libraries
from grader.program.context import Context
from grader.program.syntax import Site
from grader.program.values import (
    FIXED,
    NONE,
    Arguments,
    Const,
    Instance,
    Items,
    Mapping,
    Opaque,
    Origin,
    Value,
    is_steered,
    options_of,
    origin_of,
    text_of,
    texts_in,
    walk,
)

EVENT_LINE = re.compile(r"""(?:\Aevent: ?|\Adata: ?\{+"type": ?")([\w-]+)""")  # the kind of a server-sent event
WHOLE_MESSAGES = (".choices", ".choices.0", ".choices.0.message")
CHANNELS: dict[Use | None, Channel] = {
    "logs": "log",
    "draws": "element",
    "shows": "interface",
    "emits": "stream",
    "replies": "reply",
}


class Message(NamedTuple):
    """What was handed to a library, which may send it on. An interface knows it by its tags, or by its key."""

    show: Show
    tags: frozenset[str] = frozenset()  # its fixed texts that say what kind of message it is
    keys: frozenset[str] = frozenset()
    is_list: bool = False  # so it may hold what each pass of a loop gave, and not just the last


class Displays:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.libraries = load_libraries()
        self.followed_logs: set[Site] = set()
        self.debug_logs: set[Site] = set()
        self.stored: set[Show] = set()  # kept in a page's state, and not seen to be drawn
        self.messages: list[Message] = []
        self._sent_in_loops: list[tuple[Show, Value]] = []
        self.read_in_passing: set[Event] = set()  # runs whose latest message is taken from each update in their stream

    def call(self, use: Use | None, callee: Opaque, arguments: Arguments) -> Channel | None:
        """Notes what a call into a library puts out, and gives the channel if it is one that does."""
        if use == "logs":
            self.followed_logs.add(arguments.at)
        if callee.name.startswith(load_interfaces().file_databases) and not enclosing_tool(self.recording.context):
            self._note_kept(callee, arguments)
        if not is_steered(origin := arguments.origin | callee.origin) or (use == "shows" and is_store(callee.name)):
            return None
        if use == "logs" and load_interfaces().debug_calls.search(callee.name):
            self.debug_logs.add(arguments.at)
        elif use in (None, "emits", "replies"):
            words, method = load_interfaces(), callee.name.rpartition(".")[2]
            is_sent = bool(use) or method in words.senders or method in words.queue_methods
            named = [Mapping(dict(arguments.keywords))] if use == "replies" else []  # for a template
            self._note_messages(arguments.at, [*arguments.positional, *named], is_sent)
        if use in CHANNELS:
            prints_itself = callee.name.endswith(load_conventions().results.printing_methods)
            shown = origin_of(filter(_is_no_error, arguments.values())) if use == "logs" else arguments.origin
            self._note(
                arguments.at, CHANNELS[use], origin if use == "emits" or prints_itself else shown | _calls_in(arguments)
            )
            return CHANNELS[use]
        channel = None if enclosing_tool(self.recording.context) else self._likely_channel(use, callee, arguments)
        if channel and (steps := _steps(arguments.origin)):
            self._note(arguments.at, channel, steps)
        return channel

    def _note_kept(self, callee: Opaque, arguments: Arguments) -> None:
        """Such a database is a plain object, which the program adds to or assigns to and then writes out."""
        kept = arguments.origin if callee.name.endswith((".push", ".unshift")) else FIXED
        if callee.name.endswith(".write") and (database := callee.owner):
            parts = (database, *database.children.values())
            kept = origin_of(value for part in parts for value in part.fields.values())
        if is_steered(kept):
            self._note(arguments.at, "file", kept)

    def _likely_channel(self, use: Use | None, callee: Opaque, arguments: Arguments) -> Channel | None:
        """A socket, a response or a chat's client mostly comes as a parameter, so only its method says what it is."""
        words, method = load_interfaces(), callee.name.rpartition(".")[2]
        if use is None and method in words.senders:
            return "stream"
        if use in (None, "service") and any(part in callee.name for part in words.chats):
            return "interface"
        if use is None and method in words.chat_methods and not is_steered(callee.origin):
            return "interface"
        if use == "sql":
            return "file" if text_of(arguments.get(0) or NONE).lstrip().lower().startswith("insert") else None
        is_saved = method in words.saving_methods and load_conventions().services.own_data.search(callee.name)
        return "file" if is_saved else None

    def _note_messages(self, at: Site, values: Sequence[Value], is_sent: bool) -> None:
        """Unless they are surely sent, only a dict that names its kind is taken for a message."""
        words, context, clock = load_interfaces(), self.recording.context, self.recording.clock
        event = [text_of(first) for first in values[:1] if is_sent and isinstance(first, Const)]
        for message in (each for value in values for each in options_of(value)):
            fields = _fields_of(message)
            kinds = (tag for key in words.tag_keys & fields.keys() for tag in texts_in(fields[key]))
            tags = frozenset([*event, *kinds, *EVENT_LINE.findall(text_of(message))])
            if tags and is_steered(message.origin):
                self.messages.append(Message(Show(at, context, clock, "stream", message.origin), tags=tags))
            for key in fields.keys() - words.common_keys if is_sent else ():
                show = Show(at, context, clock, "stream", origin_of(item for item, _ in walk(fields[key])))
                self.messages.append(Message(show, keys=frozenset([key]), is_list=isinstance(fields[key], Items)))
                self._sent_in_loops += [(show, fields[key])] if any(context.loops()) else []

    def add_later_items(self) -> None:
        """A list that is sent from within a loop also holds what the rest of the earlier passes added to it."""
        for show, sent in self._sent_in_loops:
            show.origin |= sent.origin

    def note_question(self, callee: Opaque, arguments: Arguments) -> None:
        """A question puts its own text before the person."""
        origin = arguments.origin | callee.origin
        if is_steered(origin):
            is_widget = callee.name.partition(".")[0] in self.libraries.data.packages["shows"]
            self._note(arguments.at, "interface" if is_widget else "log", origin)

    def note_last_item(self, origin: Origin) -> None:
        self.read_in_passing |= authors(origin) & streams_around(self.recording.context)

    def note_session_state(self) -> None:
        """A Streamlit script draws its state at its top, on the run after the one that stored it."""
        evaluator = self.recording.evaluator
        state = evaluator.members.child(evaluator.external("streamlit"), "session_state")
        for stored in (*state.fields.values(), *state.children.values()):
            steps = _steps(stored.origin)
            if first := min(authors(steps), key=lambda event: event.order, default=None):
                self.stored.add(self.recording.note(Show(first.at, first.context, channel="interface", origin=steps)))

    def delivered(self, registrar: Opaque, value: Value, at: Site) -> None:
        """What a handler returns goes to whatever it was registered with."""
        if not is_steered(value.origin):
            return
        if self.libraries.use_of(registrar.name) == "shows":
            tuples = [option for option in options_of(value) if isinstance(option, Items) and option.exact]
            for shown in [item for each in tuples for item in each.items] or [value]:  # each to a widget of its own
                self._note(at, "interface", shown.origin)
        elif load_conventions().services.web_handlers.match(registrar.name):
            self._note(at, "reply", value.origin)
            self._note_messages(at, [value], is_sent=True)

    def _note(self, at: Site, channel: Channel, origin: Origin) -> None:
        self.recording.note(Show(at, self.recording.context, channel=channel, origin=origin))


def _calls_in(arguments: Arguments) -> Origin:
    """A whole message holds its tool calls, where its `content` is only the answer."""
    whole = origin_of(each for each in arguments.positional if getattr(each, "name", "").endswith(WHOLE_MESSAGES))
    return frozenset(source.as_kind("step") for source in whole if source.kind == "model" and offer_tools(whole))


def _fields_of(message: Value) -> dict[str, Value]:
    if isinstance(message, Mapping):
        return message.keywords()
    return (
        {key: value for key, value in message.fields.items() if isinstance(key, str)}
        if isinstance(message, Instance)
        else {}
    )


def _is_no_error(value: Value) -> bool:
    """The error that comes in place of a result is no record of a step."""
    return not (type(value) is Opaque and value.name.endswith((".error", ".error.message")))


def is_store(name: str) -> bool:
    return any(part in name for part in load_interfaces().stores)


def streams_around(context: Context) -> set[Event]:
    """The runs whose steps the program is going through, or is given one by one in a hook."""
    runs = {run for loop in context.loops() if loop.over for run in authors(_steps(loop.over.origin))}
    hooked = context.label
    if isinstance(hooked, Generation) and hooked.run and all(m.component.role != "graph" for m in hooked.run.actors()):
        runs.add(hooked)
    return runs


def _steps(origin: Origin) -> Origin:
    return frozenset(source for source in origin if source.kind == "step")
