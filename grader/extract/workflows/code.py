"""What the code inside a node does with a model's text, by the same evaluator that reads any tool's body."""

import re
from collections.abc import Iterator
from functools import lru_cache
from textwrap import indent
from typing import NamedTuple

from grader.extract.bodies import follow_tool
from grader.extract.components.model import ACTORS
from grader.extract.events import Effect, Tool, unknown_effect
from grader.extract.generations import Generation
from grader.extract.project.versions import Versions
from grader.extract.tracer import Tracer
from grader.frameworks.catalog import Catalog
from grader.frameworks.platforms import CodeRunner, Language, load_exports, load_platform
from grader.program.entries import Entries
from grader.program.modules import Program
from grader.program.syntax import Site
from grader.program.values import Arguments, ClassValue, Closure, Opaque, Source, Value, unknown_from
from grader.sources.listed import ListedSnapshot, Listing

DOLLAR_NAME = re.compile(r"\$\w*")
MAX_CODE = 200_000  # characters
MAX_INPUTS = 100


class Code(NamedTuple):
    text: str
    language: Language
    platform: str
    written: frozenset[str] | None = None  # the parameters that get a model's text, unless all do


class _OneFile(ListedSnapshot[bytes]):
    content_id = ""

    def _load(self, handle: bytes, limit: int) -> bytes:
        return handle


@lru_cache(maxsize=256)
def effects_of(code: Code, catalog: Catalog) -> tuple[Effect, ...]:
    """With a reach that allows for where the platform runs code."""
    if len(code.text) > MAX_CODE:
        return (unknown_effect("its code is too long to follow")._replace(origin=frozenset([Source("step")])),)
    if not load_exports().acting_code.search(code.text):
        return ()
    runner = load_platform(code.platform).runner
    path = "node.py" if code.language == "python" else "node.js"
    snapshot = _OneFile(Listing.of_all({path: _as_module(code, runner).encode()}, {}), "")
    program = Program(snapshot, [path])
    module = program.modules[path]
    program.shipped, module.relevant_words = [module], set(module.words)
    tracer = Tracer(program, catalog, Versions(snapshot))
    tool = Tool(Site(path, 1, 1), tracer.context)

    def follow() -> None:
        text = unknown_from(frozenset([tool.source]))
        tracer.evaluator.scope = scope = tracer.evaluator.imports.load(module)
        main = scope.variables.get("main")
        for function in (
            [main] if isinstance(main, Closure) else list(_functions(tracer, [*scope.variables.values()], text))
        ):
            given: dict[str, Value] = dict.fromkeys(code.written or (), text)
            is_named = code.written is not None and code.language == "python"
            follow_tool(tracer, tool, function, Arguments(tool.at, (), given, Opaque()) if is_named else None)

    Entries(tracer.evaluator, []).enter("", tool.at, follow)
    effects = [_where_it_runs(act.effect, runner) for act in tool.acts]
    if any(isinstance(event, Generation) for event in tracer.events) or any(
        c.role in ACTORS for c in tracer.components
    ):
        effects.append(unknown_effect("its code calls a model of its own")._replace(origin=frozenset([tool.source])))
    if tool.lost or program.partly_read:
        lost = unknown_effect("its code could not be followed in full")
        # Without a library, what was lost can only have reshaped data.
        effects.append(lost._replace(origin=frozenset([tool.source])) if module.imports else lost)
    return tuple(effects)


def _as_module(code: Code, runner: CodeRunner) -> str:
    """A body that the platform wraps in a function is wrapped here too, with its inputs as parameters."""
    text = code.text
    for helper, function in runner.aliases.items():
        text = text.replace(helper, function)
    if code.language == "python":
        return f"def main({', '.join(runner.inputs)}):\n{indent(text, '    ')}\n" if runner.is_function_body else text
    if re.search(r"^(?:async )?function main\b", text, re.M) and not runner.inputs:
        return text
    inputs = [*runner.inputs, *sorted(set(DOLLAR_NAME.findall(text)))[:MAX_INPUTS]]
    return f"async function main({', '.join(inputs)}) {{\n{text}\n}}\n"


def _functions(tracer: Tracer, values: list[Value], text: Value) -> Iterator[Closure]:
    """A component's fields are its inputs, so each of its methods is followed with the model's text as `self`."""
    objects = tracer.evaluator.objects
    for value in values:
        if isinstance(value, Closure):
            yield value
        elif isinstance(value, ClassValue):
            for method in objects.methods(objects.some_instance(value)):
                yield Closure(method.function, method.scope, method.owner, text)


def _where_it_runs(effect: Effect, runner: CodeRunner) -> Effect:
    if effect.kind == "runs_code" and effect.reach == "host":
        return effect._replace(reach=runner.reach, note=f"its code runs the model's text in {runner.place}")
    is_sandboxed = runner.reach != "host" and (effect.reach == "host" or effect.kind == "reads_files")
    return effect._replace(reach="confined") if is_sandboxed else effect
