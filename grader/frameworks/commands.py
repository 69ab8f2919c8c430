"""What a command does when a tool starts it, or a rule lets a model run it."""

from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from grader.datafiles import Strict, load_yaml
from grader.facts import EffectKind, OutsideText, Reach

COMMANDS_FILE = Path(__file__).with_name("commands.yaml")


class Commands(Strict):
    starts: tuple[str, ...]  # a command's first words; * matches any text
    whole: tuple[str, ...] = ()  # commands that belong here only if the model chooses all that follows
    effect: EffectKind
    reach: Reach = "outside"
    runs_the_project: bool = False  # it runs the model's code if the model can edit files
    may_run_code: bool = False  # some of its arguments run a command
    brings: OutsideText | None = None


class CommandData(Strict):
    wrappers: frozenset[str]  # words that only start the rest of the line
    token_scopes: dict[str, frozenset[str]]  # a command changes nothing unless its token may write to one of these
    kinds: tuple[Commands, ...]  # the first that fits counts

    def kind_of(self, words: list[str], is_open: bool) -> Commands | None:
        """`is_open` says that the model may add any arguments."""
        line = " ".join(words)
        for kind in self.kinds:
            if is_open and any(
                fnmatchcase(line, pattern) and pattern.count(" ") == len(words) - 1 for pattern in kind.whole
            ):
                return kind
            # The program is matched on its own, or `*.ts` would take `rm a.ts` for a script.
            own = (pattern for pattern in kind.starts if fnmatchcase(words[0], pattern.partition(" ")[0]))
            if any(fnmatchcase(f"{line} ", f"{pattern} *") for pattern in own):
                return kind
        return None


@cache
def load_commands() -> CommandData:
    return load_yaml(COMMANDS_FILE, CommandData)
