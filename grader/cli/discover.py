"""`grader discover`"""

import datetime
import os
import re
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from tqdm import tqdm
from typer import Option

from grader.cli.console import ExitCode, say
from grader.common.text import counted
from grader.discover import github
from grader.discover.listing import Listing, Wanted
from grader.discover.search import (
    Discovery,
    Question,
    framework_packages,
    manifest_queries,
    named_framework,
    named_package,
)
from grader.discover.service import Service
from grader.errors import GraderError, UsageError

Names = list[str] | None


def discover(
    framework: Annotated[Names, Option(metavar="NAME", help="Repositories that use this framework.")] = None,
    package: Annotated[Names, Option(metavar="pypi:NAME|npm:NAME", help="Those that depend on this package.")] = None,
    org: Annotated[str | None, Option(metavar="NAME", help="Those of this organisation or user only.")] = None,
    query: Annotated[Names, Option(metavar="TEXT", help="A GitHub search for repositories.")] = None,
    code: Annotated[Names, Option(metavar="TEXT", help="A GitHub search for code. Needs GITHUB_TOKEN.")] = None,
    source: Annotated[
        Literal["ecosystems", "github", "both"], Option(help="Who is asked for a framework's or package's dependents.")
    ] = "ecosystems",
    min_stars: Annotated[int, Option(min=0, metavar="N", help="Leave out those with fewer stars.")] = 0,
    forks: Annotated[bool, Option("--forks", help="Keep forks.")] = False,
    archived: Annotated[bool, Option("--archived", help="Keep archived repositories.")] = False,
    sample: Annotated[int | None, Option(min=1, metavar="N", help="List a random sample of this size.")] = None,
    seed: Annotated[int, Option(metavar="N", help="The sample's seed.")] = 0,
    out: Annotated[
        Path | None, Option("--out", "-o", dir_okay=False, metavar="FILE", help="Default: standard output.")
    ] = None,
    max_wait: Annotated[float, Option(min=0, metavar="SECONDS", help="The longest wait for a rate limit.")] = 3700,
    github_api: Annotated[
        str, Option(envvar="GITHUB_API_URL", metavar="URL", help="For GitHub Enterprise.")
    ] = "https://api.github.com",
    ecosystems_api: Annotated[
        str, Option(metavar="URL", help="For your own instance.")
    ] = "https://repos.ecosyste.ms/api/v1",
) -> None:
    """Write a corpus list for a framework, an organisation or a search.

    Searches may be repeated and combined. Exits with 3 if the listing is cut short or empty.
    """
    frameworks = [named_framework(name) for name in framework or ()]
    packages = [package for each in frameworks for package in framework_packages(each)]
    packages = list(dict.fromkeys([*packages, *map(named_package, package or ())]))
    code_queries = [*(code or ()), *(manifest_queries(packages) if source != "ecosystems" else ())]
    code_queries += (search for each in frameworks for search in each.body.searches)
    wanted = Wanted(org and _owner(org), min_stars, forks, archived, sample, seed)
    question = Question(packages if source != "github" else (), query or (), code_queries, wanted)
    token = (os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN") or "").strip()
    if not (packages or query or code_queries or org):
        raise UsageError("nothing to look for", "give --framework, --package, --org, --query or --code")
    if not re.fullmatch(r"[!-~]*", token):
        raise UsageError("GITHUB_TOKEN has a space or another character that no token has")
    if code_queries and not token:
        raise UsageError("GitHub's code search needs a token", "set GITHUB_TOKEN; it needs no permissions")
    if out and not os.access(out if out.exists() else out.absolute().parent, os.W_OK):
        raise UsageError(f"{out} can't be written", "check that its folder exists")

    github_service = Service("GitHub", github_api, max_wait, say, github.headers(token))
    ecosystems_service = Service("ecosyste.ms", ecosystems_api, max_wait, say)
    with tqdm(desc="Found", unit=" repositories", disable=None, leave=False) as bar:
        listing = Discovery(question, github_service, ecosystems_service, lambda found: bar.update(found - bar.n)).run()
    _write(listing, out)
    if listing.gaps:
        raise typer.Exit(ExitCode.FAILED)
    if not listing.found:
        other_source = ", or try --source both" if packages and source != "both" else ""
        raise GraderError("no repository was found", f"check the spelling and the filters{other_source}")
    if not listing.chosen:
        raise GraderError(f"every repository was left out: {listing.counts()}", "loosen the filters")


def _owner(text: str) -> str:
    found = re.fullmatch(r"(?:@|(?:https://)?github\.com/(?:orgs/)?)?([\w-]+)/?", text.strip(), re.ASCII)
    if not found:
        raise UsageError(f'"{text}" is not the name of an organisation or user')
    return found[1]


def _write(listing: Listing, out: Path | None) -> None:
    text = "".join(f"{line}\n" for line in listing.lines(datetime.datetime.now(datetime.UTC)))
    for note in listing.notes:
        say(f"Note: {note}")
    for gap in listing.gaps:
        say(f"Cut short: {gap}")
    summary = f"Listed {counted(len(listing.chosen), 'repository', 'repositories')}"
    if out is None:
        sys.stdout.write(text)
        say(f"{summary}.")
        return
    if (listing.gaps or not listing.chosen) and out.is_file():
        say(f"{out} is left as it was.")
        out = out.with_name(f"{out.name}.partial")
    out.write_text(text, encoding="utf-8")
    say(f"{summary} in {out}." + (f" Next: grader sweep --corpus {out}" if listing.chosen else ""))
