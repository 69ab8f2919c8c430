"""The manual's links lead somewhere, and its samples are what the program prints."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
DOCS = sorted(ROOT.glob("docs/*.md"))
SAMPLE_ON_FIXTURES = re.compile(r"^\$ grader (\w+ fixtures/[^|\n]*)\n(.*?)^(?:\$|```)", re.M | re.S)
SAMPLES = dict(sample for page in DOCS for sample in SAMPLE_ON_FIXTURES.findall(page.read_text("utf-8")))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def local_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        yield page.parent / path if path else page, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page.name}: {file.name}#{anchor}"
        for page in (README, ROOT / "CHANGELOG.md", *DOCS)
        for file, anchor in local_links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_links_every_page():
    assert set(DOCS) - {file for file, _ in local_links(README)} == set()


def test_the_readme_shows_what_the_demo_prints(grader):
    printed = grader("run", "--corpus", "fixtures/corpus.txt", cwd=ROOT, env={"COLUMNS": "100"}).stdout
    assert f"```text\n{printed}```" in README.read_text("utf-8")


@pytest.mark.parametrize("command", SAMPLES)
def test_a_sample_on_the_fixtures_is_what_the_program_prints(grader, command):
    printed = grader(*shlex.split(command), cwd=ROOT, env={"COLUMNS": "100"}).stdout
    for excerpt in SAMPLES[command].split("…\n"):
        assert excerpt in printed
