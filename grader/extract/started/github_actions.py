"""The launch that a step such as `uses: anthropics/claude-code-action@v1` stands for."""

import datetime
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fnmatch import fnmatchcase

from grader.extract.given import UNKNOWN, Given
from grader.extract.leads.likeness import agent_word
from grader.extract.started.files import Files
from grader.extract.started.launch import NEWEST, Launch
from grader.extract.started.options import ACTION, FILE, FLAG, Chosen, Options, preset, translated, unknown_words
from grader.extract.started.programs import date_of
from grader.facts import OpenEnd
from grader.frameworks.catalog import Catalog, Framework
from grader.frameworks.ready_made import CiAction
from grader.frameworks.ungraded import load_ungraded

ARGUMENT = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'[^']*+'|\([^()\n]*+\)|[^\s"'])++""", re.S)
QUOTED = re.compile(r""""((?:[^"\\]|\\.)*+)"|'([^']*+)'""", re.S)
USES = re.compile(r"""uses["']?:\s*["']?([\w./-]+)""")
KEY = re.compile(r"\b(\w++)[\"']?:")
RELEASE = re.compile(r"v([0-9]{1,4}\.[0-9]{1,4}\.[0-9]{1,6})\b")
# A commit's hash is mostly followed by a comment that names its release or branch.
NAMED_IN_COMMENT = re.compile(r"#.*?\b(v[0-9][0-9.]*|beta)\b")


def may_use_an_agent(source: bytes) -> bool:
    """A quick look, which spares most workflows the parsing."""
    text = source.decode().lower()
    used = set(USES.findall(text))
    has_task = not load_ungraded().task_inputs.isdisjoint(KEY.findall(text.replace("-", "_")))
    return any(map(_is_listed_agent, used)) or bool(used and has_task)


def _is_listed_agent(name: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in load_ungraded().actions)


def launch_of_step(
    uses: Given, inputs: Mapping[str, Given], environment: Mapping[str, Given], files: Files, catalog: Catalog
) -> tuple[Launch, CiAction | None] | None:
    name, _, ref = uses.text.lower().partition("@")
    is_commit = len(ref) == 40
    if comment := NAMED_IN_COMMENT.search(
        "".join(files.lines(uses.place.path)[uses.place.line - 1 : uses.place.line])[:500]
    ):
        ref = comment[1] if is_commit else ref
    for framework, action, date in _editions(name, ref, files.snapshot.date, catalog):
        if date < action.before:
            options = tuple(_options(action, inputs, date, uses))
            arguments = tuple(
                word for each in Options(options).every("arguments") for word in _words(each.given, files)
            )
            variables = tuple(given._replace(key=(key,)) for key, given in environment.items())
            launch = Launch(framework, name, uses.place, "", arguments, variables, options, date=date)
            if is_commit and action.releases and not RELEASE.match(ref) and ref not in action.branches:
                note = "the action is pinned to a commit of an unknown release, and older ones log their steps"
                launch = replace(
                    launch, open_ends=(OpenEnd(name="release", place=uses.place, note=note, aspects=("steps",)),)
                )
            return launch, action
    data = load_ungraded()
    has_task = not data.task_inputs.isdisjoint(key.lower().replace("-", "_") for key in inputs)
    has_key = any(
        data.model_keys.search(f"{key} {given.text}".lower()) for key, given in {**environment, **inputs}.items()
    )
    is_agent = _is_listed_agent(name) or (has_task and (has_key or agent_word().search(name)))
    return (Launch(None, name, uses.place), None) if is_agent and not name.startswith("./") else None


def _editions(
    name: str, ref: str, today: datetime.date | None, catalog: Catalog
) -> Iterator[tuple[Framework, CiAction, datetime.date]]:
    """Each description of the action, with the date of the release that `ref` means."""
    described = [
        (each, action)
        for each in catalog.programs.values()
        for action in each.ready_made.actions
        if name in action.uses
    ]
    branches = {branch: day for _, action in described for branch, day in action.branches.items()}
    for framework, action in described:
        release = RELEASE.match(ref)
        pinned = date_of(release[1], action.releases) if release and action.releases else branches.get(ref)
        # A tag such as `v1` moves, and has never meant the first edition.
        earliest = (
            min(action.before for _, action in described) if ref == "v1" and len(described) > 1 else datetime.date.min
        )
        yield framework, action, pinned or max(today or NEWEST, earliest)


def _options(action: CiAction, inputs: Mapping[str, Given], date: datetime.date, uses: Given) -> Iterator[Chosen]:
    given = {name for name, value in inputs.items() if value.text.strip()}
    for each in action.presets:
        is_given = not each.given or any(name in inputs and inputs[name].is_true for name in each.given)
        if each.since <= date < each.before and is_given and given.isdisjoint(each.unless_given):
            yield from (
                c._replace(name="the action" if c.option == "allow" else c.option)
                for c in preset(each.sets, uses, "", ACTION)
            )
    yield from translated(
        (inputs[name]._replace(key=(name,)) for name in inputs if name in given), action.inputs, FLAG - 1
    )
    yield from (
        Chosen("servers", uses._replace(text=text, key=(name,)), name, ACTION) for name, text in action.servers.items()
    )
    if action.replaces_settings and "settings" in given:
        yield Chosen("sources", uses._replace(text=""), "settings", FILE)


def _words(arguments: Given, files: Files) -> Iterator[Given]:
    """Of a text that is split as a shell would, or of a JSON list."""
    text = re.sub(r"(?m)^[ \t]*#.*|\\$", "", arguments.text)
    at, is_list = arguments.place, text.lstrip().startswith("[")
    for found in (QUOTED if is_list else ARGUMENT).finditer(text):
        at = files.located(found[0].partition("\n")[0].partition(UNKNOWN)[0], at)
        word = QUOTED.sub(
            lambda quoted: re.sub(r'\\(["\\])', r"\1", quoted[1]) if quoted[1] else quoted[2] or "", found[0]
        )
        yield unknown_words(at) if found[0] == UNKNOWN else arguments._replace(text=word, place=at, key=())
