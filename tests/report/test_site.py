import json
import re
from collections import Counter

import pytest

from grader.facts import Fact, Place, Trigger
from grader.record import Record
from grader.report.site.diagram import diagram
from grader.report.site.figures import percent
from grader.scoring.rubric import load_rubric
from grader.store.queue import with_decisions
from grader.store.results import current_results
from grader.store.runs import finish_run, start_run
from tests.report.reading import counts, figure, rows
from tests.report.samples import record_of, save, setting, system, tool, unattended
from tests.review.results import decide, queued


def test_the_numbers_equal_the_stores(grader, db, tmp_path):
    save(db, record_of("a/host", unattended(), model={"actions": "higher", "orchestration": "middle"}))
    save(db, record_of("a/search", system(tool("network"), framework="crewai"), model={"actions": "higher"}))
    save(db, record_of("a/chat", system(loop=False, channel="final", settings=(setting("max_round", 50, 10),))))
    save(db, record_of("a/library"))
    save(db, Record(target="a/gone", status="failed", error="no such repository"))
    items = grader("review", "list", "--format", "json").json
    [item] = [item for item in items if item["attribute"] == "actions"]
    grader("review", "decide", item["id"], "middle")

    out = tmp_path / "site"
    grader("report", "--out", out, "--reviewer-names")

    records = [with_decisions(db, result) for result in current_results(db, "cihon")]
    graded = [record for record in records if record.status == "graded"]
    index = (out / "index.html").read_text()
    for name in graded[0].grades:
        levels = Counter(record.grades[name].level for record in graded)
        states = Counter(record.grades[name].state for record in graded)
        table = re.search(f'<tbody data-question="{name}">.*?</tbody>', index, re.DOTALL)[0]
        assert re.findall(r">(\d+) of 3<", table) == [str(levels[each]) for each in ("lower", "middle", "higher")]
        for level in ("lower", "middle", "higher"):
            row = figure(out, name, level)
            assert counts(row) == (levels[level], 3)
            assert {state: int(row[state]) for state in states} == states
            assert row["failed"] == "1"
    assert figure(out, "actions", "middle")["reviewed"] == "1"
    assert counts(figure(out, "actions", "middle", "framework crewai")) == (1, 1)
    assert (out / "data/records.jsonl").read_text().splitlines() == [record.model_dump_json() for record in records]
    assert json.loads((out / "data/rubric.json").read_text())["name"] == "cihon"
    for link in set(re.findall(r'(?:href|src)="([^"#:]+)["#]', index)):
        assert (out / link).stat().st_size, link
    assert len(list((out / "repositories").iterdir())) == 5
    assert {path.stem for path in (out / "charts").iterdir()} == {"headlines", "levels", "frameworks", "defaults"}


def test_a_figure_says_how_far_its_disputes_could_move_it(db, build):
    save(db, record_of("a/disputed", system(tool("network")), model={"actions": "higher"}))
    save(db, record_of("a/doubted", unattended(), model={}, agent="none"))
    save(db, record_of("a/runs", unattended()))
    save(db, record_of("a/chats", system()))
    row = figure(build(), "actions", "higher")
    assert counts(row) == (3, 4)
    assert (row["if_settled_against"], row["if_settled_for"], row["disputed"]) == ("0.3333", "0.75", "2")


def test_a_combined_claim_holds_within_one_system(db, build):
    bounded_on_the_host = system(tool("runs_code", "host"), path="a.py")
    save(db, record_of("a/split", bounded_on_the_host, system(tool("network"), path="b.py", cap=None)))
    save(db, record_of("a/sandboxed", system(tool("runs_code"), tool("writes_files", "host"), cap=None)))
    save(db, record_of("a/whole", unattended()))
    out = build()
    assert {row["target"] for row in rows(out, "repositories") if row["orchestration"] == row["environment"]} == {
        "a/split",
        "a/sandboxed",
        "a/whole",
    }
    assert [row["target"] for row in rows(out, "systems") if row["unattended"] == "yes"] == ["a/whole"]
    assert counts(figure(out, "unattended", "yes")) == (1, 3)


def test_copies_count_once_wherever_their_files_lie(db, build):
    save(db, record_of("a/original", unattended()), code="shared")
    save(db, record_of("b/fork", unattended("src/main.py")), code="shared")
    save(db, record_of("c/lookalike", unattended()))
    out = build()
    assert counts(figure(out, "actions", "higher")) == (2, 2)
    assert [row["copy_of"] for row in rows(out, "repositories")] == ["", "a/original", ""]


def test_platforms_are_marked_and_show_their_range(db, build):
    optional_shell = system(tool("runs_code", "host", presence="off"))
    for name in ("a/named", "a/graded", "a/plain"):
        save(db, record_of(name, optional_shell))
    extended = load_rubric("cihon-extended")
    record = record_of("a/graded", optional_shell, model={"kind": "platform"}, rubric=extended)
    save(db, record, revision="2", rubric=extended)
    out = build(platforms=["a/named"])
    assert [row["target"] for row in rows(out, "repositories") if row["platform"] == "True"] == ["a/graded", "a/named"]
    table = (out / "index.html").read_text().partition("<script")[0]
    assert table.count("chat only to runs code") == 2


def test_a_page_leads_with_unapproved_doors_and_shows_its_evidence(db, build):
    actions = tool("network"), tool("pays", name="buy"), tool("sends", name="mail", approval="asked")
    save(db, record_of("a/shop", system(*actions), web_url="https://github.com/a/shop/blob/abc"))
    [page] = (build() / "repositories").iterdir()
    lead, _, rest = page.read_text().partition("<h2>Grades")
    assert "<code>buy</code> pays" in lead and "mail" not in lead
    assert "worker.tools = [act]" in rest and "https://github.com/a/shop/blob/abc/app.py#L2" in rest
    assert "Pause for a person" in rest and "<svg" in rest and "acts and then informs" in rest


def test_a_repositorys_text_stays_text(db, build):
    markup = '=1+1<script>alert(1)</script>"\u202e'
    actions = tool("sends", name=markup, path=markup, note=markup)
    save(db, record_of(f"{markup}/../x", system(actions, path=markup, framework=markup), web_url="javascript:alert(1)"))
    out = build()
    for page in out.rglob("*.html"):
        assert not re.search("<script>|javascript:|\u202e", page.read_text())
    cells = [cell for file in out.glob("data/*.csv") for row in rows(out, file.stem) for cell in row.values()]
    assert any("script" in cell for cell in cells) and not any(cell.startswith("=") for cell in cells)


def test_writing_again_removes_old_pages_and_nothing_else(db, build):
    save(db, record_of("a/private", system()))
    run = start_run(db, "public", "cihon")
    save(db, record_of("a/public", system()), run=run)
    finish_run(db, run.id)
    out = build()
    (out / "CNAME").write_text("example.org")
    (out / "charts/trend.svg").write_text("an earlier chart")
    out = build(sweep="public")
    assert [page.name.rpartition("-")[0] for page in (out / "repositories").iterdir()] == ["a-public"]
    assert (out / "CNAME").exists() and not (out / "charts/trend.svg").exists()


def test_no_folder_of_this_machine_is_published(db, build):
    targets = "/home/secret client/alice/app", "/home/secret/bob/app", "file:///srv/secret/bot.git#src/agent"
    for target in targets:
        save(db, record_of(target, unattended()), code="shared")
    save(db, Record(target="/home/me/secret client/old", status="failed", error="/home/me/secret client/old is gone"))
    out = build(platforms=["bob/app"])
    assert [(row["target"], row["platform"]) for row in rows(out, "repositories")] == [
        ("alice/app", "False"),
        ("bob/app", "True"),
        ("bot.git#src/agent", "False"),
        ("old", "False"),
    ]
    pages = [*out.rglob("*.html"), *out.glob("data/*")]
    assert [page.name for page in pages if "secret" in page.read_text().replace("secrets", "")] == []


def test_mistakes_are_refused(grader, db, make_folder):
    folder = make_folder({"index.html": "mine"})
    assert "grader run" in grader("report", "--out", folder, code=2).stderr
    save(db, record_of("a/app", system()))
    assert "no part of an earlier report" in grader("report", "--out", folder, code=2).stderr
    assert (folder / "index.html").read_text() == "mine"


def test_headlines_count_code_bases_and_each_adds_one_condition(db, build):
    save(db, record_of("a/many", *(unattended(f"{number}.py") for number in range(9))))
    save(db, record_of("a/capped", system(tool("runs_code", "host"))))
    save(db, record_of("a/asks", system(tool("runs_code", "host", approval="asked"), asks="always", cap=None)))
    save(db, record_of("a/docker", system(tool("runs_code"), cap=None)))
    save(db, record_of("a/chat", system(), unattended("ci.yml").model_copy(update={"automation": True})))
    out = build()
    nested = [counts(figure(out, name, "yes")) for name in ("runs_code", "on_host", "unasked", "unattended")]
    assert nested == [(4, 5), (3, 5), (2, 5), (1, 5)]
    assert counts(figure(out, "unattended", "yes", unit="system")) == (9, 13)


def test_guesses_are_marked_everywhere_and_bound_each_share(db, build):
    guess = system(tool("runs_code", "host", guessed=True))
    save(db, record_of("a/guess", guess))
    save(db, record_of("a/confirmed", guess, model={"actions": "higher"}))
    save(db, record_of("a/chat", system()))
    save(db, record_of("a/unclear", status="not_understood"))
    out = build()
    for row in (figure(out, "actions", "higher"), figure(out, "runs_code", "yes")):
        assert (counts(row), row["guesses"], row["if_wrong_low"], row["if_wrong_high"]) == ((2, 3), "1", "0.25", "0.75")
    for name in ("repositories", "frameworks", "systems"):
        assert [row["target"] for row in rows(out, name) if row["actions_guessed"] == "True"] == ["a/guess"]
    assert "of these 15 grades are guesses" in (out / "index.html").read_text()
    pages = {page.name.split("-")[1]: page.read_text() for page in (out / "repositories").iterdir()}
    assert "unchecked, a guess" in pages["guess"] and "a guess" not in pages["chat"]


def test_a_framework_gets_the_grades_of_its_own_systems(db, build):
    scripts = system(tool("runs_code", "host"), path="script.py")
    helper = scripts.agents[0].model_copy(update={"framework": "custom"})
    scripts = scripts.model_copy(update={"agents": (*scripts.agents, helper)})
    save(db, record_of("a/both", system(tool("network"), framework="camel"), scripts))
    out = build()
    assert {row["framework"]: row["actions"] for row in rows(out, "frameworks")} == {
        "autogen": "higher",
        "camel": "middle",
    }


def test_kinds_are_told_apart(db, build):
    def notices(name):
        return (Fact(name=name, place=Place(path="app.py", line=1)),)

    save(db, record_of("a/application", system(), system(path="ci.yml").model_copy(update={"automation": True})))
    save(db, record_of("a/automation", unattended().model_copy(update={"automation": True})))
    save(db, record_of("a/demos", system(), notices=notices("examples")))
    save(db, record_of("a/platform", system(), notices=notices("platform")))
    out = build()
    assert all(row["target"] == f"a/{row['code_base_kind']}" for row in rows(out, "repositories"))
    assert counts(figure(out, "unattended", "yes", "kind automation")) == (1, 1)


def test_exposure_lists_each_path_from_outside_text_to_a_door(db, build):
    typed = (Trigger(name="main", place=Place(path="app.py", line=1), who="operator"),)
    reads_mail = tool("reads_files", name="inbox", brings="mail")
    systems = {
        "a/reached": system(reads_mail, tool("pays", name="buy")),
        "a/approved": system(reads_mail, tool("pays", name="buy", approval="asked")),
        "a/closed": system(tool("pays", name="buy")),
    }
    for name, each in systems.items():
        save(db, record_of(name, each.model_copy(update={"triggers": typed})))
    out = build()
    assert [[row[name] for name in ("target", "exposed", "inlet", "door")] for row in rows(out, "exposure")] == [
        ["a/reached", "yes", "inbox", "buy"],
        ["a/closed", "no", "", "buy"],
    ]
    index = (out / "index.html").read_text()
    assert "Mail through <code>inbox</code>" in index and "not a proven exploit" in index
    assert counts(figure(out, "exposed", "yes")) == (1, 3)


def test_a_tool_that_two_agents_share_is_one_row(db, build):
    shared = tool("network")
    save(db, record_of("a/app", system(shared, shared.model_copy(update={"agent": "other"}))))
    assert len(rows(build(), "actions")) == 1


@pytest.mark.parametrize(
    ("fraction", "shown"),
    [(2 / 650, "0.3%"), (648 / 650, "99.7%"), (1e-4, "0.01%"), (0, "0%"), (1, "100%"), (0.5, "50%")],
)
def test_some_is_never_shown_as_none(fraction, shown):
    assert percent(fraction) == shown


def test_the_main_and_the_most_autonomous_systems_are_drawn(db, build):
    quiet = [system(path=f"quiet{number}.py") for number in range(25)]
    save(db, record_of("a/many", *quiet, unattended("last.py")))
    [page] = (build() / "repositories").iterdir()
    assert re.findall(r"<summary><code>(\w+)\.py", page.read_text())[:3] == ["quiet0", "last", "quiet1"]


def test_a_gate_points_at_its_own_agent_among_those_of_one_line():
    one = system()
    agents = tuple(one.agents[0].model_copy(update={"name": name}) for name in ("first", "second", "W" * 80))
    gates = (one.gates[0].model_copy(update={"name": "second"}),)
    drawn = diagram(one.model_copy(update={"agents": agents, "gates": gates}), [])
    middle_of_second = int(re.search(r'translate\(\d+ (\d+)\)"><title>second Agent', drawn)[1]) + 22
    assert re.search(r'<path d="[^"]* (\d+)"', drawn)[1] == str(middle_of_second)
    assert f">{'W' * 32}…<" in drawn


def test_a_quote_says_that_it_is_cut(db, build):
    whole = tool("runs_code", "host")
    longer = Place(path="app.py", line=1, end_line=30)
    save(db, record_of("a/app", system(whole.model_copy(update={"place": longer}))), code="x" * 300)
    [page] = (build() / "repositories").iterdir()
    assert "x […]" in page.read_text() and "… and 28 more lines" in page.read_text()


def test_a_door_that_the_model_denies_is_within_the_bounds_of_the_dispute(db, build):
    record = record_of("a/app", system(tool("runs_code", guessed=True)), model={"actions": "lower"})
    save(db, record)
    row = figure(build(), "unapproved_door", "yes")
    assert (counts(row), row["if_settled_for"]) == ((0, 1), "1.0")


def test_a_copy_stays_a_copy_once_it_is_reviewed(db, build):
    save(db, record_of("a/original", unattended()), code="shared")
    save(db, record_of("b/fork", unattended(), model={"orchestration": "middle"}), code="shared")
    [item] = queued(db)
    decide(db, item, "middle")
    assert [row["copy_of"] for row in rows(build(), "repositories")] == ["b/fork", ""]
