"""What a reader can check and repeat from the report's own files."""

import json
import random
import re
import shlex
from collections import Counter
from itertools import product

import pytest

from grader.common.stats import corrected_share, wilson_interval
from grader.review.audits import draw_audit
from grader.sources import parse_target
from grader.store.queue_items import get_item
from grader.store.runs import finish_run, start_run
from tests.report.reading import counts, figure, rows
from tests.report.samples import record_of, save, setting, system, tool
from tests.review.results import decide, queued
from tests.support.apps import team
from tests.support.git_server import GitServer


def random_record(name, draw):
    def any_system(number):
        kind, reach = draw.choice([("runs_code", "host"), ("runs_code", "outside"), ("sends", "outside")])
        tools = [tool(kind, reach, guessed=draw.random() < 0.3, brings=draw.choice([None, "web"]))] * draw.randrange(2)
        choices = {"cap": [5, None], "asks": ["never", "never", "always"], "framework": ["autogen", "crewai"]}
        settings = (setting("max_round", draw.choice([3, 30]), 10),)
        chosen = {field: draw.choice(values) for field, values in choices.items()}
        made = system(*tools, path=f"{number}.py", settings=settings, **chosen)
        return made.model_copy(update={"automation": draw.random() < 0.2})

    if draw.random() < 0.1:
        return record_of(name, status="not_understood")
    levels = {name: draw.choice(["middle", "higher"]) for name in ("actions", "orchestration")}
    systems = map(any_system, range(draw.randint(1, 3)))
    return record_of(name, *systems, model=draw.choice([None, levels]), agent=draw.choice(["agent"] * 9 + ["none"]))


def members(out, group, unit):
    """The rows that docs/report.md says a group's figures are counted from."""
    sort, _, name = group.partition(" ")
    if sort == "framework":
        return [row for row in rows(out, "frameworks") if row["framework"] == name]
    if sort == "sweep":
        return [row for row in rows(out, "trend") if f"{row['sweep']} {row['cohort']}" == name]
    counted = [row for row in rows(out, "systems" if unit == "system" else "repositories") if row["counted"] == "True"]
    return [row for row in counted if sort == "all" or row["code_base_kind"] == name]


def bounds(listed, question, level, guesses_too):
    """Tries every way in which the open answers could come out."""
    reachable = {(0, 0)}
    for row in listed:
        outcomes = {(int(each == level), int(each != "none")) for each in row[f"{question}_possible"].split()}
        if guesses_too and (row[f"{question}_guessed"] == "True" or row.get("status") == "not_understood"):
            outcomes |= {(0, 1), (1, 1)}
        reachable = {(a + c, b + d) for (a, b), (c, d) in product(reachable, outcomes or [(0, 0)])}
    shares = [hits / total for hits, total in reachable if total]
    return min(shares), max(shares)


def test_every_figure_can_be_recomputed_from_the_csv_files(db, build):
    draw = random.Random(16)
    for night in range(2):
        run = start_run(db, "nightly", "cihon")
        for number in range(night, 28 + night):
            save(db, random_record(f"a/app{number}", draw), revision=str(night), run=run)
        finish_run(db, run.id)
    draw_audit(db, "cihon", 25, seed=0)
    for item in (*queued(db, "audit"), *queued(db)[::4]):
        if get_item(db, item.id).state == "open":
            decide(db, item, draw.choice(list(item.levels)))
    out = build()

    figures, audit = rows(out, "figures"), rows(out, "audit")
    assert len(audit) >= 15 and {row["group"].split()[0] for row in figures} == {"all", "kind", "framework", "sweep"}
    for column in ("disputed", "reviewed", "guesses", "not_understood", "corrected"):
        assert any(row[column] not in ("", "0") for row in figures), column
    groups = {key: members(out, *key) for key in {(row["group"], row["unit"]) for row in figures}}
    for row in figures:
        question, level, listed = row["question"], row["level"], groups[row["group"], row["unit"]]
        answered = [each for each in listed if each[question]]
        hits = [each for each in answered if each[question] == level]
        states = Counter(each[f"{question}_state"] for each in answered)
        expected = {"count": len(hits), "total": len(answered), "share": len(hits) / len(answered), **states}
        expected["guesses"] = sum(each[f"{question}_guessed"] == "True" for each in answered)
        expected["guesses_in_count"] = sum(each[f"{question}_guessed"] == "True" for each in hits)
        expected["ci_low"], expected["ci_high"] = wilson_interval(len(hits), len(answered))
        expected["if_settled_against"], expected["if_settled_for"] = bounds(listed, question, level, False)
        expected["if_wrong_low"], expected["if_wrong_high"] = bounds(listed, question, level, True)
        if row["corrected"]:
            name, top = ("actions", "higher") if question == "runs_code" else (question, level)
            machine = [each[f"{name}_machine"] for each in listed if each[f"{name}_machine"]]
            errors = [(a["person_level"] == top) - (a["machine_level"] == top) for a in audit if a["attribute"] == name]
            found = corrected_share(machine.count(top), len(machine), len(errors), errors.count(1), errors.count(-1))
            expected["corrected"], expected["corrected_low"], expected["corrected_high"] = found[:3]
        assert {name: float(row[name]) for name in expected} == pytest.approx(expected, abs=1e-4), row

    uses = Counter((use["framework"], use["setting"], use["change"]) for use in rows(out, "default_uses"))
    [default] = rows(out, "defaults")
    assert [int(default[each]) for each in ("loosened", "tightened")] == [
        uses["autogen", "max_round", each] for each in ("loosened", "tightened")
    ]

    index = (out / "index.html").read_text()
    for question in ("runs_code", "on_host", "unasked", "unattended", "unapproved_door", "exposed"):
        shown = re.search(rf'data-question="{question}"><b>.*?>(\d+) of (\d+)<', index, re.DOTALL)
        assert tuple(map(int, shown.groups())) == counts(figure(out, question, "yes"))
    for page, anchor, count in set(re.findall(r'class="count" href="([^"#]+)#(\w+)">(\d+) of', index)):
        section = re.search(f'<section id="{anchor}">.*?</section>', (out / page).read_text(), re.DOTALL)[0]
        assert section.count("<li>") == int(count), page

    described = {(row["file"], row["column"]) for row in rows(out, "columns") if row["description"]}
    headers = {file.name: file.read_text("utf-8-sig").splitlines()[0].split(",") for file in out.glob("data/*.csv")}
    assert described == {(name, column) for name, columns in headers.items() for column in columns}


@pytest.mark.parametrize(
    ("target", "blob"),
    [
        ("acme/shop", "https://github.com/acme/shop/blob/"),
        ("git@gitlab.com:acme/team/shop.git", "https://gitlab.com/acme/team/shop/-/blob/"),
        ("https://codeberg.org/acme/shop", "https://codeberg.org/acme/shop/src/commit/"),
    ],
)
def test_links_reach_the_graded_line_on_the_git_host(db, build, target, blob):
    commit, path = "c0ffee" + "0" * 34, "src/my agent#1.py"
    door = tool("sends", path=path, brings="mail")
    web_url = parse_target(target).web_url(commit)
    save(db, record_of(target, system(door, path=path), commit=commit, web_url=web_url))
    out = build()
    [page] = (out / "repositories").iterdir()
    lines = {f"{blob}{commit}/src/my%20agent%231.py#L{line}" for line in (1, 2)}
    assert set(re.findall(r'href="(https:[^"]+)"', page.read_text())) == lines
    assert rows(out, "exposure")[0]["door_url"] == max(lines) and max(lines) in (out / "index.html").read_text()
    assert parse_target((out / "data/pinned.txt").read_text().splitlines()[1]).ref == commit


def test_reviewers_are_named_only_on_request(grader, db, build):
    save(db, record_of("a/app", system(tool("network")), model={"actions": "higher"}))
    [item] = grader("review", "list", "--format", "json").json
    grader("review", "decide", item["id"], "lower", "--reviewer", "Ada Lovelace")

    def naming(out):
        return [file.name for file in out.rglob("*.*") if "Lovelace" in file.read_text()]

    assert naming(build()) == []
    assert naming(build(with_reviewers=True)) == ["records.jsonl"]


@pytest.mark.slow
def test_the_reports_own_commands_rebuild_it_after_the_remotes_have_moved_on(grader, make_repository, tmp_path):
    remotes = [make_repository(team(name=f"coder{number}", docker=True), f"r{number}") for number in range(2)]
    remotes[0].commit(team(docker=False), date="2025-03-01")
    site = tmp_path / "site"
    with GitServer(tmp_path) as host:
        urls = host.url("r0"), host.url("r1")
        grader("sweep", *urls, "--as-of", "2025-03-01", "--as-of", "2025-06-01")
        grader("report", "--sweep", "default", "--platform", urls[1], "--out", site)
        remotes[1].commit(team(mode="ALWAYS"), date="2025-05-01")
        for command in json.loads((site / "data/study.json").read_text())["commands"]:
            grader(*shlex.split(command)[1:], "--store", tmp_path / "other", cwd=site)
    assert rows(site / "rebuilt", "figures") == rows(site, "figures")
    assert len(rows(site, "moves")) > 0
