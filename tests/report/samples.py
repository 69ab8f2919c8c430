"""Facts built by hand, and a way to put them in a store as if they had been graded."""

from grader.facts import Action, Agent, Cap, Effect, Facts, Gate, Loop, Output, Place, Setting, System
from grader.record import Opinion, Provenance, Record
from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import SecondOpinion, verdict
from grader.store.database import transaction
from grader.store.saving import NewResult
from tests.support.saving import save_result

RUBRIC = load_rubric()


def tool(kind, reach="outside", name=None, path="app.py", **fields):
    place = Place(path=path, line=2)
    effects = (Effect(kind=kind, reach=reach, place=place),)
    return Action(name=name or kind, place=place, agent="worker", effects=effects, **fields)


def setting(name, value, default, source="set"):
    return Setting(name=name, value=value, source=source, framework="autogen", framework_default=default)


def system(*actions, path="app.py", cap=10, loop=True, asks="never", channel="log", settings=(), framework="autogen"):
    place = Place(path=path, line=1)
    caps = (Cap(setting=Setting(name="steps", value=cap, source="set")),) if cap else ()
    return System(
        id=path,
        entry=place,
        agents=(Agent(name="worker", place=place, framework=framework, construct_name="Agent", settings=settings),),
        actions=actions,
        loops=(Loop(name="chat", place=place, caps=caps, repeats=loop is True),) if loop else (),
        gates=(Gate(name="proxy", place=place, asks=asks),),
        outputs=(Output(name="steps", place=place, channel=channel),),
    )


def unattended(path="app.py"):
    return system(tool("runs_code", "host", path=path), path=path, cap=None)


def record_of(target, *systems, model=None, agent="agent", rubric=RUBRIC, advisory=False, cited=(), **fields):
    """`model` gives the levels on which the model's answer is known."""
    second = None
    if model is not None:
        opinions = {
            name: Opinion(level=level, reason="The model thinks so.", evidence=cited) for name, level in model.items()
        }
        second = SecondOpinion(Opinion(level=agent), opinions, advisory)
    made_by = Provenance(grader="1", analyser="a", rubric=rubric.name, rubric_digest=rubric.digest, advisory=advisory)
    graded = verdict(Facts(systems=systems), rubric, second)._asdict()
    return Record(target=target, made_by=made_by, **(graded | fields))


def save(db, record, code=None, revision="1", run=None, rubric=RUBRIC):
    """Repositories with the same `code` are copies."""
    lines = {1: f"worker = Agent({code or record.target!r})", 2: "worker.tools = [act]"}
    excerpts = {each.entry.path: lines for each in record.systems}
    new = NewResult(record.target, record, rubric, Facts(systems=record.systems), excerpts, revision=revision)
    with transaction(db):
        return save_result(db, new, run and run.id)
