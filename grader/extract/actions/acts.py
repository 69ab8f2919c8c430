"""Records that the program acts."""

from grader.extract.events import Act, Effect
from grader.extract.gates.waits import note_click_before
from grader.extract.recording import Recording
from grader.program.syntax import Site


def note_act(recording: Recording, at: Site, effect: Effect) -> None:
    note_click_before(recording, effect)
    recording.note(Act(at, recording.context, effect=effect, unsettled=recording.evaluator.control.unsettled))
