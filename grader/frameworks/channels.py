"""The calls by which libraries send to a listener, a route, a queue or a registry."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from grader.datafiles import Strict, load_yaml


class Channel(Strict):
    sends: tuple[str, ...]
    listens: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()


class Channels(Strict):
    channels: dict[str, Channel]


@cache
def load_channels() -> Iterable[Channel]:
    return load_yaml(Path(__file__).with_name("channels.yaml"), Channels).channels.values()
