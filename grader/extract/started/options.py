"""An agent's flags, settings and presets, translated to the options that all ready-made agents share."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from grader.extract.given import UNKNOWN, Given
from grader.facts import Cap, CapUnit, Link, Place, Setting
from grader.frameworks.ready_made import Option, ReadyMade, Sets
from grader.masking import shortened

# A list of names or rules, in which a bracket holds its commas and spaces: `Read, Bash(git add:*) Edit`.
LISTED = re.compile(r"[^\s,()\"'\[\]]++(?:\((?:[^()]++|\([^()]*+\))*+\))?")
# The layers: an agent's defaults, those of its CI action, files (each one higher), and the command line.
PRESET, ACTION, FILE, FLAG = 0, 1, 2, 1000
MAX_NAME = 100
SPLIT = ("split",)  # the key of an unknown word that may be any number of words
MAYBE_GIVEN = "a test that could not be settled decides whether it is given"

Meaning = TypeVar("Meaning")


class Chosen(NamedTuple):
    """A value that an option is given."""

    option: Option
    given: Given  # its key is what follows the option's own, such as a server's name
    name: str  # as it was written
    layer: int


class Options:
    """Lists add up over the layers. Of a single value, the highest layer's holds."""

    def __init__(self, chosen: Iterable[Chosen] = ()) -> None:
        self.chosen = list(chosen)

    def every(self, option: Option) -> list[Chosen]:
        found = (each for each in self.chosen if each.option == option and each.given.presence != "off")
        return sorted(found, key=lambda each: each.layer)

    def top(self, option: Option) -> list[Chosen]:
        """There are several where the code picks one of them."""
        sure = [each for each in self.every(option) if not each.given.doubt]
        return [each for each in sure if each.layer == sure[-1].layer]

    def text(self, option: Option) -> str:
        return top[-1].given.text if (top := self.top(option)) else ""

    def is_on(self, option: Option) -> bool:
        return bool(top := self.top(option)) and all(each.given.is_true for each in top)

    def names(self, option: Option) -> list[str]:
        return [name for each in self.every(option) for name in LISTED.findall(each.given.text)]


def as_setting(chosen: Chosen, value: str | float | None = None) -> Setting:
    given = chosen.given
    if chosen.layer < FILE:
        return Setting(name=chosen.name, value=value or given.text, source="default")
    if UNKNOWN in given.text and value is None:
        return Setting(name=chosen.name, source="unknown")
    link = Link(place=given.place, note="written here")
    return Setting(name=chosen.name, value=value or shortened(given.text, MAX_NAME), source="set", chain=(link,))


def cap_of(chosen: Chosen, unit: CapUnit, factor: int = 1) -> Cap | None:
    """None for a value that lifts the cap, such as 0 or -1."""
    text = chosen.given.text.strip()
    if UNKNOWN in text or chosen.given.doubt:
        return Cap(unit=unit, setting=as_setting(chosen._replace(given=chosen.given._replace(text=UNKNOWN))))
    if not re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", text) or not (number := float(text) * factor):
        return None
    setting = as_setting(chosen, int(number) if number.is_integer() else number)
    return Cap(unit=unit, setting=setting, adjustable=chosen.given.presence == "on")


def preset(sets: Sets, cause: Given, name: str, layer: int) -> Iterator[Chosen]:
    return (Chosen(option, cause._replace(text=text, key=()), name, layer) for option, text in sets.items())


def translated(settings: Iterable[Given], keys: Mapping[str, Option | Sets], layer: int) -> Iterator[Chosen]:
    """By the longest start of each key that has a meaning."""
    for given in settings:
        for depth in range(len(given.key), 0, -1):
            name = ".".join(map(str, given.key[:depth]))
            if isinstance(meaning := keys.get(name), str):
                yield Chosen(meaning, given._replace(key=given.key[depth:]), name, layer)
            elif meaning and given.is_true and not given.key[depth:]:
                yield from preset(meaning, given, name, layer)
            if meaning:
                break


def from_arguments(words: Sequence[Given], agent: ReadyMade) -> Iterator[Chosen]:
    """A flag that the data doesn't list, or words that could not be resolved, are an `addition`."""
    switches, flags, lists = _spelled_out(agent.switches), _spelled_out(agent.flags), _spelled_out(agent.list_flags)
    waiting, is_first, doubt = "", True, ""
    for layer, word in enumerate(words, FLAG):
        is_flag = re.match(r"--?[a-zA-Z0-9][\w-]*(=|$)", word.text) and not word.text[1:].isdigit()
        name, has_value, value = word.text.partition("=") if is_flag else (waiting, "=", word.text)
        doubt = word.doubt if is_flag else doubt  # a value is given only if its flag is
        word = word._replace(doubt=word.doubt or doubt) if waiting else word
        if word.text == "--":
            return
        if not is_flag and not waiting:
            if is_first and word.text in switches:  # a subcommand
                yield from preset(switches[word.text] or {}, word, word.text, layer)
            elif word.key == SPLIT:
                yield Chosen("addition", word._replace(key=()), "arguments", layer)
            else:
                yield Chosen("prompt", word, "prompt", layer)
            is_first = False
            continue
        waiting = name if name in lists or (name in flags and not has_value) else ""
        if name in switches:
            yield from preset(switches[name] or {}, word, name, layer) if value != "false" else ()
        elif name not in flags and name not in lists:
            yield Chosen("addition", word._replace(text=name, key=()), name, layer)
        elif has_value and (option := flags.get(name) or lists.get(name)):
            yield Chosen(option, word._replace(text=value, key=()), name, layer)
        elif not is_flag and word.key == SPLIT and name in lists:
            yield Chosen("addition", word._replace(key=()), "arguments", layer)


def unknown_words(at: Place) -> Given:
    return Given(UNKNOWN, at, SPLIT)


def _spelled_out(table: Mapping[str, Meaning]) -> dict[str, Meaning]:
    return {name: meaning for names, meaning in table.items() for name in names.split()}
