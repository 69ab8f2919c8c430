"""Fills the site's templates."""

import html
from collections.abc import Hashable
from functools import cache, lru_cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from grader import __version__
from grader.common.links import line_url
from grader.common.text import counted, printable
from grader.facts import Place
from grader.report.markdown import STATUS_WORDS
from grader.report.site.figures import percent
from grader.report.site.headlines import EXPOSED
from grader.report.site.kinds import KIND_WORDS
from grader.scoring.exposure import CAVEAT
from grader.scoring.rubric import Attribute


def render(template: str, **contents: object) -> str:
    """Jinja escapes markup, and this spells out the characters that hide or reorder text."""
    body = Markup(_environment().get_template(template).render(contents))
    page = _environment().get_template("base.html").render(contents, body=body)
    return "\n".join([line if line.isprintable() else printable(line) for line in page.split("\n")])


@lru_cache(maxsize=4096)
def fragment(macro: str, *arguments: Hashable) -> Markup:
    """A macro of fragments.html. Thousands of pages share a few of these, so each is filled once."""
    return Markup(getattr(_environment().get_template("fragments.html").module, macro)(*arguments))


def level_badge(attribute: Attribute, level: str | None) -> Markup:
    if level is None:
        return _badge("quiet", "not graded")
    rank = attribute.rank(level)
    colour = "least" if rank == 0 else "most" if rank == len(attribute.levels) - 1 else "between"
    return _badge(f"level {colour}", attribute.levels[rank].words)


def range_words(attribute: Attribute, span: tuple[str, str] | None) -> str:
    """Empty if no other setting changes the level."""
    return " to ".join(attribute.level(level).words for level in span) if span and span[0] != span[1] else ""


@cache
def _badge(style: str, words: str) -> Markup:
    return Markup('<span class="{}">{}</span>').format(style, words)


def _linked(place: Place | str, url: str | None) -> Markup:
    code = f"<code>{html.escape(str(place))}</code>"
    return Markup(f'<a href="{html.escape(url)}">{code}</a>' if url else code)


def where(place: Place, web_url: str | None) -> Markup:
    return _linked(place, line_url(web_url, place.path, place.line))


def _between(ends: tuple[float, float]) -> str:
    return f"{percent(ends[0])} to {percent(ends[1])}"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "percent": percent,
        "between": _between,
        "number": "{:,}".format,
        "counted": counted,
        "level": level_badge,
        "linked": _linked,
        "where": where,
    }
    environment.globals |= {"version": __version__, "STATUS_WORDS": STATUS_WORDS, "KIND_WORDS": KIND_WORDS}
    environment.globals |= {"CAVEAT": CAVEAT, "EXPOSED": EXPOSED}
    return environment
