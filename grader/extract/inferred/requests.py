"""Calls to a model that the libraries' data doesn't list: a framework's, and those of clients that aren't known."""

from collections.abc import Iterator, Mapping

from grader.extract.project.survey import Seed
from grader.frameworks.wording import any_of, load_wording
from grader.index.files import File, Span, Use
from grader.index.graph import Graph

KEY = r"""(?i)\b{}["']?\]?\s*[:=,(]"""
NEARBY = 300  # bytes


def seeded_requests(graph: Graph, seeds: Mapping[str, Seed]) -> Iterator[Use]:
    """In the Python and TypeScript files that use a framework or a model."""
    for file in graph.files.values():
        if seed := seeds.get(file.path):
            is_plain_http = bool({"/", ":"} & set(seed.model_trace)) and not seed.model_trace.startswith("@")
            methods = {name for framework in seed.frameworks for name in framework.run_methods}
            methods |= seed.words if seed.frameworks or is_plain_http else set()
            for use in file.uses_of(methods | seed.words) if seed.calls_models else ():
                is_listed = use.name in methods or (use.name in seed.words and not use.receiver)
                if use.is_call and is_listed and not graph.link(use).targets:
                    yield use
            yield from built_requests(file)


def built_requests(file: File) -> Iterator[Use]:
    """Where the keys of a request are written together, whichever client then sends it."""
    for keys in (keys for keys in load_wording().request_keys if all(key.encode() in file.lowered for key in keys)):
        first, *others = (any_of((key,), KEY) for key in keys)
        for use in file.words(first, near=(keys[0].encode(),)):
            around = file.text(Span(max(use.start - NEARBY, 0), use.start + NEARBY))
            if all(other.search(around) for other in others):
                yield use
