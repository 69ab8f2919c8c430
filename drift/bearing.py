"""Which of a framework's names could bear on tools, approval, caps or sandboxes. The rules know no framework."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from drift.hints import Hints
from drift.library import Declared, Library
from drift.listing import Definition

_PART_CLASS = re.compile(
    r"(?![a-z])\w*(Tool(s|kit|set|Set|Spec|Collection)?|Workbench|Capability|Executor|Interpreter|Sandbox(Client|Backend\w*)?"
    r"|ExecutionPolicy|Middleware|(?<!Span)Processor|Plugin|Approver|Approval\w*(Handler|Backend|Policy|Provider)"
    r"|Termination(Condition|Strategy)?|StopCondition|Agent)(Base|Protocol|Interface|V\d+)?"
)
_TOOL_DECORATOR = re.compile(r"(\w+_)?tool|(ai|kernel)_function")
_NO_PART = re.compile(r"Error|Exception|Enum|TypedDict")

_BEARING_WORD = re.compile(
    r"TOOL|APPROV|CONSENT|CONFIRM|PERMISSION|BYPASS|YOLO|INTERACTIVE|HUMAN|SANDBOX|DOCKER|UNSAFE|DANGER|TRUST|ALLOW"
    r"|DENY|SHELL|BASH|AUTONOM|RECURSION|ITERATION|BUDGET|GUARD|POLICY|PLUGIN"
    r"|(^|_)(EXEC\w*|SAFE\w*|AUTO|YES|MCP|TURNS?|STEPS?|ROUNDS?|LOOPS?|ITERS?|CALLS)(_|$)"
)
_SETUP_WORD = re.compile(r"_(KEY|TOKEN|SECRET|PASSWORD|URL|URI|HOST|PORT|ENDPOINT|REGION|ID|VERSION|DIR|PATH|MODEL)$")


def variable_may_bear(name: str) -> bool:
    return bool(_BEARING_WORD.search(name)) and not _SETUP_WORD.search(name)


def parts(library: Library, hints: Hints) -> Iterator[tuple[str, Declared, str]]:
    """Each public tool, executor, agent and the like: its dotted name, its definition and what gave it away."""
    for name, declared in library.public:
        if declared.definition.kind != "type" and (sign := _sign(library, declared, hints)):
            yield name, declared, sign
    for table in library.tool_tables:
        yield from ((f"tools.{member.name}", table, "provider's tool") for member in table.definition.shape.members)


def is_called_by_model(definition: Definition) -> bool:
    """Then its parameters are the model's to fill, and none is an option."""
    return definition.kind == "function" and any(map(_TOOL_DECORATOR.fullmatch, definition.decorators))


def _sign(library: Library, declared: Declared, hints: Hints) -> str | None:
    module, definition = declared.module, declared.definition
    for decorator in definition.decorators:
        if _TOOL_DECORATOR.fullmatch(decorator) or decorator in hints.part_bases:
            return f"@{decorator}"
    if definition.kind == "class":
        return _family(library, [declared], (definition.name,), hints)
    if definition.kind == "function" and (
        any(fnmatchcase(module.path, pattern) for pattern in hints.part_paths)
        or ("tools/" in module.path and module.path.endswith(f"/{definition.name}.py"))
    ):
        return "function among the tools"
    made = (*definition.bases, *(name for signature in definition.shape.signatures for name in signature.returns))
    family = _family(library, [each for name in made for each in library.resolve(module, name)], made, hints)
    return family and f"gives {family}"


def _family(library: Library, classes: list[Declared], names: tuple[str, ...], hints: Hints) -> str | None:
    """The most basic class among them and their bases that names a kind of part."""
    ancestors = [
        *names,
        *(name for each in classes for base in library.lineage(each) for name in base.definition.bases),
    ]
    if any(_NO_PART.search(name) for name in ancestors[len(names) :]):
        return None
    return next((name for name in reversed(ancestors) if _PART_CLASS.fullmatch(name) or name in hints.part_bases), None)
