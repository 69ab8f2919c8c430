"""A function that has used up its steps is not followed again. What it did before is taken to happen once more.

Without this, a loop whose model call or approval is in a much-used helper would seem to have none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grader.extract.actions.acts import note_act
from grader.extract.events import Act, Ask, Event, Show, enclosing_tool, written
from grader.extract.generations import Generation
from grader.extract.recording import Recording
from grader.program.values import FIXED, Origin, Source, is_steered

MAX_OF_A_KIND = 3


def replay(recording: Recording, earlier: Sequence[Event], inputs: Origin) -> Origin:
    """Notes the events again where the evaluator is now. Gives the origin of the answers and replies among them."""
    context, made = recording.context, FIXED
    for event in sorted(_sample(earlier), key=lambda event: event.order):
        given = inputs | made
        if isinstance(event, Generation):
            made |= {recording.note(replace(event, context=context, inputs=inputs)).source}
        elif isinstance(event, Ask):
            made |= {Source("person", recording.note(replace(event, context=context)))}
        elif isinstance(event, Act) and (written(given) if event.origin else enclosing_tool(context)):
            note_act(recording, event.at, event.effect._replace(origin=written(given) if event.origin else FIXED))
        elif isinstance(event, Show) and is_steered(given):
            recording.note(replace(event, context=context, origin=given))
    return made


def _sample(events: Sequence[Event]) -> Iterator[Event]:
    """The last few of each kind, one for each place, so that replays of replays don't multiply."""
    distinct = {(type(event), event.at): event for event in events}.values()
    with_tools_last = sorted(distinct, key=lambda event: isinstance(event, Generation) and event.offers_tools)
    for kind in (Ask, Generation, Act, Show):
        yield from [event for event in with_tools_last if isinstance(event, kind)][-MAX_OF_A_KIND:]
