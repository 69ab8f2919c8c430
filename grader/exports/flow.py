"""A workflow as nodes and the wires between them, whichever platform it is from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from grader.exports.document import Document, Keys, text, texts_in, under
from grader.frameworks.platforms import Condition, Language, Meaning, Platform, node_type
from grader.masking import shortened

MAX_NAME = 100
MAX_TESTED = 1000  # characters of a setting
UNKNOWN = Meaning(role="unknown")


@dataclass(eq=False, slots=True)
class Node:
    name: str  # what its author called it; for a tool that is listed inside an agent, what the model calls it
    type: str  # as the export writes it
    kind: str  # the type as the platform's data writes it
    at: Keys  # of its type
    settings: dict[str, Any]
    settings_at: Keys
    named_at: Keys = ()  # of its name or id; empty for a tool that is listed inside an agent
    disabled: bool = False
    following: list["Node"] = field(default_factory=list)  # the steps that run after it
    tools: list["Node"] = field(default_factory=list)
    parts: list["Node"] = field(default_factory=list)  # its model, memory, retriever or parser
    called_as: str = ""  # by the model, where that is not its name
    needs_approval: bool = False  # a person approves each call of this tool
    has_own_code: bool = False  # its author changed the code that its type comes with
    meaning: Meaning = UNKNOWN

    def __post_init__(self) -> None:
        self.type, self.kind = self.type[:MAX_NAME], self.kind[:MAX_NAME]
        self.name = shortened(self.name, MAX_NAME) or self.type

    def setting(self, path: str) -> Any:
        return under(self.settings, *path.split("."))


@dataclass(eq=False)
class Flow:
    platform: Platform
    document: Document
    at: Keys
    name: str = ""
    id: str = ""  # by which other workflows call it
    settings: dict[str, Any] = field(default_factory=dict)
    nodes: dict[str, Node] = field(default_factory=dict)  # by the keys that wires and references use
    has_loose_wires: bool = False  # some lead to nodes that the export doesn't have

    def add(self, key: str, node: Node) -> Node:
        """One whose key is taken is kept all the same, though no wire can lead to it."""
        self.has_loose_wires |= key in self.nodes
        self.nodes[f"{key} {len(self.nodes)}" if key in self.nodes else key] = node
        return self.with_meaning(node)

    def with_meaning(self, node: Node) -> Node:
        known = node_type(self.platform.name, node.kind)
        settings = known.defaults | node.settings if known.defaults else node.settings
        node.meaning = next((each for each in known.meanings if holds(each.when, settings)), UNKNOWN)
        return node

    def add_tool(self, holder: Node, tool: Node) -> None:
        """For a tool that has no node of its own in the export."""
        holder.tools.append(self.add(f"tool {len(self.nodes)}", tool))

    def code_in(self, node: Node) -> dict[str, Language]:
        """The settings that hold code of its author's own."""
        is_own = node.has_own_code or (node.meaning.role == "unknown" and self.platform.embeds_code)
        return node.meaning.code or ({"code": "python"} if is_own and text(node.settings, "code") else {})

    def ends(self, source: str, target: str) -> Iterator[tuple[Node, Node]]:
        """The two nodes of a wire, if both exist."""
        if source in self.nodes and target in self.nodes:
            yield self.nodes[source], self.nodes[target]
        else:
            self.has_loose_wires = True


def holds(condition: Condition, settings: dict[str, Any]) -> bool:
    for path, pattern in condition.items():
        value = under(settings, *path.split(".")) if "." in path else settings.get(path)
        if not pattern.fullmatch(_as_text(value) if value else ""):
            return False
    return True


def _as_text(value: Any) -> str:
    """On one line. A list or a mapping that has no text in it still counts as set."""
    whole = " ".join(texts_in(value)) or "set" if isinstance(value, (dict, list)) else text(value)
    return whole[:MAX_TESTED].replace("\n", " ")
