"""What the rules proved, and so only a person may lower: that model-written code is run, or the host is reached."""

from dataclasses import dataclass
from functools import cache, cached_property

from grader.facts import Facts
from grader.record import RulesOpinion
from grader.scoring.rubric import DEFAULT_RUBRIC, Rubric, load_rubric
from grader.scoring.scorer import score

PROOFS = frozenset({"runs_code", "host"})
# Table 5's flags say the same of settings that are only written down, so they are proof only where the facts agree.
FLAGS = {"execution_on": "runs_code", "no_docker": "host"}


@dataclass(frozen=True)
class Proofs:
    facts: Facts

    def prove(self, opinion: RulesOpinion) -> bool:
        return _is_proved(opinion) and (opinion.rule in PROOFS or FLAGS.get(opinion.rule) in self.found)

    @cached_property
    def found(self) -> frozenset[str]:
        """By the default rubric, since what the code does is proved whichever attributes another one asks about."""
        opinions = score(self.facts, _default_rubric()).grades.values()
        return PROOFS.intersection(opinion.rule for opinion in opinions if _is_proved(opinion))


def _is_proved(opinion: RulesOpinion) -> bool:
    return not opinion.guessed and opinion.basis == "proved"


@cache
def _default_rubric() -> Rubric:
    return load_rubric(DEFAULT_RUBRIC)
