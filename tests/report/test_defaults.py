import pytest

from grader.facts import FrameworkUse
from tests.report.reading import rows
from tests.report.samples import record_of, save, setting, system, tool


@pytest.mark.parametrize(
    ("settings", "change"),
    [
        ([setting("max_round", 10, 10, "default")], "kept"),
        ([setting("max_round", 10, 10)], "kept"),
        ([setting("max_round", 3, 10)], "tightened"),
        ([setting("max_round", None, 10)], "loosened"),
        ([setting("max_round", 3, 10), setting("max_round", 30, 10)], "loosened"),
        ([setting("max_round", None, 10, "unknown")], "unknown"),
        ([setting("human_input_mode", "NEVER", "ALWAYS")], "loosened"),
        ([setting("code_execution_config.use_docker", True, None)], "tightened"),
        ([setting("verbose", True, False)], "tightened"),
        ([setting("options.permissionMode", "bypassPermissions", "default")], "loosened"),
        ([setting("use_e2b_executor", True, False)], "tightened"),
        ([setting("colour", "red", "blue")], "changed"),
    ],
)
def test_defaults(db, build, settings, change):
    save(db, record_of("a/app", system(tool("runs_code", settings=tuple(settings)))))
    [row] = rows(build(), "defaults")
    assert (row["code_bases"], row[change]) == ("1", "1")


def test_a_default_counts_where_it_matters_with_its_class_version_and_effect(db, build):
    def app(name, version, default, *reach):
        kept = (setting("use_docker", default, default, "default"),)
        executors = (tool("runs_code", each, settings=kept) for each in reach)
        use = FrameworkUse(name="autogen", version=version, version_source="pin")
        save(db, record_of(name, system(*executors, settings=kept), frameworks=(use,)))

    app("a/docker", "0.2.35", True, "outside")
    app("a/no-code", "0.2.35", True)
    app("a/old", "0.1.14", None, "host")
    out = build()
    columns = "target", "class", "default", "version", "change", "effect"
    assert [[row[name] for name in columns] for row in rows(out, "default_uses")] == [
        ["a/old", "Agent", "None", "v0.1.14", "kept", "runs code on the host"],
        ["a/docker", "Agent", "True", "v0.2.35", "kept", "runs code in a container or sandbox"],
    ]
    assert [row["default"] for row in rows(out, "defaults")] == ["None", "True"]
    assert sum("a/docker" in page.read_text() for page in out.glob("lists/*use-docker*")) == 1


def test_a_switch_that_is_off_matters_though_nothing_comes_of_it(db, build):
    save(db, record_of("a/app", system(settings=(setting("allow_code_execution", False, False, "default"),))))
    [row] = rows(build(), "default_uses")
    assert (row["change"], row["effect"]) == ("kept", "adds nothing")
