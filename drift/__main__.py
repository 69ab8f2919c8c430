"""`python -m drift [NAME...]` exits with 1 if the data of any of these frameworks is behind its source."""

import argparse
import sys
from collections.abc import Sequence

import platformdirs

from drift.comparing import Comparison
from drift.hints import load_hints
from drift.printing import lines
from drift.registry import Registry
from grader.errors import UsageError
from grader.frameworks.catalog import load_catalog
from grader.frameworks.languages import INDEXED_LANGUAGES


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m drift", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a framework's name; all of them by default")
    parser.add_argument("--short", action="store_true", help="leave out the file and line of each name")
    options = parser.parse_args(arguments)
    catalog = load_catalog()
    if unknown := [name for name in options.names if name not in catalog.frameworks]:
        parser.error(f"no framework is named {', '.join(unknown)}")
    registry = Registry(platformdirs.user_cache_path("grader") / "drift")
    behind = []
    published = {name: each.header for name, each in catalog.frameworks.items() if each.header.imports}
    readable = [name for name, header in published.items() if header.language not in INDEXED_LANGUAGES]
    if unreadable := [name for name in options.names if name in published and name not in readable]:
        parser.error(f"only Python and TypeScript sources are compared, so not {', '.join(unreadable)}")
    for name in options.names or readable:
        try:
            hints = load_hints(name)
            drift = Comparison(catalog.frameworks[name], catalog, hints, registry).run()
        except UsageError as error:
            parser.error(error.message)
        print(*lines(name, drift, hints, with_places=not options.short), sep="\n", flush=True)
        behind += [name] if drift else []
    print(f"Behind: {', '.join(behind)}" if behind else "No framework that was checked is behind.")
    return 1 if behind else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
