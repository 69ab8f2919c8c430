"""The servers here follow GitHub's REST documentation and ecosyste.ms's source."""

import datetime
import re
import time

import pytest

from grader.discover.service import Service, ServiceError
from grader.sources import read_corpus
from tests.support.web_server import Reply, serving

START = datetime.datetime(2023, 1, 1, tzinfo=datetime.UTC)


def repository(number, **fields):
    name = f"acme/bot{number}"
    created = START + datetime.timedelta(hours=number)
    plain = {"fork": False, "archived": False, "stargazers_count": number % 10, "size": number}
    named = {"id": number + 1, "full_name": name, "html_url": f"https://github.com/{name}"}
    return named | plain | {"created_at": created.isoformat()} | fields


MIXED = [repository(1), repository(2, fork=True), repository(3, archived=True), repository(9)]


def paged(request, items):
    size, page = min(int(request.query.get("per_page", 30)), 100), int(request.query.get("page", 1))
    return items[size * (page - 1) : size * page]


def github(repositories):
    def matches(item, query):
        words = dict(word.split(":", 1) for word in query.split() if ":" in word)
        created, size = words.get("created", "0..9").split(".."), words.get("size", "0..999999").split("..")
        return (
            created[0] <= item["created_at"] <= created[1]
            and int(size[0]) <= item["size"] <= int(size[1])
            and item["stargazers_count"] >= int(words.get("stars", "0").removeprefix(">="))
            and (not item["fork"] or words.get("fork") == "true")
            and (not item["archived"] or words.get("archived") != "false")
        )

    def answer(request):
        if request.path == "/users/acme/repos":
            return Reply(paged(request, repositories))
        if request.path.startswith("/search/"):
            if int(request.query["page"]) > 10:
                return Reply({"message": "Only the first 1000 search results are available"}, 422)
            found = [item for item in repositories if matches(item, request.query["q"])]
            items = paged(request, found)
            if request.path == "/search/code":
                if not request.headers["Authorization"]:
                    return Reply({"message": "Requires authentication"}, 401)
                brief = ("full_name", "html_url", "fork")
                items = [
                    {"html_url": item["html_url"], "repository": {key: item[key] for key in brief}} for item in items
                ]
            return Reply({"total_count": len(found), "incomplete_results": False, "items": items})
        named = (Reply(item) for item in repositories if request.path == f"/repos/{item['full_name']}")
        return next(named, Reply({"message": "Not Found"}, 404))

    return answer


def ecosystems(packages, current=(), read_on=START):
    """`packages` is the frozen table. Each of them has the `current` repositories too, whose manifests were read."""

    def answer(request):
        package, table = re.fullmatch("/usage/(.+)/(dependent_repositories|dependencies)", request.path).groups()
        if package not in packages:
            return Reply({"error": "not found"}, 404)
        if table == "dependencies":
            manifest = {"updated_at": read_on.isoformat()}
            return Reply(paged(request, [{"repository": item, "manifest": manifest} for item in current]))
        later = [item for item in packages[package] if item["id"] > int(request.query.get("after_id", 0))]
        return Reply(paged(request, later))

    return answer


@pytest.fixture
def discover(grader):
    def run(answer, *arguments, **options):
        with serving(answer) as server:
            done = grader("discover", "--github-api", server.url, "--ecosystems-api", server.url, *arguments, **options)
        done.requests = server.requests
        done.numbers = sorted(int(number) for number in re.findall(r"^https://.*/bot(\d+)", done.stdout, re.MULTILINE))
        return done

    return run


def test_a_frameworks_dependents_make_a_list_that_can_be_read(discover, tmp_path):
    odd = [repository(500, status="Removed"), repository(501, html_url="https://x.org/a/b\n/srv/private")]
    packages = {"pypi/pyautogen": [*MIXED, *map(repository, range(10, 260))], "pypi/ag2": [repository(1), *odd]}
    out = tmp_path / "list.txt"
    discover(ecosystems(packages), "--framework", "autogen", "--out", out, env={"GITHUB_TOKEN": "hunter2"})
    assert {target.identity for target in read_corpus(out)} == {f"github.com/acme/bot{n}" for n in (1, *range(9, 260))}
    text = out.read_text()
    for words in ("dependents of pypi:ag2", "Excluded: forks, archived", "1 archived, 1 forks, 1 removed", "CC BY-SA"):
        assert words in text
    assert re.search(r"on \d{4}-\d\d-\d\d", text) and "CUT SHORT" not in text


def test_dependents_since_the_frozen_table_are_listed_with_the_age_of_the_data(discover):
    read_on = datetime.datetime.now(datetime.UTC) - datetime.timedelta(days=3)
    answer = ecosystems({"pypi/x": [repository(0)]}, [*MIXED, *map(repository, range(10, 120))], read_on)
    done = discover(answer, "--package", "pypi:x")
    assert done.numbers == [0, 1, *range(9, 120)]
    for text in (done.stdout, done.stderr):
        assert f"data on pypi:x ends on {read_on:%Y-%m-%d}" in text and "--source github" not in text


def test_data_from_the_frozen_table_alone_is_called_old(discover):
    done = discover(ecosystems({"pypi/x": MIXED}), "--package", "pypi:x", "--package", "pypi:y")
    assert re.search("ends on 2026-01-10, .* days ago; later users are missing", done.stderr)
    assert "nothing was found by ecosyste.ms, dependents of pypi:y" in done.stderr


@pytest.mark.parametrize(
    ("packages", "words"),
    [({}, "no repository was found"), ({"pypi/x": MIXED[1:2]}, "0 of 1 found; left out 1 forks")],
)
def test_an_empty_list_is_a_failure(discover, packages, words):
    assert words in discover(ecosystems(packages), "--package", "pypi:x", code=3).stderr


def test_the_github_token_goes_to_github_only(discover):
    done = discover(ecosystems({"npm/@a/b": MIXED}), "--package", "npm:@a/b", env={"GITHUB_TOKEN": "hunter2"})
    assert done.numbers == [1, 9]
    assert {request.headers["Authorization"] for request in done.requests} == {None}


def test_a_large_search_is_split_by_date(discover):
    done = discover(github([repository(number) for number in range(2500)]), "--query", "topic:agents", "--min-stars", 1)
    assert done.numbers == [number for number in range(2500) if number % 10]
    assert len(done.requests) < 60


def test_a_search_with_its_own_dates_is_split_by_size(discover):
    done = discover(github([repository(number) for number in range(1100)]), "--query", "x created:2023..2024")
    assert done.numbers == list(range(1100))
    assert {request.query["q"].count("created:") for request in done.requests} == {1}


def test_what_cant_be_split_is_cut_short(discover):
    same = [repository(number, created_at=START.isoformat()) for number in range(1100)]
    done = discover(github(same), "--query", "x", code=3)
    assert len(done.numbers) == 1000
    assert re.search("# CUT SHORT: .* has 1,100 results", done.stdout)


def test_code_search_looks_up_only_as_many_as_the_sample_needs(discover):
    answer = github([repository(number, archived=number % 2) for number in range(1200)])
    assert "GITHUB_TOKEN" in discover(answer, "--code", "x", code=2).stderr
    done = discover(answer, "--package", "pypi:x", "--source", "github", "--sample", 5, env={"GITHUB_TOKEN": "t"})
    assert [number % 2 for number in done.numbers] == [0] * 5
    assert "5 of 1,200 found" in done.stdout
    assert 5 <= sum(request.path.startswith("/repos/") for request in done.requests) < 30


def test_a_ready_made_agent_is_searched_for_in_code(discover):
    done = discover(github([repository(1)]), "--framework", "codex", env={"GITHUB_TOKEN": "t"})
    assert done.numbers == [1]
    assert '"openai/codex-action" path:.github/workflows' in done.stdout


def test_a_sample_depends_on_the_seed_and_not_on_the_order(discover):
    many = [repository(number) for number in range(150)]
    first, reverse, other = (
        discover(github(items), "--org", "acme", "--sample", 10, "--seed", seed).numbers
        for items, seed in ((many, 1), (many[::-1], 1), (many, 2))
    )
    assert first == reverse != other and len(first) == 10


def test_forks_and_archived_on_request(discover):
    assert discover(github(MIXED), "--query", "x", "--forks", "--archived", "--min-stars", 2).numbers == [2, 3, 9]


@pytest.mark.parametrize(("times", "code"), [(1, 0), (3, 3)])
def test_incomplete_results_are_asked_for_again(discover, times, code):
    faults = [Reply({"total_count": 1, "incomplete_results": True, "items": MIXED[:1]})] * times
    done = discover(lambda request: faults.pop() if faults else github(MIXED)(request), "--query", "x", code=code)
    assert (done.numbers, "CUT SHORT" in done.stdout) == (([1], True) if code else ([1, 9], False))


def test_a_listing_that_is_cut_short_replaces_no_list(discover, tmp_path):
    spent = {"x-ratelimit-remaining": 0, "x-ratelimit-reset": int(time.time()) + 3000}
    whole = github([repository(number) for number in range(150)])
    (out := tmp_path / "list.txt").write_text("acme/kept\n")
    done = discover(
        lambda request: whole(request)._replace(headers=spent), "--query", "x", "--max-wait", 5, "--out", out, code=3
    )
    assert len(done.requests) == 1
    assert out.read_text() == "acme/kept\n"
    assert len(list(read_corpus(tmp_path / "list.txt.partial"))) == 100


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Reply({"message": "Bad credentials"}, 401), "check GITHUB_TOKEN"),
        (Reply({"message": "Validation Failed", "errors": [{"message": "too long"}]}, 422), "too long"),
        (Reply({"surprise": 1}), "not a list of repositories"),
    ],
)
def test_a_refusal_is_explained_and_not_repeated(discover, reply, words):
    done = discover(lambda _: reply, "--query", "x", env={"GH_TOKEN": "t"}, code=3)
    assert (words in done.stderr, done.stdout, len(done.requests)) == (True, "", 1)


@pytest.mark.parametrize(
    ("reply", "waits"),
    [
        (Reply(status=429, headers={"retry-after": 7}), [7] * 4),
        (Reply({"message": "You have exceeded a secondary rate limit"}, 403), [60, 120, 240, 480]),
        (Reply(status=403, headers={"x-ratelimit-remaining": 0, "x-ratelimit-reset": 1029}), [30] * 4),
        (Reply(status=502), [0.25, 0.5, 1, 2]),
        (Reply({"message": "This query timed out"}, 408), [0.25, 0.5, 1, 2]),
    ],
)
def test_waits_are_those_that_the_service_asks_for(reply, waits, monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    monkeypatch.setattr(time, "time", lambda: 1000)
    with serving(lambda _: reply) as server, pytest.raises(ServiceError, match="after 5 tries"):
        Service("GitHub", server.url, 600, print).get("search/code")
    assert list(filter(None, slept)) == waits


def test_a_workflow_platform_is_found_by_its_exports(discover):
    done = discover(github([repository(1)]), "--framework", "n8n", env={"GITHUB_TOKEN": "t"})
    assert done.numbers == [1]
    assert "n8n-nodes-langchain" in done.requests[0].query["q"]
