"""Actions: tools, and the paths on which the program acts on a model's text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from grader.extract import events
from grader.extract.actions.dispatch import dispatched
from grader.extract.events import (
    Act,
    Event,
    Tool,
    enclosing_tool,
    function_name,
    place,
    unknown_effect,
)
from grader.extract.gates.questions import Questions, own_approval
from grader.extract.generations import Generation, authors, deciders
from grader.facts import REACHES, WORST_CASES, Action, Approval, Effect, OutsideText, Presence
from grader.program.context import Context
from grader.program.verdicts import VERDICT

TOOL_KINDS = ("runs_code", "queries", "network")  # these make a tool of what the model wrote, declared or not
ONLY_COMPUTES = events.Effect("computes", "confined", "it only computes")


def _effects(acts: Sequence[Act]) -> tuple[Effect, ...]:
    """The gravest first, one of each kind and reach."""
    distinct: dict[object, Effect] = {}
    for act in sorted(acts, key=_gravity):
        kind, reach, note, _, guessed, _, worst_case, *_ = act.effect
        effect = Effect(kind=kind, reach=reach, place=place(act.at), note=note, guessed=guessed, worst_case=worst_case)
        if (kind, reach) not in distinct or (distinct[kind, reach].guessed and not guessed):
            distinct[kind, reach] = effect
    return tuple(distinct.values())


def _gravity(act: Act) -> tuple[bool, int, int]:
    effect = act.effect
    return effect.kind != "runs_code", REACHES.index(effect.reach), WORST_CASES.index(effect.worst_case)


def _is_chosen_request(act: Act) -> bool:
    """A request which is made only if the model says so, whether or not it holds the model's text."""
    branches = (frame for frame in act.context.frames() if frame.kind == "branch")
    is_request = act.effect.reach == "outside" and not act.effect.guessed
    return is_request and any(branch.origin >= VERDICT and authors(branch.origin) for branch in branches)


def _alternatives(acts: Sequence[Act]) -> set[Act]:
    """Different requests or queries on both sides of a test of what a model said. It picks one as it would a tool."""
    sides: dict[object, dict[Context, Act]] = defaultdict(dict)
    chosen = (act for act in acts if _is_chosen_request(act) or act.effect.kind == "queries")
    for act in chosen:
        for frame in (frame for frame in act.context.frames() if frame.origin >= VERDICT):
            sides[frame.parent, frame.subject][frame] = act
    return {
        act for both in sides.values() if len({each.effect.note for each in both.values()}) > 1 for act in both.values()
    }


def _brought(acts: Sequence[Act]) -> OutsideText | None:
    return next(filter(None, (act.effect.brings for act in acts)), None)


def tool_actions(tool: Tool, agent: str, presence: Presence, approval: Approval | None) -> Iterator[Action]:
    """One action for what the tool does as shipped, and one for what other settings make it do."""
    shipped = [act for act in tool.acts if act.context.presence != "off" or tool.context.presence == "off"]
    optional = [act for act in tool.acts if act not in shipped]
    presence = "on" if tool.removable and presence == "always" else presence
    shipped += tool.lost
    if tool.guessed:
        shipped.append(Act(tool.at, tool.context, effect=unknown_effect("it could not be followed")))
    nothing = Act(tool.at, tool.context, effect=ONLY_COMPUTES)
    yield _tool_action(tool, shipped or [nothing], agent, presence, approval)
    if optional:
        yield _tool_action(tool, optional, agent, "off", approval)


def _tool_action(tool: Tool, acts: Sequence[Act], agent: str, presence: Presence, approval: Approval | None) -> Action:
    gravest, *_ = effects = _effects(acts)
    return Action(
        name=tool.called_by_model,
        place=place(tool.at),
        note=f"{tool.called_by_model}: {gravest.note}",
        presence=presence,
        guessed=tool.guessed,
        agent=agent,
        effects=effects,
        approval=approval or own_approval(tool),
        brings=_brought(acts),
    )


class OwnActions:
    """What the application itself does with its models' answers, within one entry point."""

    def __init__(self, happenings: Sequence[Event]) -> None:
        self.generations = [event for event in happenings if isinstance(event, Generation)]
        self._tool_names = {event.called_by_model for event in happenings if isinstance(event, Tool)}
        self.dispatched = dispatched(happenings)
        own = [event for event in happenings if isinstance(event, Act) and not enclosing_tool(event.context)]
        self._alternatives = _alternatives(own)
        self.acts = [act for act in own if act in self._alternatives or self._is_models_doing(act)]
        self.questions = Questions(happenings, self.dispatched, self.acts)

    def _is_models_doing(self, act: Act) -> bool:
        carries_its_text = bool(act.origin) and act.effect.kind != "computes"
        return carries_its_text or _is_chosen_request(act) or any(author.offers_tools for author in deciders(act))

    def actions(self) -> Iterator[Action]:
        for tool in self.dispatched:
            yield from tool_actions(tool, "", tool.context.presence, self.questions.approval(tool))
        for act in self.acts:
            kind = act.effect.kind
            # A request with none of the model's text is a tool only where the model may choose it again and again.
            is_at_will = bool(act.origin) or any(loop.over is None for loop in act.context.loops())
            is_tool = (kind in TOOL_KINDS and is_at_will) or any(author.offers_tools for author in deciders(act))
            is_tool |= act in self._alternatives
            author = max(authors(act.origin), key=lambda event: event.order, default=None)
            if is_tool or kind != "reads_files":
                yield Action(
                    name=function_name(act.context) or kind.replace("_", " "),
                    place=place(act.at),
                    note=act.effect.note,
                    related=(place(author.at),) if author else (),
                    presence=act.context.presence,
                    guessed=act.effect.guessed,
                    effects=_effects([act]),
                    approval=self.questions.approval(act) or "allowed",
                    is_tool=is_tool,
                    has_name=function_name(act.context) in self._tool_names,
                    brings=_brought([act]),
                )
