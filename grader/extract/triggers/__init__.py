"""Who can start each system of a Python or TypeScript project. `finder.py` does the work, for any language."""

import posixpath
from collections.abc import Collection, Iterable, Iterator, Sequence

from grader.extract.actions.outside_text import with_outside_text
from grader.extract.inferred.project import graph_among
from grader.extract.triggers.finder import Finder, by_command, is_inferred, is_script
from grader.facts import OutsideText, Place, System
from grader.frameworks.exposure import load_exposure
from grader.program.glances import has_any, has_any_lowered
from grader.program.modules import WORD, Module, Program
from grader.program.starts import Start, declared_command
from grader.sources.searching import encoded

# How many imports away from an entry point its checks, and the code that reads for it, are looked for.
MAX_CHECKS_AWAY, MAX_READERS_AWAY = 2, 3


def with_triggers(
    systems: Sequence[System], program: Program, starts: Sequence[Start], callers: Collection[str]
) -> list[System]:
    """`starts` are the declared entry points, and `callers` the files that lead to an inferred loop."""
    systems = list(map(with_outside_text, systems))
    entries = [program.modules[system.entry.path] for system in systems if system.entry.path in program.modules]
    near = {*callers, *(start.path for start in starts)} if any(map(is_inferred, systems)) else set()
    leading = [module for module in program.shipped if module.relevant_words or module.path in near]
    # Where a tool fetches web pages already, it changes nothing that the program may do so too.
    has_web = all(any(action.brings == "web" for action in system.actions) for system in systems)
    texts = [text for text in load_exposure().texts if text != "web" or not has_web]
    reading = [module for module in _with_imported(entries, MAX_READERS_AWAY) if _may_read(module, texts)]
    if all(map(is_script, systems)) and not reading and not any(map(_may_listen, entries)):
        # Most small programs are such scripts, and nothing need be indexed for them.
        return [each.model_copy(update={"triggers": (by_command(each.entry),) * each.started}) for each in systems]
    listening = [*entries, *filter(_may_listen, leading), *filter(_may_install_checks, program.shipped)]
    if any(map(is_inferred, systems)):  # a large product's bots reach its agent through a bus, and not by imports
        bots = [name for each in load_exposure().entrances if each.kind == "chat" for name in each.packages]
        listening += (module for module in program.shipped if _imports_any(module, bots))
    modules = dict.fromkeys(
        (*listening, *leading, *reading, *filter(_may_check, _with_imported(listening, MAX_CHECKS_AWAY)))
    )
    command = declared_command(program) if near else None
    installed = Place(path=command.path, line=1) if command else None
    return Finder(graph_among(program, modules), set(starts), installed).with_triggers(systems)


def _with_imported(modules: Iterable[Module], furthest: int) -> list[Module]:
    found = fresh = dict.fromkeys(modules)
    for _ in range(furthest):
        fresh = {imported: None for module in fresh for imported in _imported_by(module) if imported not in found}
        found = found | fresh
    return list(found)


def _imported_by(module: Module) -> Iterator[Module]:
    program = module.program
    for name, listed in module.imports.items():
        if (stem := program.resolve(name, module)) is not None:
            # In Python the names that are taken from a package may be modules themselves.
            stems = (stem, *(posixpath.join(stem, each) for each in WORD.findall(listed)))
            yield from filter(None, (program.module_at(each, module.is_python) for each in stems))


def _may_listen(module: Module) -> bool:
    entrances = (each for each in load_exposure().entrances if each.kind != "command")
    packages = (*(name for each in entrances for name in each.packages), *load_exposure().servers)
    return _imports_any(module, packages) or has_any(module, *encoded(load_exposure().serving))


def _may_read(module: Module, texts: Iterable[OutsideText]) -> bool:
    sources = (load_exposure().texts[text] for text in texts)
    return any(_imports_any(module, each.packages) or has_any(module, *encoded(each.signs)) for each in sources)


def _imports_any(module: Module, packages: Iterable[str]) -> bool:
    known = set(packages)
    return not (known.isdisjoint(module.packages) and known.isdisjoint(module.imports))


def _may_install_checks(module: Module) -> bool:
    guards = load_exposure().guards
    if posixpath.basename(module.path) in guards.installing_files or has_any(
        module, *encoded(guards.whole_application)
    ):
        return True
    return not module.packages.isdisjoint(load_exposure().servers) and has_any(
        module, *encoded(guards.installers | guards.mounts)
    )


def _may_check(module: Module) -> bool:
    guards = load_exposure().guards
    return has_any_lowered(module, *encoded((*guards.refusals, *guards.denials, *guards.lists, "annotated[")))
