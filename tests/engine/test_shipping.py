"""Imports outrank folder names, in every kind of target."""

import json
from textwrap import indent

import pytest

from grader.extract import extract
from grader.scoring.rubric import load_rubric
from grader.scoring.verdict import needs_review, verdict
from grader.sources import open_snapshot, parse_target
from tests.engine.samples import TAME, WILD, WILD_TYPESCRIPT
from tests.frameworks.harness import findings
from tests.support.snapshots import tarred, zipped

PLOT = f"def plot():\n{indent(WILD, '    ')}"
IMPORTS, _, STEPS = WILD_TYPESCRIPT.partition("\n\n")
TIDY = f"{IMPORTS}\nexport async function tidy() {{\n{STEPS}}}\n"
ENVIRONMENT = {"py311/pyvenv.cfg": "home = /usr/bin\n"}
POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
MODULES = '[submodule "core"]\n\tpath = libs/core\n\turl = ../core.git\n'


@pytest.fixture(params=["folder", "commit", "tar", "zip"])
def facts_in_any_target(request, make_folder, make_repository, tmp_path):
    def read(files):
        if request.param in ("tar", "zip"):
            target = tmp_path / f"app.{request.param}"
            pack = tarred if request.param == "tar" else zipped
            target.write_bytes(pack({f"app-1.0/{path}": text for path, text in files.items()}))
        else:
            target = make_folder(files) if request.param == "folder" else f"{make_repository(files).path}@HEAD"
        with open_snapshot(parse_target(str(target))) as snapshot:
            return extract(snapshot)

    return read


def unread(facts):
    return [each.path for each in facts.unread]


def is_sure_of_no_agent(facts):
    graded = verdict(facts, load_rubric())
    return graded.status == "no_agent" and not needs_review(graded.agent)


@pytest.mark.parametrize("folder", ["vendor", "docs", "testing", "tests", "examples", "dist", "venv", "node_modules"])
@pytest.mark.parametrize("mark", ["", "# "], ids=["imported", "commented out"])
def test_what_shipped_code_imports_ships(facts_of, folder, mark):
    main = f"{TAME}{mark}from app.{folder}.plots import plot\n{mark}plot()\n"
    facts = facts_of({"main.py": main, f"app/{folder}/plots.py": PLOT})
    assert findings(facts)["actions"] == ("lower" if mark else "higher")


@pytest.mark.parametrize(
    ("files", "actions"),
    [
        ({"main.py": "import vendor.first", "vendor/first.py": "from . import second", "vendor/second.py": WILD}, 2),
        ({"main.py": "import vendor.first", "vendor/first.py": "", "vendor/second.py": WILD}, 0),
        ({"main.py": "import docs.first", "docs/first.py": "", "docs/__init__.py": WILD}, 2),
        ({"main.py": "from vendor import plots", "vendor/plots.py": WILD}, 2),
        ({"main.py": "import importlib\nimportlib.import_module('vendor.plots')", "vendor/plots.py": WILD}, 2),
        ({"main.py": "import importlib\nimportlib.import_module(f'vendor.{name}')", "vendor/plots.py": WILD}, 2),
        ({"main.py": "__import__('testing.plots')", "testing/plots.py": WILD}, 2),
        ({"main.py": "import runpy\nrunpy.run_path(HERE / 'docs' / 'plots.py')", "docs/plots.py": WILD}, 2),
        ({"main.py": "import sys\nsys.path.append('vendor')\nimport plots", "vendor/plots.py": WILD}, 2),
        ({"main.py": "import agents.docs.plots", "agents/docs/plots.py": WILD}, 2),
        ({"main.py": "import os\nos.system('python vendor/plots.py')", "vendor/plots.py": WILD}, 2),
        ({"Procfile": "worker: python app/docs/plots.py", "app/docs/plots.py": WILD}, 2),
        ({"pyproject.toml": '[project.scripts]\na = "app.testing.plots:main"', "app/testing/plots.py": WILD}, 2),
        ({"start.sh": "# python vendor/plots.py", "vendor/plots.py": WILD}, 0),
        ({"Makefile": "test:\n\tpytest tests/plots.py", "tests/plots.py": WILD}, 0),
        ({"main.py": "import plots", "examples/plots.py": WILD}, 0),
        ({"main.py": "import py311.plots", "py311/plots.py": WILD, **ENVIRONMENT}, 2),
        ({"main.py": "import plots", "py311/lib/plots.py": WILD, **ENVIRONMENT}, 0),
        ({"tests/test_it.py": "import vendor.plots", "vendor/plots.py": WILD}, 0),
        ({"main.ts": 'import { tidy } from "./vendor/tidy.js";\ntidy();', "vendor/tidy.ts": TIDY}, 2),
        ({"main.ts": "(await import(`./docs`)).tidy();", "docs/index.ts": TIDY}, 2),
        ({"main.js": 'require("./.next/tidy").tidy();', ".next/tidy.js": TIDY}, 2),
        ({"src/main.ts": 'import { tidy } from "@/testing/tidy";\ntidy();', "src/testing/tidy.ts": TIDY}, 2),
        ({"main.ts": 'import "@vendor/tidy";', "vendor/tidy.ts": WILD_TYPESCRIPT}, 2),
        (
            {
                "main.ts": 'import "tidy";',
                "vendor/t/package.json": '{"name": "tidy"}',
                "vendor/t/a.ts": WILD_TYPESCRIPT,
            },
            2,
        ),
        ({"main.ts": 'import "tidy";', "node_modules/tidy/index.js": WILD_TYPESCRIPT}, 0),
        ({"main.ts": '// import "./vendor/tidy";', "vendor/tidy.ts": WILD_TYPESCRIPT}, 0),
    ],
)
def test_the_ways_to_import(facts_of, files, actions):
    assert findings(facts_of({"poem.py": TAME, **files}))["actions"] == ("lower", "middle", "higher")[actions]


@pytest.mark.parametrize(
    ("files", "entries"),
    [
        ({"main.js": 'import "./node_modules/tidy/a.js";', "node_modules/tidy/a.js": WILD_TYPESCRIPT}, 1),
        ({"main.js": 'import "./node_modules/other/a.js";', "node_modules/tidy/a.js": WILD_TYPESCRIPT}, 0),
        ({"main.py": "import sys\nsys.path.append('site-packages')\nimport plots", "site-packages/plots.py": WILD}, 1),
        ({"main.py": "import plots", "site-packages/plots.py": WILD}, 0),
        ({"bin/plot": f"#!/usr/bin/env python3\n{WILD}"}, 1),
        ({"bin/tidy": f"#!/usr/bin/env -S npx tsx\n{WILD_TYPESCRIPT}"}, 1),
        ({"NOTES": WILD}, 0),
        ({"py311/bin/plot.py": WILD, **ENVIRONMENT}, 0),
        ({"pyvenv.cfg": "", "bin/other.py": WILD, "plot.py": WILD}, 1),
    ],
)
def test_every_kind_of_target_lists_the_same_code(facts_in_any_target, files, entries):
    facts = facts_in_any_target({"README.md": "", **files})
    assert (len(facts.systems), is_sure_of_no_agent(facts)) == (entries, not entries)


def test_an_edit_to_an_imported_package_changes_the_content_id(make_folder):
    def content_id(files):
        with open_snapshot(parse_target(str(make_folder(files)))) as snapshot:
            return snapshot.content_id

    first = content_id(
        {"a.js": 'import "./node_modules/b/b.js"', "node_modules/b/b.js": "1", "node_modules/c/c.js": ""}
    )
    assert content_id({"node_modules/c/c.js": "2"}) == first != content_id({"node_modules/b/b.js": "2"})


def test_a_subfolder_ships_what_it_imports_from_outside(make_repository):
    files = {"bot/main.py": "import shared.plots", "shared/plots.py": WILD, "shared/other.py": WILD}
    with open_snapshot(parse_target(f"{make_repository(files).path}#bot")) as snapshot:
        assert [system.entry.path for system in extract(snapshot).systems] == ["shared/plots.py"]


def test_exclude_outranks_imports(facts_of):
    assert not facts_of({"main.py": "import vendor.plots", "vendor/plots.py": WILD}, exclude=["vendor"]).systems


@pytest.mark.parametrize(
    "path",
    ["chat_with_docs/main.py", "jobs/db_backup.py", "run_evals/main.py", "venv_manager/app.py", "book_demo.py"],
)
def test_a_name_that_only_contains_such_a_word_ships(facts_of, path):
    assert findings(facts_of({"main.py": TAME, path: WILD}))["actions"] == "higher"


@pytest.mark.parametrize(("path", "actions"), [("poem_demo.py", "higher"), ("poem.py", "lower")])
def test_what_may_be_a_demo_does_not_displace_the_examples(facts_of, path, actions):
    facts = facts_of({path: TAME, "examples/plot.py": WILD})
    assert findings(facts)["actions"] == actions
    assert path in [system.entry.path for system in facts.systems]


@pytest.mark.parametrize(
    ("path", "beside", "is_sure"),
    [
        ("vendor/plot.py", {}, False),
        ("app/testing/plot.py", {}, False),
        ("app/docs/plot.py", {}, False),
        (".claude/hooks/plot.py", {}, False),
        ("py311/plot.py", ENVIRONMENT, False),
        ("app/docs/plot.py", {"app/docs/guide.md": ""}, True),
        ("docs/plot.py", {}, True),
        ("app/tests/plot.py", {}, True),
        ("testing/test_plot.py", {}, True),
        ("venv/lib/plot.py", {}, True),
    ],
)
def test_no_agent_is_sure_only_if_the_agent_truly_does_not_ship(facts_of, path, beside, is_sure):
    facts = facts_of({path: WILD, **beside})
    assert (facts.systems, is_sure_of_no_agent(facts)) == ((), is_sure)
    assert [(each.path, each.line) for each in facts.unread] == ([] if is_sure else [(path, 3)])


@pytest.mark.parametrize("suffix", ["vue", "svelte"])
def test_a_script_block_is_graded_on_its_own_lines(facts_of, suffix):
    script = TIDY.replace("export ", "")
    page = '<template>\n  <b @click="tidy">é</b>\n</template>\n\n'
    page += f'<script lang="ts" generic="T extends A<B>">\n{script}</script>\n'
    facts = facts_of({"poem.py": TAME, f"Page.{suffix}": page})
    [agent] = [agent for system in facts.systems for agent in system.agents if agent.place.path != "poem.py"]
    assert "generateText({" in page.split("\n")[agent.place.line - 1]
    assert (findings(facts)["actions"], facts.unread) == ("higher", ())


@pytest.mark.parametrize("page", ["<pre>\n%s</pre>", "<!-- <script>\n%s</script> -->"])
def test_code_that_a_page_only_shows_is_no_agent(facts_of, page):
    assert is_sure_of_no_agent(facts_of({"Page.vue": page % WILD_TYPESCRIPT}))


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"plot.py": POINTER}, ["plot.py"]),
        ({"run.sh": POINTER}, ["run.sh"]),
        ({"team.json": POINTER, "main.py": f"import json\n{TAME}json.load(open('team.json'))"}, ["team.json"]),
        ({"rows.json": POINTER, "logo.png": POINTER, "tests/test_plot.py": POINTER, "docs/conf.py": POINTER}, []),
    ],
)
def test_an_lfs_pointer_is_unread_where_it_could_matter(facts_in_any_target, files, expected):
    assert unread(facts_in_any_target({"poem.py": TAME, **files})) == expected


@pytest.mark.parametrize(
    ("name", "content", "is_loaded", "is_unread"),
    [
        ("limits.json", {"turns": 5000, "padding": "x" * 600_000}, True, True),
        ("limits.json", {"turns": 5000, "padding": "x" * 600_000}, False, False),
        ("limits.json", {"turns": 5000}, True, False),
        ("rows.json", ["x" * 600_000], True, False),
        ("rows.json", ["x" * 9_000_000], False, False),
    ],
)
def test_settings_that_are_too_large_are_unread_if_they_are_loaded(facts_of, name, content, is_loaded, is_unread):
    main = f"import json\nloaded = json.load(open('{name}'))\n{TAME}" if is_loaded else TAME
    assert unread(facts_of({"main.py": main, name: json.dumps(content)})) == [name] * is_unread


@pytest.mark.parametrize(("written", "is_found"), [("testing/limits.json", True), ("limits.json", False)])
def test_settings_are_found_in_a_folder_that_the_code_names(facts_of, written, is_found):
    main = "import json\n" + WILD.replace('data")', f"data\", max_turns=json.load(open('{written}'))['turns'])")
    facts = facts_of({"main.py": main, "testing/limits.json": '{"turns": 7}'})
    assert (findings(facts)["cap"] == 7) == is_found


def test_an_empty_submodule_is_unread(facts_of, make_folder, make_repository, tmp_path):
    folder = make_folder({".gitmodules": MODULES})
    for name in ("libs/core", "libs/spare"):
        (folder / name).mkdir(parents=True)
    assert unread(facts_of({})) == ["libs/core"]
    assert unread(facts_of({"libs/core/a.py": ""})) == []

    (tmp_path / "a.zip").write_bytes(zipped({"a/.gitmodules": MODULES, "a/libs/core/": "", "a/libs/spare/": ""}))
    repository = make_repository({"a.py": ""})
    for path in ("libs/core", "docs/theme"):
        repository.git("update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},{path}")
        (repository.path / path).mkdir(parents=True)
    for target in (tmp_path / "a.zip", repository.path):
        with open_snapshot(parse_target(str(target))) as snapshot:
            assert unread(extract(snapshot)) == ["libs/core"]


def test_a_link_is_unread_unless_it_leads_to_what_is_read_or_is_no_code(facts_of, make_folder):
    folder = make_folder({"a.py": "", "node_modules/b/b.js": "", "tests/__init__.py": ""})
    links = dict.fromkeys(["lib.v2", "conf.d", "logo.png", ".env", "tests/data"], "/elsewhere")
    for name, destination in (links | {"b": "node_modules/b", "c.py": "a.py"}).items():
        (folder / name).symlink_to(destination)
    assert unread(facts_of({})) == ["b", "conf.d", "lib.v2"]
