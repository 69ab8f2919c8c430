"""The keyword arguments that a class, function or method takes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from drift.library import Declared, Library
from drift.listing import CONSTRUCTOR, Module, Parameter, Shape, Signature
from grader.frameworks.schema import Symbol

Argument = tuple[Module, Parameter]

_RECORD_DECORATORS = {"dataclass", "define", "frozen"}
_PLAIN_BASES = {"ABC", "Generic", "Protocol", "object"}
_MAX_DEPTH = 24  # types may be recursive


def of_call(library: Library, declared: Declared, symbol: Symbol, language: str) -> Iterator[Argument]:
    if declared.definition.kind == "class":
        yield from of_method(library, declared, CONSTRUCTOR, symbol, language)
    for module, signature in _signatures(library, declared):
        yield from _of_signature(library, module, signature, symbol, language)


def of_method(library: Library, declared: Declared, name: str, symbol: Symbol, language: str) -> Iterator[Argument]:
    """A function's methods are those of what it returns."""
    returned = (name for _, signature in _signatures(library, declared) for name in signature.returns)
    for owner in [declared, *(each for name in returned for each in library.resolve(declared.module, name))]:
        lineage = library.lineage(owner)
        has_fields = name == CONSTRUCTOR and language == "python" and _is_record(lineage)
        for each in lineage:
            signatures = each.definition.methods.get(name, [])
            for signature in signatures:
                yield from _of_signature(library, each.module, signature, symbol, language)
            if signatures and not any(signature.rest for signature in signatures):
                break
            if has_fields:
                yield from ((each.module, member) for member in each.definition.shape.members)


def _signatures(library: Library, declared: Declared) -> Iterator[tuple[Module, Signature]]:
    """A constant may have the type of a function by name."""
    named = library.resolve(declared.module, declared.definition.shape.name) if declared.definition.shape.name else []
    for each in (declared, *named):
        yield from ((each.module, signature) for signature in each.definition.shape.signatures)


def _is_record(lineage: list[Declared]) -> bool:
    """A base from another distribution may be pydantic's, or a TypedDict."""
    known = {each.definition.name for each in lineage} | _PLAIN_BASES
    return any(
        _RECORD_DECORATORS.intersection(each.definition.decorators) or not known.issuperset(each.definition.bases)
        for each in lineage
    )


def _of_signature(
    library: Library, module: Module, signature: Signature, symbol: Symbol, language: str
) -> Iterator[Argument]:
    if language == "python":
        yield from ((module, parameter) for parameter in signature.parameters)
        for declared in library.resolve(module, signature.rest.name) if signature.rest else ():
            for each in library.lineage(declared):
                yield from ((each.module, member) for member in each.definition.shape.members)
        return
    scope = _Scope(module, {each.name: (each.shape, _Scope(module)) for each in signature.generics})
    named = [(name, scope, each) for name, each in zip(symbol.params, signature.parameters, strict=False)]
    for spread in dict.fromkeys((*symbol.spreads, "options")):  # `query({options: {...}})` is spread twice
        for where, parameter in [(where, parameter) for name, where, parameter in named if name == spread]:
            members = [(member.name, home, member) for home, member in _members(library, parameter.shape, where, 0)]
            named += members
            yield from ((home.module, member) for _, home, member in members)


@dataclass(frozen=True)
class _Scope:
    """Where a TypeScript type is written, and what its type parameters stand for there."""

    module: Module
    bound: Mapping[str, tuple[Shape | None, "_Scope"]] = field(default_factory=dict)


def _members(library: Library, shape: Shape | None, scope: _Scope, depth: int) -> Iterator[tuple[_Scope, Parameter]]:
    if shape is None or depth > _MAX_DEPTH:
        return

    def inner(each: Shape | None, where: _Scope = scope) -> Iterator[tuple[_Scope, Parameter]]:
        return _members(library, each, where, depth + 1)

    yield from ((scope, member) for member in shape.members)
    for part in shape.parts:
        yield from inner(part)
    match shape.name, shape.arguments:
        case "", _:
            pass
        case name, _ if name in scope.bound:
            yield from inner(*scope.bound[name])
        case (("Omit" | "Pick"), (source, keys)):
            named = _texts(library, keys, scope)
            keeps = shape.name == "Pick"
            yield from (each for each in inner(source) if not named or (each[1].name in named) == keeps)
        case "[]", (Shape(name="Parameters" | "ConstructorParameters", arguments=(function,)), index):
            for declared in library.resolve(scope.module, function.name):
                for signature in (
                    *declared.definition.shape.signatures,
                    *declared.definition.methods.get(CONSTRUCTOR, ()),
                ):
                    for position, parameter in enumerate(signature.parameters):
                        if str(position) in index.texts:
                            yield from inner(parameter.shape, _Scope(declared.module))
        case "[]", (source, keys):
            for where, member in inner(source):
                if member.name in keys.texts:
                    yield from inner(member.shape, where)
        case (("Array" | "Record" | "Promise" | "ReturnType"), _):
            pass
        case name, arguments:
            found = library.resolve(scope.module, name)
            for declared in (each for each in found if each.definition.kind != "class"):  # an instance is no options
                generics, home = declared.definition.generics, _Scope(declared.module)
                bound = {each.name: (each.shape, home) for each in generics}
                bound |= {each.name: (given, scope) for each, given in zip(generics, arguments, strict=False)}
                yield from inner(declared.definition.shape, _Scope(declared.module, bound))
            if not found and arguments:  # Partial, Readonly, NonNullable and their kin
                yield from inner(arguments[0])


def _texts(library: Library, shape: Shape, scope: _Scope) -> frozenset[str]:
    if shape.name in scope.bound:
        given, where = scope.bound[shape.name]
        return _texts(library, given, where) if given else frozenset()
    aliases = library.resolve(scope.module, shape.name) if shape.name else []
    return shape.texts.union(*(alias.definition.shape.texts for alias in aliases))
