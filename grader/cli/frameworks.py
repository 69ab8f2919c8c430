"""`grader frameworks`: what is understood, and how autonomous each framework is when nothing is set."""

import json
from difflib import get_close_matches
from enum import StrEnum
from textwrap import indent
from typing import Annotated

import typer

from grader.cli.options import FrameworkOption
from grader.cli.table import table_lines
from grader.common.text import printable
from grader.errors import UsageError
from grader.frameworks.catalog import Catalog, Framework, load_catalog
from grader.report.framework_overview import Overview, overviews
from grader.report.frameworks import frameworks_page
from grader.scoring.rubric import Rubric, load_rubric


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    MARKDOWN = "markdown"


def frameworks(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Show these in full, with their defaults.")
    ] = None,
    framework_files: FrameworkOption = None,
    form: Annotated[Format, typer.Option("--format", "-f", case_sensitive=False, help="How to print.")] = Format.TABLE,
) -> None:
    """List the frameworks that are understood, each with the grades of a small application that sets nothing."""
    files = tuple(framework_files or ())
    catalog, rubric = load_catalog(files), load_rubric()
    chosen = [_find(catalog, name) for name in dict.fromkeys(names)] if names else list(catalog.frameworks.values())
    found = overviews(chosen, rubric, files)
    if form is Format.JSON:
        typer.echo(json.dumps([overview.as_data() for overview in found], indent=2))
    elif form is Format.MARKDOWN:
        typer.echo(frameworks_page(found, rubric), nl=False)
    elif names:
        typer.echo("\n\n".join(_details(overview, rubric) for overview in found))
    else:
        typer.echo(_listing(found, rubric))


def _find(catalog: Catalog, name: str) -> Framework:
    if known := catalog.frameworks.get(name) or catalog.frameworks.get(name.lower()):
        return known
    close = get_close_matches(name.lower(), catalog.frameworks, n=1)
    hint = f"did you mean {close[0]}?" if close else "`grader frameworks` lists them, and --framework FILE adds one"
    raise UsageError(f'no framework is called "{name}"', hint)


def _listing(found: list[Overview], rubric: Rubric) -> str:
    records = [each.record.model_copy(update={"target": each.label, "frameworks": ()}) for each in found if each.record]
    lines = [*table_lines(records, rubric), ""]
    if others := [printable(each.framework.name) for each in found if not each.record]:
        lines.append(f"Also known, with no example to grade: {', '.join(others)}.")
    return "\n".join([*lines, "`grader frameworks NAME` shows its example, reasons and defaults by version."])


def _details(overview: Overview, rubric: Rubric) -> str:
    header, body = overview.framework.header, overview.framework.body
    lines = [f"{header.title} ({header.name})"]
    if header.imports:
        lines.append(f"Imports: {', '.join(header.imports)}")
    if overview.releases:
        lines.append(f"Releases: {', '.join(overview.releases)}")
    if overview.record:
        lines += ["", *indent(body.example, "    ").splitlines(), ""]
        for name, grade in overview.record.grades.items():
            lines.append(f"{rubric.attributes[name].title}: {grade.level}. {grade.rules.reason}")
        if not overview.record.grades:
            lines.append("No agent was found in this example.")
    if overview.defaults:
        lines += ["", "Defaults:", *(f"  {each.symbol} {each.setting} = {each.words}" for each in overview.defaults)]
    return "\n".join(map(printable, lines))
