"""The words by which libraries take requests, check who sent them, and fetch text that strangers wrote."""

from functools import cache
from pathlib import Path
from typing import Literal

from grader.datafiles import Strict, load_yaml
from grader.facts import OutsideText

# route, page and chat take requests from whoever can reach them. A relay is handed its work by another program.
EntranceKind = Literal["route", "page", "chat", "relay", "command", "schedule"]
Words = tuple[str, ...]


class Entrance(Strict):
    """One way in which a library starts the project's code."""

    kind: EntranceKind
    title: str
    packages: Words = ()  # the file must import one of these, if any are given
    files: Words = ()  # and its path must fit one of these patterns
    marks: Words = ()  # decorators, annotations and attributes of a handler
    calls: Words = ()  # calls that are given a handler
    needs_path: bool = False  # such a call counts only if it is first given a path, as in `app.post("/chat", …)`
    functions: Words = ()  # handlers that are known by their name, in which * is any text
    serves_file: Words = ()  # with one of these calls, it starts whatever the file does or builds; * is any
    opened_by: Words = ()  # it listens only on this machine unless the file has one of these texts
    closed_by: Words = ()  # with one of these texts in the file, it asks callers to sign in


class Guards(Strict):
    enforcing: frozenset[str]
    installers: frozenset[str]
    mounts: frozenset[str]
    applications: frozenset[str]
    installing_files: Words
    whole_application: Words
    refusals: Words
    denials: Words
    credentials: Words
    signed_in: Words
    session_lookups: frozenset[str]
    senders: Words
    lists: Words
    people: frozenset[str]
    outcomes: Words
    exits: Words
    hints: Words


class TextSource(Strict):
    words: frozenset[str]  # in the name of a tool, a library's call or an address
    packages: Words = ()  # calls into these read such text, unless they send
    signs: Words = ()  # pieces of code that read such text
    payloads: Words = ()  # pieces of code that show that a route is a webhook for it


class ExposureData(Strict):
    entrances: tuple[Entrance, ...]
    servers: Words
    serving: Words
    loopback: Words
    pauses: frozenset[str]
    guards: Guards
    texts: dict[OutsideText, TextSource]
    sending_words: frozenset[str]


@cache
def load_exposure() -> ExposureData:
    return load_yaml(Path(__file__).with_name("exposure.yaml"), ExposureData)
