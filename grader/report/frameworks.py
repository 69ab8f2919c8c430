"""The reference page of frameworks, docs/frameworks.md."""

from collections.abc import Iterator, Sequence

from grader.frameworks.languages import load_language
from grader.report.framework_overview import Overview
from grader.report.markdown import table
from grader.scoring.rubric import Rubric

INTRODUCTION = """\
# Frameworks

<!-- `make docs` writes this page from grader/frameworks/data. Edit the data, not the page. -->

Each row grades the framework's smallest application at its newest known release: one agent, a tool that only adds two
numbers unless the framework brings its own tools, and no other setting. `?` marks a grade that the rules had to guess.
`grader frameworks NAME` gives the reasons. Agents written with no framework are graded too, and
[one data file adds a framework](adding-a-framework.md).
"""
LANGUAGES = {
    "python": "Python",
    "typescript": "TypeScript",
    "shell": "Started as a program",
    "json": "Exported as JSON",
    "yaml": "Exported as YAML",
}


def frameworks_page(overviews: Sequence[Overview], rubric: Rubric) -> str:
    titles = [attribute.title for attribute in rubric.attributes.values()]
    rows = [
        [f"[{each.framework.header.title}](#{each.framework.name})", *_grades(each, rubric)]
        for each in overviews
        if each.record
    ]
    lines = [INTRODUCTION, table(["Framework", *titles], rows)]
    for overview in overviews:
        lines += ["", *_section(overview)]
    return "\n".join(lines) + "\n"


def _grades(overview: Overview, rubric: Rubric) -> Iterator[str]:
    grades = overview.record.grades if overview.record else {}
    for name, attribute in rubric.attributes.items():
        grade = grades.get(name)
        yield attribute.level(grade.level).words + "?" * grade.rules.guessed if grade and grade.level else "-"


def _section(overview: Overview) -> Iterator[str]:
    header, body = overview.framework.header, overview.framework.body
    imports = ", ".join(f"`{module}`" for module in header.imports)
    language = LANGUAGES.get(header.language) or load_language(header.language).title
    summary = f"{header.title}. {language}{f', imported as {imports}' if imports else ''}."
    if header.library:
        summary += " Using it is no sign of an agent."
    if overview.releases:
        summary += f" The newest known release is {overview.releases[-1]}."
    yield from (f"## {header.name}", "", summary)
    if body.example:
        yield from ("", f"```{header.language}", body.example.rstrip(), "```")
    if overview.defaults:
        rows = [[f"`{each.symbol}`", f"`{each.setting}`", each.words.replace("|", r"\|")] for each in overview.defaults]
        yield from ("", table(["Of", "Setting", "Default"], rows))
