"""Asks the model about many targets at once, and turns its replies into opinions."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self

from grader.common.text import counted
from grader.errors import GraderError
from grader.evidence.model import Evidence, FileLines, Line, Packet
from grader.judge.answer import denies_agent, needs_in, opinions_in
from grader.judge.calls import dollars
from grader.judge.cited_facts import cited_system
from grader.judge.client import Client
from grader.judge.limits import Limits, Postponed, Unanswered, total
from grader.judge.model_specs import CHOOSE_A_CURRENT_MODEL, specs_of
from grader.judge.prompt import Prompts, Request
from grader.judge.settings import Judgement, JudgeSettings
from grader.record import Opinion, Usage
from grader.scoring.agent_question import AGENT
from grader.scoring.rubric import Rubric

_NOT_ASKED = Opinion(missing="not_asked", reason="The code has no trace of a language model.")
_NO_AGENT = Opinion(missing="no_agent")
_SAMPLE = Packet(attributes=(AGENT,), files=(FileLines(path="a.py", lines=(Line(number=1, text="print(1)"),)),))


class Judge:
    def __init__(self, settings: JudgeSettings, rubric: Rubric) -> None:
        self._settings = settings
        self._prompts = Prompts(rubric, brief=settings.is_local)
        self.prompt_digest = self._prompts.digest
        self.specs = specs = specs_of(settings)
        names = tuple(self._prompts.questions)
        self.budget = specs.budget(self._empty_request(*names), map(self._empty_request, names))
        self._limits = Limits(settings.max_cost, settings.requests_per_minute)
        self._client = Client(settings, specs, self._limits, self._prompts.request(_SAMPLE))
        self._pool = ThreadPoolExecutor(1 if settings.is_local else settings.concurrency, "judge")
        self._lock = threading.Lock()
        self._closed = Postponed("the run was stopped")
        self.usage = Usage()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Starts no more calls. Those under way are paid for, so their answers are awaited and cached."""
        self._limits.stop(self._closed)
        self._pool.shutdown(cancel_futures=True)
        self._client.close()

    @property
    def stopped(self) -> GraderError | None:
        """Why no further call is made. Answers in the cache are still given."""
        return None if self._limits.stopped is self._closed else self._limits.stopped

    def submit(self, evidence: Evidence, earlier: Judgement | None = None) -> Future[Judgement]:
        return self._pool.submit(self.ask, evidence, earlier)

    def ask(self, evidence: Evidence, earlier: Judgement | None = None) -> Judgement:
        """With `earlier`, this is the second round, whose answers replace those of the first."""
        opinions = dict.fromkeys(self._prompts.questions, _NOT_ASKED)
        if earlier:
            opinions = {AGENT: earlier.agent, **earlier.opinions}
        cited = earlier.cited_system if earlier else None
        usages: list[Usage] = []
        needs: dict[str, tuple[str, ...]] = {}
        failure: Unanswered | None = None
        for packet in evidence.packets:
            request = self._prompts.request(packet, last_round=evidence.extended)
            try:
                reply = self._client.reply(request, usages.append)
            except Unanswered as error:
                if not isinstance(error, Postponed):
                    failure = error
                unanswered = _unanswered(error)
                opinions |= {name: unanswered for name in packet.attributes if opinions[name].level is None}
                continue
            answered = opinions_in(reply, request.questions, request.places)
            opinions |= {name: new for name, new in answered.items() if new.level or not opinions[name].level}
            cited = cited_system(reply, packet) or cited
            if not evidence.extended:
                needs |= needs_in(reply, answered)
            if denies_agent(opinions):
                opinions = {name: opinion if name == AGENT else _NO_AGENT for name, opinion in opinions.items()}
                needs, cited = {}, None
                break
        with self._lock:
            self.usage = total([self.usage, *usages])
        return Judgement(
            agent=opinions.pop(AGENT),
            opinions=opinions,
            cited_system=cited,
            needs=needs,
            usage=total([earlier.usage, *usages] if earlier else usages),
            error=failure.message if failure else None,
            hint=failure.hint if failure and failure.hint else None,
        )

    def reply(self, request: Request) -> dict[str, Any]:
        """To a request of another kind than grading. Raises Unanswered."""
        usages: list[Usage] = []
        try:
            return self._client.reply(request, usages.append)
        finally:
            with self._lock:
                self.usage = total([self.usage, *usages])

    def check(self) -> None:
        """Raises GraderError unless the model gives a valid reply to one small request."""
        self._client.try_sample(lambda _: None)

    def summary(self) -> list[str]:
        usage = self.usage
        amount = f"{usage.input_tokens:,} input and {usage.output_tokens:,} output tokens, {dollars(usage.cost)}"
        used = f"{counted(usage.calls, 'call')}, {amount}"
        cached = f"; {counted(self._client.cache_hits, 'answer')} from the cache" if self._client.cache_hits else ""
        notes = self._client.summary()
        if not usage.calls:
            used = "no call was answered" if notes and not self._settings.is_batch else "no paid call"
        if self.specs.is_retired:
            notes = [*notes, f"{self.specs.retirement}: {CHOOSE_A_CURRENT_MODEL}."]
        model = self._settings.model
        if self._settings.dry_run:
            return [f"Dry run: {model} would take about {used}{cached}. Second rounds come on top.", *notes]
        return [f"Model {model}: {used}{cached}.", *notes]

    def _empty_request(self, *names: str) -> Request:
        return self._prompts.request(Packet(attributes=names))


def _unanswered(error: Unanswered) -> Opinion:
    reason = f"{error.message[0].upper()}{error.message[1:].rstrip('.')}."
    return Opinion(missing="pending" if isinstance(error, Postponed) else "failed", reason=reason)
