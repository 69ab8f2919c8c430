import pytest

from grader.store.runs import finish_run, start_run
from tests.report.samples import record_of, save, system, tool, unattended


@pytest.mark.slow
def test_the_site_works_in_a_browser_with_no_server(grader, db, tmp_path, browser):
    page = browser.new_page()
    for number in range(150):
        save(db, record_of(f"owner/app{number:03}", unattended() if number % 50 == 49 else system()))
    save(db, record_of("owner/app1</script><img src=x>", system()))
    grader("report", "--out", tmp_path / "site")
    problems = []
    page.on("console", lambda message: problems.append(message.text))
    page.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))
    page.goto((tmp_path / "site/index.html").as_uri())
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    table = page.locator("#repositories tbody tr")
    assert table.count() == 100
    page.get_by_role("searchbox").fill("img src")
    assert table.get_by_role("link").inner_text() == "owner/app1</script><img src=x>"
    page.get_by_role("searchbox").fill("APP1, on the host")
    assert table.count() == 1
    table.get_by_role("link").click()
    assert page.locator("h1").inner_text() == "owner/app149"
    assert page.locator("svg .danger").is_visible()
    assert problems == []


@pytest.mark.slow
def test_search_finds_names_as_people_type_them_and_survives_back(db, build, browser):
    for name in ("microsoft/autogen", "acme/R&D", "acme/reads-data"):
        save(db, record_of(name, system(framework="custom")))
    page = browser.new_page()
    page.goto((build() / "index.html").as_uri())
    names = page.locator("#repositories tbody").get_by_role("link")
    for typed, found in (
        ("microsoft autogen", "microsoft/autogen"),
        ("Microsoft/AutoGen", "microsoft/autogen"),
        ("R&D", "acme/R&D"),
    ):
        page.get_by_role("searchbox").fill(typed)
        assert names.all_inner_texts() == [found]
    names.click()
    page.go_back()
    assert (page.get_by_role("searchbox").input_value(), names.all_inner_texts()) == ("R&D", ["acme/R&D"])


@pytest.mark.slow
def test_no_page_is_wider_than_a_phone(grader, db, tmp_path, browser):
    long = "very_long_name_" * 12
    for revision, each in enumerate((system(), system(tool("sends", name=long, path=long, brings="web"), path=long))):
        run = start_run(db, long, "cihon")
        save(db, record_of(f"a/{long}", each), revision=str(revision), run=run)
        finish_run(db, run.id)
    grader("report", "--out", tmp_path / "site")
    page = browser.new_page(viewport={"width": 360, "height": 740})
    site = tmp_path / "site"
    for file in (site / "index.html", *site.glob("repositories/*"), *site.glob("lists/all-*")):
        page.goto(file.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") == 360, file.name
