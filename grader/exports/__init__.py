"""Reads the exports of n8n, Dify, Flowise and Langflow as flows of nodes. It knows no fact and no level."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from grader.exports import dify, flowise, langflow, n8n
from grader.exports.document import Document, Keys, MalformedError, embedded, parse
from grader.exports.flow import Flow
from grader.frameworks.platforms import load_exports, load_platform, may_be_export
from grader.program.file_text import FileText
from grader.program.glances import GlancedFile, glance
from grader.sources.snapshot import Snapshot

READERS = {
    "n8n": (n8n.is_flow, n8n.read),
    "dify": (dify.is_flow, dify.read),
    "flowise": (flowise.is_flow, flowise.read),
    "langflow": (langflow.is_flow, langflow.read),
}
MAX_WRAPPERS = 4  # lists and mappings around a flow, as in a backup or a template
MAX_NODES = 5000


class _FlowsByPath(dict[str, list[Flow]]):
    """Those of one snapshot."""


def flows_of(snapshot: Snapshot, path: str) -> list[Flow]:
    """Read once for as long as the snapshot lives. There are none in a malformed export, or in any other file."""
    known = snapshot.kept(_FlowsByPath)
    if path not in known and may_be_export(path) and (platforms := _platforms_of(GlancedFile(snapshot, path))):
        with suppress(MalformedError):
            known[path] = flows_in(snapshot.skim(path).decode(), platforms)
    return known.get(path, [])


@glance
def _platforms_of(text: FileText) -> list[str]:
    return load_exports().platforms_of(text.path, text.whole)


def flows_in(text: str, platforms: Sequence[str]) -> list[Flow]:
    """Raises MalformedError, also for a flow that is past the limit."""
    document = parse(text)
    flows = list(_flows_under(document, document.root, (), platforms))
    if any(len(flow.nodes) > MAX_NODES for flow in flows):
        raise MalformedError
    return flows


def _flows_under(document: Document, value: Any, at: Keys, platforms: Sequence[str]) -> Iterator[Flow]:
    for name in platforms if isinstance(value, dict) else ():
        is_flow, read = READERS[name]
        if is_flow(value):
            read(flow := Flow(load_platform(name), document, at), value)
            yield flow
            return
    if len(at) < MAX_WRAPPERS and isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            # Flowise's backups hold each flow as a text of JSON.
            held = embedded(inner) if key == "flowData" else inner
            if isinstance(held, dict | list) and not load_exports().private_keys.fullmatch(str(key)[:100]):
                yield from _flows_under(document, held, (*at, key), platforms)
