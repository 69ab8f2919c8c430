"""What a name or a value says about an agent's freedom, going by its words."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from grader.common.words import first_word, words_of
from grader.datafiles import Strict, load_yaml
from grader.differences import Topic
from grader.facts import EffectKind
from grader.frameworks.wording import load_wording, words_among

Words = frozenset[str]
Key = TypeVar("Key")
FREES, RESTRICTS = 1, -1
TIGHT_MODE, FREEST_MODE = 1, 3  # the ranks of a mode that asks, and of one that lets everything pass
BRITISH = re.compile(r"(?<=[rtl]i)s(?=(?:e|ed|ation)$)")
NUMBER = re.compile(r"(-?\d[\d_]{0,20}(?:\.\d+)?(?:e\d{1,2})?)(?:[uif]\d+|usize|[lfdm])?", re.I)


class Safeguards(Strict):
    restricting: dict[Topic, Words]
    freeing: dict[Topic, Words]
    weakly_restricting: Words
    weakly_freeing: Words
    subjects: dict[Topic, Words]
    senders: Words
    identities: Words
    powers: Words
    negating: Words
    granting: Words
    enabling: Words
    checking: Words
    cosmetic: Words
    clock: Words
    predicates: Words
    asking: Words
    accessors: Words
    neutral: Words
    choosing: dict[Topic, Words]
    modes: tuple[dict[Topic | Literal["other"], Words], ...]
    unconfined: Words
    transports: Words
    reading_scopes: Words
    degrees: tuple[str, ...]
    truths: dict[str, bool]
    nothings: Words
    freeing_arguments: dict[Topic, tuple[str, ...]]
    restricting_arguments: dict[Topic, tuple[str, ...]]
    refusals: dict[Topic, tuple[str, ...]]
    capped: Words
    counts: Words
    beside_counts: Words
    uncapped: Words
    verbs: dict[EffectKind, Words]
    acting: Words
    changing: Words
    changing_at_a_service: Words
    services: Words
    reading: Words
    own_things: Words
    own_files: Words
    roots: Words
    folders: Words
    home_folders: Words
    path_builders: Words
    shell_words: Words
    looking_arguments: Words
    tool_homes: Words
    tool_lists: Words
    tool_builders: Words
    tool_methods: Words
    command_keys: Words
    adding: Words
    rule_keys: Words


class Sense(NamedTuple):
    """What it means for something of this name to be true, or to have more entries."""

    topic: Topic
    sign: int  # FREES or RESTRICTS
    is_firm: bool = True  # False where the name only speaks of a power, such as `shell`

    def reversed(self) -> "Sense":
        return self._replace(sign=-self.sign)


class Mode(NamedTuple):
    rank: int
    topic: Topic | None


@cache
def load_safeguards() -> Safeguards:
    return load_yaml(Path(__file__).with_name("safeguards.yaml"), Safeguards)


@lru_cache(maxsize=65536)
def vocabulary_of(name: str) -> Words:
    """Its words in lower case and American spelling, with each two neighbours joined as well."""
    words = [BRITISH.sub("z", word) for word in words_of(name)]
    return frozenset([*words, *map("".join, pairwise(words))])


def listing(table: Mapping[Key, Words], words: Iterable[str]) -> Key | None:
    """The first key that lists one of the words."""
    return next((key for key, listed in table.items() if not listed.isdisjoint(words)), None)


@lru_cache(maxsize=65536)
def sense_of(name: str) -> Sense | None:
    data, words = load_safeguards(), vocabulary_of(name)
    if words & data.cosmetic:
        return None
    is_negated, is_granted = bool(words & data.negating), bool(words & data.granting)
    if topic := listing(data.restricting, words):
        is_lifted = is_negated or is_granted or listing(data.freeing, words) is not None
        return Sense(topic, FREES if is_lifted and not (words & data.checking and not is_negated) else RESTRICTS)
    sign = RESTRICTS if is_negated else FREES
    if topic := listing(data.freeing, words):
        return Sense(topic, -sign if words & data.checking else sign)
    is_power = bool(words & data.powers)
    subject = listing(data.subjects, words) or ("tool" if is_power else None)
    is_alone = len(words - {"is"}) == 1 or ("is" in words and len(words) == 3)
    if subject or (is_alone and not words & {"can", "valid", "block", "reject", "private"}):
        if words & data.weakly_restricting:
            return Sense(subject or "deny_rule", -sign)
        if words & data.weakly_freeing:
            return Sense(subject or "deny_rule", sign)
    if subject and words & data.checking:
        return Sense(subject, -sign, is_firm=False)
    outermost = {first_word(name), *words_of(name)[-1:]}
    is_a_switch = bool(outermost & (data.negating | data.granting | data.enabling))
    return Sense("tool", sign, is_firm=is_a_switch) if is_power else None


def firm_sense_of(name: str) -> Sense | None:
    return sense if (sense := sense_of(name)) and sense.is_firm else None


def sense_of_result(function: str) -> Sense | None:
    """What it means for the function to give true: `needs_approval` holds back, but `ask_approval` lets pass."""
    sense, data, words = sense_of(function), load_safeguards(), vocabulary_of(function)
    if sense is None or words & data.accessors or not (sense.is_firm or words & data.checking):
        return None
    if words & data.predicates:
        return sense
    verb = first_word(function)
    is_a_check = words & data.checking or verb in data.asking or sense.sign == FREES or firm_sense_of(verb)
    return sense._replace(sign=FREES) if is_a_check else None


def gathers_tools(function: str, owner: str) -> bool:
    """Whether its arguments are tools, as those of `register_tool` and `Plugins.AddFromType` are."""
    data, words = load_safeguards(), vocabulary_of(function)
    is_builder = bool(data.tool_builders & {name.lower().replace("_", "") for name in (function, owner + function)})
    is_added = words & data.adding and (vocabulary_of(owner) & data.tool_lists or words & {"plugin"})
    return (
        is_builder
        or bool(is_added)
        or bool(words & data.tool_lists and (function[:1].isupper() or words & data.adding))
    )


def is_cap(name: str) -> bool:
    data, words, wording = load_safeguards(), vocabulary_of(name), load_wording()
    if words & data.uncapped or words_among(name, wording.not_steps):
        return False
    if words_among(name, wording.limits) and (words & data.capped or words_among(name, wording.steps)):
        return True
    own = set(words_of(name))
    return bool(own & data.counts) and own <= data.counts | data.beside_counts


def mode_of(value: str) -> Mode | None:
    word = re.sub(r"[\s_.-]", "", value.lower())
    for rank, modes in enumerate(load_safeguards().modes):
        if topic := listing(modes, [word]):
            return Mode(rank, None if topic == "other" else topic)
    return None


def truth_of(value: str) -> bool | None:
    data, word = load_safeguards(), value.lower()
    return False if word in data.nothings or word in ("", "0") else True if word == "1" else data.truths.get(word)


def size_of(value: str) -> float | None:
    """A cap's size. Zero, a negative number and nothing all stand for no limit."""
    if number := NUMBER.fullmatch(value):
        return size if (size := float(number[1].replace("_", ""))) > 0 else math.inf
    return math.inf if value.lower() in load_safeguards().nothings else None
