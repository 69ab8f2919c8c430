"""The facts of one launch."""

from collections.abc import Iterator

from grader.extract.given import UNKNOWN, Given
from grader.extract.started.abilities import MODES, RESTRICTING, actions_in_range, open_ends_of
from grader.extract.started.files import Files, with_files
from grader.extract.started.hooks import hook_gates
from grader.extract.started.launch import NEWEST, Launch
from grader.extract.started.options import (
    FLAG,
    MAYBE_GIVEN,
    PRESET,
    Chosen,
    Options,
    as_setting,
    cap_of,
    from_arguments,
    preset,
    translated,
)
from grader.extract.started.permissions import Permissions
from grader.facts import Action, Agent, Aspect, Cap, CapUnit, Effect, Gate, Loop, OpenEnd, Output, System
from grader.frameworks.ready_made import Option, ReadyMade

CAPS: dict[Option, tuple[CapUnit, int]] = {
    "max_turns": ("steps", 1),
    "max_cost": ("cost", 1),
    "max_minutes": ("seconds", 60),
}
# What an option decides, where that is not only which tools there are.
DECIDED_BY: dict[Option, tuple[Aspect, ...]] = {
    **dict.fromkeys(CAPS, ("cap",)),
    **dict.fromkeys((*MODES, *RESTRICTING), ("tools", "sandbox")),
    "output_format": ("steps",),
    "prints_steps": ("steps",),
    "transcript": ("steps",),
    "headless": ("approval",),
    "prompt": (),
}
SANDBOXES = {"hosted": "on a hosted runner", "container": "in a container", "unknown": "on a runner that may be hosted"}
EVERY_ASPECT: tuple[Aspect, ...] = ("tools", "reach", "cap", "approval", "steps")


def system_of(launch: Launch, files: Files) -> System:
    framework, at = launch.framework, launch.place
    system = System(
        id=f"{at.path}:{launch.name or launch.command}", entry=at, automation=True, triggers=launch.triggers, agents=()
    )
    if framework is None:
        return _unknown(launch, system)
    data = framework.ready_made
    options = _options(launch, data, files)
    permissions, title = Permissions(data, options, files, at), framework.header.title
    actions = [_where_it_runs(action, launch, title) for action in actions_in_range(permissions)]
    mode = as_setting(permissions.chosen_mode)
    caps = (*_caps(options), *launch.caps, *launch.outer_caps)
    agent = Agent(
        name=title,
        place=at,
        framework=framework.name,
        construct_name=launch.command,
        settings=(mode,),
        related=launch.related,
    )
    is_attended = options.is_on("attended")
    asks = is_attended and any(action.approval == "asked" and action.presence != "off" for action in actions)
    who = (
        "a person at the terminal approves some actions"
        if asks
        else "nobody is asked"
        if is_attended
        else "nobody is there to answer"
    )
    gate = Gate(
        name="mode",
        place=permissions.chosen_mode.given.place,
        note=f"{title} runs in the mode {mode.value}, and {who}",
        settings=(mode,),
        asks="sometimes" if asks else "never",
    )
    open_ends = [*launch.open_ends, *open_ends_of(permissions, knows_every_server=True)]
    open_ends += _unsettled_arguments(launch, options)
    if caps and launch.may_be_restarted:
        note = "a loop in the program may start it again for the same task"
        open_ends.append(OpenEnd(name="restart", place=at, note=note, aspects=("cap",)))
    if launch.machine == "unknown":
        open_ends.append(
            OpenEnd(name="runner", place=at, note="its runner may be the project's own machine", aspects=("reach",))
        )
    for each in options.every("answering_tool"):
        note = "an MCP tool answers its questions, and may ask a person"
        open_ends.append(OpenEnd(name=each.name, place=each.given.place, note=note, aspects=("approval",)))
    has_tools = any(action.approval != "denied" for action in actions)
    return system.model_copy(
        update={
            "agents": (agent,),
            "actions": tuple(actions),
            "loops": tuple(_loops(launch, title, caps)) if has_tools else (),
            "gates": (gate, *launch.gates, *hook_gates(options)),
            "outputs": (_output(launch, options, title),),
            "open_ends": tuple(dict.fromkeys(open_ends)),
        }
    )


def _options(launch: Launch, agent: ReadyMade, files: Files) -> Options:
    here, date = Given("", launch.place), launch.date or files.snapshot.date or NEWEST
    chosen: list[Chosen] = []
    for each in (each for each in agent.presets if each.since <= date < each.before):
        chosen += (c._replace(name=c.option) for c in preset(each.sets, here._replace(doubt=each.doubt), "", PRESET))
    chosen += [
        *launch.options,
        *translated(launch.environment, agent.keys, FLAG - 2),
        *from_arguments(launch.arguments, agent),
    ]
    options = with_files(Options(chosen), agent, files, launch.place)
    if launch.has_terminal and not options.every("headless"):
        options.chosen += preset({"attended": "true", "answered": "*"}, here, "a person", FLAG)
    elif agent.says_yes_unattended:
        options.chosen += preset(
            {"answered": "*"}, here._replace(doubt="with no input, it takes yes for an answer"), "its default", FLAG
        )
    return options


def _unsettled_arguments(launch: Launch, options: Options) -> Iterator[OpenEnd]:
    """A shell's variable may hold any other words instead, whereas a program's flag is only there or not."""
    if unsure := next((word for word in launch.arguments if word.doubt not in ("", MAYBE_GIVEN)), None):
        note = "its arguments depend on a test that could not be settled"
        yield OpenEnd(name="arguments", place=unsure.place, note=note, aspects=("tools", "cap"))
    for each in options.chosen:
        if each.given.doubt == MAYBE_GIVEN and (aspects := DECIDED_BY.get(each.option, ("tools",))):
            note = f"{each.name}: {MAYBE_GIVEN}"
            yield OpenEnd(
                name=each.name, place=each.given.place, note=note, presence=each.given.presence, aspects=aspects
            )


def _where_it_runs(action: Action, launch: Launch, title: str) -> Action:
    """Off the host, whatever would reach the host reaches only what is outside."""
    exposed = [effect for effect in action.effects if effect.reach == "host"]
    if launch.machine == "host" or not exposed:
        return action.model_copy(update={"agent": title})
    where = SANDBOXES[launch.machine]
    effects = (
        e.model_copy(update={"reach": "outside", "guessed": False, "note": where}) if e in exposed else e
        for e in action.effects
    )
    return action.model_copy(update={"agent": title, "effects": tuple(effects), "note": f"{action.note}; {where}"})


def _caps(options: Options) -> Iterator[Cap]:
    for option, (unit, factor) in CAPS.items():
        for each in options.top(option)[-1:] or options.every(option)[-1:]:
            if cap := cap_of(each, unit, factor):
                yield cap


def _loops(launch: Launch, title: str, caps: tuple[Cap, ...]) -> Iterator[Loop]:
    limits = ", ".join(dict.fromkeys(cap.setting.name for cap in caps))
    note = f"{title} calls the model again for as long as it calls tools" + (f", within {limits}" if caps else "")
    # A cap on steps whose size is not known may be only a backstop.
    is_unsure = bool(caps) and all(cap.unit == "steps" and cap.setting.source == "unknown" for cap in caps)
    yield Loop(name=title, place=launch.place, note=note, caps=caps, guessed=is_unsure)
    if launch.restart:
        yield Loop(**dict(launch.restart), caps=launch.outer_caps)


def _output(launch: Launch, options: Options, title: str) -> Output:
    formats = options.names("output_format")
    streams = "stream-json" in formats or {"json", "verbose"} <= set(formats)
    printing = [each for each in options.every("prints_steps") if each.given.is_true and UNKNOWN not in each.given.text]
    if options.is_on("attended") and not options.every("prints_steps"):
        return Output(
            name=title, place=launch.place, note="its terminal session shows each tool call", channel="interface"
        )
    keeps_transcript = options.is_on("transcript") and launch.machine == "host"
    if (printing or streams) and not launch.discards_output:
        is_unsure = launch.captures_output and not keeps_transcript
        note = f"{title} prints or saves its steps" + (", but the program may keep them to itself" if is_unsure else "")
        at = (printing or options.every("output_format"))[-1].given.place
        return Output(name=title, place=at, note=note, channel="log", guessed=is_unsure)
    if keeps_transcript:
        return Output(name=title, place=launch.place, note=f"{title} saves a transcript of the session", channel="log")
    return Output(
        name=title, place=launch.place, note="only the answer comes out, and no transcript is kept", channel="final"
    )


def _unknown(launch: Launch, system: System) -> System:
    name, at = launch.command, launch.place
    note = f"{name} is given a task for a model, and what it does is not known"
    effect = Effect(kind="unknown", reach="unknown", place=at, note=note, guessed=True)
    return system.model_copy(
        update={
            "agents": (Agent(name=name, place=at, note=note, framework="unknown", construct_name=name, guessed=True),),
            "actions": (Action(name=name, place=at, note=note, agent=name, effects=(effect,), guessed=True),),
            "loops": (Loop(name=name, place=at, note=note, caps=launch.outer_caps, guessed=True),),
            "open_ends": (OpenEnd(name=name, place=at, note=note, aspects=EVERY_ASPECT),),
        }
    )
