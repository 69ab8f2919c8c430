"""Tells which of a script's commands start a ready-made agent, and in what."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from grader.extract.given import UNKNOWN, Given
from grader.extract.leads.shell import agent_among, may_start_a_program
from grader.extract.project.versions import parse_version
from grader.extract.started.launch import Launch
from grader.extract.started.options import FLAG, Chosen, cap_of
from grader.extract.started.questions import questions_around
from grader.extract.started.shell import Command, Script
from grader.facts import Cap, OpenEnd, Place
from grader.frameworks.catalog import Catalog
from grader.frameworks.conventions import load_conventions

SHELLS = re.compile(r"(?:^|[ /])(?:(?:ba|z)?sh|su \S+) -\w*c$|^eval$")
CONTAINER = re.compile(r"\b(?:docker|podman)(?:[ -]compose)?(?: \S+){0,4}? (?:run|exec)\b|\bdevcontainer exec\b")
VERSION = re.compile(r"(?:@|==)v?([0-9]{1,6}(?:\.[0-9]{1,6}){2})\b")
SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}
MAX_NESTING = 3
MAX_RELATED = 20


def launches_in_script(
    text: str, start: Place, catalog: Catalog, variables: Mapping[str, Given] | None = None, depth: int = 0
) -> Iterator[Launch]:
    may_name_one = " ".join([text, *(given.text for given in (variables or {}).values())])
    if not may_start_a_program(may_name_one.encode(errors="replace")):
        return
    commands = Script(text, start, variables).commands
    found = [
        (replace(launch, gates=(*launch.gates, *gates)), command.surroundings)
        for command, gates in zip(commands, questions_around(commands), strict=True)
        for launch in launches_of(command, catalog, depth)
    ]
    # A script often starts its agent in several ways, and the one that needs the fewest settings changed counts.
    ways = sorted(found, key=lambda each: (each[1].untaken, each[1].is_unsettled), reverse=True)
    by_default = {launch.command: around for launch, around in ways}
    others = [launch.place for launch, around in found if around.untaken > by_default[launch.command].untaken]
    for launch, around in found:
        if around.is_unsettled and not by_default[launch.command].is_unsettled:
            note = "the script also starts it in another way, and a test that could not be settled picks one"
            end = OpenEnd(name="branch", place=launch.place, note=note, aspects=("cap",))
            launch = replace(launch, open_ends=(*launch.open_ends, end))
        if around.untaken == by_default[launch.command].untaken:
            yield replace(launch, related=(*launch.related, *others[:MAX_RELATED]))


def launches_of(command: Command, catalog: Catalog, depth: int = 0) -> Iterator[Launch]:
    words, around = command.words, command.surroundings
    texts = [word.text for word in words]
    inner = next((n for n in range(1, len(texts)) if SHELLS.search(" ".join(texts[max(0, n - 3) : n])[-40:])), None)
    found = agent_among(texts[:inner])
    if found and (framework := catalog.programs.get(found[1])):
        position, pinned = found[0], VERSION.search(texts[found[0]])
        is_own_branch = words[position].presence == "off"  # the words that came with the program hold whenever it runs
        arguments = (word._replace(presence="always") if is_own_branch else word for word in words[position + 1 :])
        launch = Launch(
            framework, found[1], words[0].place, around.function, tuple(arguments), tuple(command.environment)
        )
        launches = [with_version(replace(launch, has_terminal=True), pinned[1] if pinned else None)]
    elif inner and not found and depth < MAX_NESTING:
        position, text = inner, " ".join(texts[inner:]) if texts[inner - 1] == "eval" else texts[inner]
        variables = {str(given.key[0]): given for given in command.environment}
        launches = list(launches_in_script(text, words[0].place, catalog, variables, depth + 1))
    else:
        return
    before = " ".join(texts[:position])
    is_contained = CONTAINER.search(before) and not load_conventions().commands.host_powers.search(before)
    for launch in launches:
        yield replace(
            launch,
            machine="container" if is_contained else launch.machine,
            has_terminal=launch.has_terminal and around.has_terminal,
            caps=(*launch.caps, *_time_limits(words[:position])),
            restart=launch.restart or around.restart,
            discards_output=launch.discards_output or around.discards_output,
        )


def with_version(launch: Launch, version: str | None) -> Launch:
    if version is None or launch.framework is None:
        return launch
    return replace(launch, version=version, date=date_of(version, launch.framework.body.releases))


def date_of(version: str, releases: Mapping[str, datetime.date]) -> datetime.date | None:
    """Of the latest listed release that is not newer. None past the last one, where the commit's date says more."""
    wanted = parse_version(version)
    if all(parse_version(each) < wanted for each in releases):
        return None
    return max((day for each, day in releases.items() if parse_version(each) <= wanted), default=min(releases.values()))


def _time_limits(words: Sequence[Given]) -> Iterator[Cap]:
    """As in `timeout -k 5 30m claude`."""
    start = next((n for n, word in enumerate(words) if word.text in ("timeout", "gtimeout")), len(words))
    durations = (w for w in words[start + 1 :] if re.fullmatch(rf"(?:[0-9.]+|{UNKNOWN})[smhd]?", w.text))
    for word in list(durations)[-1:]:
        number = word.text.rstrip("smhd")
        chosen = Chosen("max_minutes", word._replace(text=number), "timeout", FLAG)
        yield from filter(None, [cap_of(chosen, "seconds", SECONDS[word.text[len(number) : len(number) + 1]])])
