"""What the check needs to know of a framework beyond its data: `NAME.yaml` in this folder, where there is one."""

from pathlib import Path

from pydantic import Field

from grader.datafiles import Strict, load_yaml

FOLDER = Path(__file__).parent


class Hints(Strict):
    distributions: tuple[str, ...] | None = None  # those that `releases` numbers, if not the data's own
    companions: tuple[str, ...] = ()  # read beside each release; `name==1.2` is one version of it
    skip: tuple[str, ...] = ()  # patterns for paths that applications don't use
    part_bases: tuple[str, ...] = ()  # further base classes, decorators or return types that make a part
    part_paths: tuple[str, ...] = ()  # patterns for paths whose every public function is a part
    arguments_only: bool = False  # it is no home of tools or agents, so only its listed symbols are checked
    elsewhere: dict[str, str] = Field(default_factory=dict)  # symbol -> why no source that is read declares it
    unpublished: str = ""  # why there is nothing to download


def load_hints(name: str) -> Hints:
    path = FOLDER / f"{name}.yaml"
    return load_yaml(path, Hints) if path.exists() else Hints()
