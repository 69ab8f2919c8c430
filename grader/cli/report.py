"""`grader report`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from grader.cli.console import say
from grader.cli.options import StoreOption
from grader.common.text import counted
from grader.store.database import open_store, store_folder


def report(
    out: Annotated[Path, Option("--out", metavar="DIR", help="The folder to write the site to.")],
    sweep: Annotated[
        str | None, Option(metavar="NAME", help="Report on this sweep. Default: every repository in the store.")
    ] = None,
    rubric: Annotated[
        str | None, Option(metavar="NAME|FILE", help="Whose grades to report, if the store has several rubrics'.")
    ] = None,
    platform: Annotated[
        list[str] | None, Option(metavar="TARGET", help="Mark this as a platform that its users configure. Repeatable.")
    ] = None,
    title: Annotated[str, Option(metavar="TEXT", help="The site's heading.")] = "How autonomous are these agents?",
    reviewer_names: Annotated[
        bool, Option("--reviewer-names", help="Put reviewers' names in the data. Default: leave them out.")
    ] = False,
    store: StoreOption = None,
) -> None:
    """Write a static site with findings, charts, a page for each repository, and the data."""
    from grader.report.site.build import build_site
    from grader.report.site.selection import select
    from grader.scoring.rubric import stored_name

    rubric_name = stored_name(rubric)
    with open_store(store) as db:
        selection = select(db, rubric_name, sweep, platform or ())
        findings = build_site(db, store_folder(store), selection, out, title, with_reviewers=reviewer_names)
    say(f"Reported on {counted(len(findings.entries), 'repository', 'repositories')}. Open {out / 'index.html'}")
