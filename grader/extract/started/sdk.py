"""A library that starts a ready-made agent, such as the Claude Agent SDK: its arguments are that agent's options."""

import datetime
from collections.abc import Iterator, Sequence
from typing import get_args

from grader.extract.components.claims import Held
from grader.extract.components.membership import Member
from grader.extract.components.setting_resolution import Reader
from grader.extract.events import place
from grader.extract.given import UNKNOWN, Given, flattened
from grader.extract.started.abilities import actions_in_range, open_ends_of
from grader.extract.started.files import Files, with_files
from grader.extract.started.options import FLAG, PRESET, Chosen, Options, preset, translated
from grader.extract.started.permissions import Permissions
from grader.facts import Action, OpenEnd
from grader.frameworks.ready_made import Drives, Option, ReadyMade

OWN_NAMES: dict[str, Option] = {name: name for name in get_args(Option)}


def driven_facts(
    reader: Reader, member: Member, drives: Drives, claims: Sequence[Held]
) -> tuple[list[Action], list[OpenEnd]]:
    """`claims` are those that hold. What they set tells of callbacks, which only the evaluator can follow."""
    tracer, at = reader.recording, place(member.component.at)
    agent, files = tracer.catalog.frameworks[drives.agent].ready_made, Files(tracer.evaluator.program.snapshot)
    here = Given("", at)
    # Those that changed over time are among the library's own defaults, by its version.
    lasting = (each for each in agent.presets if each.since == datetime.date.min)
    chosen = [c._replace(name=c.option) for each in lasting for c in preset(each.sets, here, "", PRESET)]
    chosen += _arguments(reader, member, drives, agent)
    for held in claims:
        cause = here._replace(presence=held.presence, doubt=held.claim.note if held.guessed else "")
        chosen += preset(
            held.claim.sets,
            cause,
            held.settings[0].name if held.settings else "the default",
            FLAG if "default_mode" not in held.claim.sets else PRESET,
        )
    permissions = Permissions(agent, with_files(Options(chosen), agent, files, at), files, at)
    return actions_in_range(permissions), list(open_ends_of(permissions, knows_every_server=False))


def _arguments(reader: Reader, member: Member, drives: Drives, agent: ReadyMade) -> Iterator[Chosen]:
    at = place(member.component.at)
    for path, key in drives.options.items():
        reading = reader.read(member, path)
        values = reading.effective() if key == "sources" else reading.given
        given = [each for value in values for each in flattened(value, at, tuple(key.split(".")))]
        given += [Given(UNKNOWN, at, tuple(key.split(".")))] * (reading.unknown and reading.passed and not given)
        for each in given:
            presence = "on" if reading.adjustable and each.presence == "always" else each.presence
            doubt = "it is only what the project writes under this name elsewhere" if reading.borrowed else ""
            for chosen in translated(
                [each._replace(presence=presence, doubt=doubt)], {**OWN_NAMES, **agent.keys}, FLAG
            ):
                yield chosen._replace(name=reading.name) if chosen.name == key else chosen
