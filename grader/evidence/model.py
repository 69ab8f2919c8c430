"""What a model is shown of one target. It holds masked text only, and outlives the snapshot."""

from collections.abc import Iterator

from grader.facts import Frozen, Place


class Budget(Frozen):
    """How much evidence one request may hold."""

    tokens: int = 30_000  # a ceiling: most repositories need far less
    split: bool = False  # one request for each attribute, for a model with a small context


class Line(Frozen):
    number: int
    text: str
    gap_after: bool = False  # code that follows it is left out
    notes: tuple[str, ...] = ()  # resolved values and framework defaults that apply to this line


class FileLines(Frozen):
    path: str
    lines: tuple[Line, ...]  # in order, with gaps


class Packet(Frozen):
    """The evidence of one request."""

    attributes: tuple[str, ...]  # AGENT may be among them
    files: tuple[FileLines, ...] = ()
    frameworks: tuple[str, ...] = ()  # each with its version
    other_paths: tuple[str, ...] = ()  # files that look relevant and did not fit

    def places(self) -> Iterator[Place]:
        return (Place(path=file.path, line=line.number) for file in self.files for line in file.lines)


class Evidence(Frozen):
    """With no packets, the target has no trace of a model and costs no call."""

    packets: tuple[Packet, ...] = ()
    extended: bool = False  # holds what the judge asked for, so there is no further round

    def places(self) -> Iterator[Place]:
        """Every line that the judge is shown."""
        return (place for packet in self.packets for place in packet.places())
