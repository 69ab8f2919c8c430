import pytest

from grader.report.site.build import build_site
from grader.report.site.selection import select


@pytest.fixture
def build(db, store, tmp_path, monkeypatch):
    """The site without its charts, which take most of a second to draw."""
    monkeypatch.setattr("grader.report.site.charts.draw_charts", lambda *_: set())

    def build(sweep=None, platforms=(), rubric=None, **options):
        build_site(db, store, select(db, rubric, sweep, platforms), tmp_path / "site", "Title", **options)
        return tmp_path / "site"

    return build
