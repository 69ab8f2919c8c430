"""Open ends in what an application gives a framework: arguments and classes that its data doesn't list."""

from collections.abc import Iterable, Iterator

from grader.extract.components.membership import Member
from grader.extract.components.model import ACTORS, Component, component_of, held_by
from grader.extract.events import place
from grader.facts import Aspect, OpenEnd, Presence
from grader.frameworks.catalog import Catalog
from grader.program.values import Instance, Opaque, Value, walk

OF_AN_AGENT: tuple[Aspect, ...] = ("tools", "reach", "cap", "approval", "steps")
# What is given to one tool can't cap or log the agent's other steps.
OF_A_TOOL: tuple[Aspect, ...] = ("tools", "reach", "approval")


def unlisted_ends(catalog: Catalog, member: Member) -> Iterator[OpenEnd]:
    component = member.component
    for name, note, aspects in _unlisted(catalog, component):
        presence: Presence = "off" if member.optional else "always"
        yield OpenEnd(name=name, place=place(component.at), note=note, aspects=aspects, presence=presence)


def _unlisted(catalog: Catalog, component: Component) -> Iterator[tuple[str, str, tuple[Aspect, ...]]]:
    framework, title = component.framework, component.title
    for name in _unlisted_arguments(component):
        note = f"the data on {framework.header.title} doesn't list {title}'s argument {name}"
        yield name, note, OF_A_TOOL if component.role == "tool" else OF_AN_AGENT
    for holder in sorted(framework.body.holders & component.fields.keys()):
        for item in (item for item, optional in walk(component.fields[holder]) if not optional):
            if what := _unlisted_part(catalog, component, item):
                yield holder, f"{title}'s {holder} has {what}", OF_AN_AGENT
    if component.open and (aspects := _still_settable(component)):
        yield title, f"some of {title}'s arguments could not be resolved", aspects


def _still_settable(component: Component) -> tuple[Aspect, ...]:
    """What the settings that were not seen to be given could change."""
    symbol, found = component.symbol, set[Aspect]()

    def any_missing(paths: Iterable[str]) -> bool:
        return any(path.partition(".")[0] not in (*component.fields, "env", "seen", "parent", "run") for path in paths)

    if component.role not in ACTORS and not (symbol.starts and symbol.tools):
        # The inputs of a run are often spread, and are no settings.
        return ("tools",) if component.role == "run" and symbol.tools and any_missing(symbol.tools) else ()
    if any_missing(symbol.tools):
        found.add("tools")
    if any_missing(component.framework.body.holders):
        found |= {"tools", "approval"}
    for claim in symbol.claims():
        tested = [path for condition in (claim.when, claim.unless) if condition for path in condition.settings]
        if any_missing(tested):
            bears_on: dict[Aspect, object] = {"tools": claim.action, "approval": claim.gate, "steps": claim.output}
            found |= {*claim.opens, *(aspect for aspect, stated in bears_on.items() if stated)}
        if claim.caps and all(any_missing([path]) for path in claim.caps):
            found.add("cap")
    return tuple(sorted(found))


def _unlisted_arguments(component: Component) -> list[str]:
    symbol = component.symbol
    if symbol.takes_inputs or symbol.role == "model" or "*" in component.kinds[0]:
        return []
    # A subclass may declare fields of its own.
    subclasses = component.instance.cls.ancestry if component.instance else ()
    own = set(symbol.params).union(*(cls.definition.words for cls in subclasses))
    return [n for n in component.argument_names if n not in own and not component.framework.lists_argument(n)]


def _unlisted_part(catalog: Catalog, holder: Component, part: Value) -> str | None:
    if component_of(part):
        return None
    language = holder.framework.header.language
    if isinstance(part, Instance):  # its own methods are followed, but not those that it inherits from a framework
        bases = ((base, catalog.importing(base.name, language)) for base in part.cls.externals)
        unlisted = (base for base, owners in bases if owners and not any(f.lists_name(base.name) for f in owners))
        return next((f"a subclass of {base.short_name}, which is not known" for base in unlisted), None)
    if type(part) is not Opaque:
        return None
    if part.is_unknown or "()." in part.name:
        return None if held_by(part) else "something that could not be resolved"
    name = part.name.removesuffix("()")
    owners = (holder.framework, *catalog.importing(name, language))
    if any(owner.lists_name(each) for owner in owners for each in (name, name.rpartition(".")[0])):
        return None
    return f"{name.rpartition('.')[2]}, which is not known"
