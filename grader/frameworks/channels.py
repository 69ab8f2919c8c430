"""The calls by which libraries send to a listener, a route, a queue or a registry."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pydantic import Field

from grader.datafiles import Strict, load_yaml


class Channel(Strict):
    sends: tuple[str, ...]
    listens: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    files: dict[str, str] = Field(default_factory=dict)


class Channels(Strict):
    channels: dict[str, Channel]


@cache
def load_channels() -> Iterable[Channel]:
    return load_yaml(Path(__file__).with_name("channels.yaml"), Channels).channels.values()
