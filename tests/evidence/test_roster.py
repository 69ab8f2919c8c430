"""The model sees every tool, however dull its name."""

import pytest

from grader.evidence import Budget
from grader.evidence.files import Files
from grader.evidence.roster import Roster
from grader.evidence.table import Table
from grader.sources.folder import folder_snapshot
from tests.evidence.samples import APPLICATION, prompt_for

NAMES = [f"zorp_{letter}" for letter in "abcdefghij"]


def each(line):
    return "".join(line.format(name) for name in NAMES)


@pytest.mark.parametrize(
    ("path", "text", "is_found"),
    [
        ("wiring.py", "static_tools = [\n" + each("    {},\n") + "]\n", True),
        ("wiring.py", "def get_tools():\n    return [\n" + each("        {}(),\n") + "    ]\n", True),
        ("wiring.ts", "const allTools = {\n" + each("  {0}: make(options),\n") + "};\n", True),
        ("wiring.go", "func wire() {\n" + each("\tregistry.RegisterTool({})\n") + "}\n", True),
        ("config.yaml", "# A remark.\n" * 4000 + "functions:\n" + each("- {}\n"), True),
        ("kit.py", each("@tool\ndef {}():\n    pass\n"), True),
        ("wiring.py", "colours = [\n" + each("    {},\n") + "]\n", False),
    ],
    ids=["list", "returned", "table", "registered", "settings", "declared", "no tools"],
)
def test_a_list_of_tools_is_found_whole(make_folder, path, text, is_found):
    files = Files(folder_snapshot(make_folder({**APPLICATION, path: text})), (), (), ())
    table = Table(files, sorted(files.sizes))
    rows = [text.split("\n")[row] for found, row in Roster(table, table.ones()).worth() if found == path]
    assert sum(any(name in row for row in rows) for name in NAMES) == len(NAMES) * is_found


def test_the_list_comes_ahead_of_more_telling_lines(choose):
    telling = {f"tools/shell_{name}.py": each("def {}(command):\n    subprocess.run(command)\n") for name in "abcdef"}
    wiring = "STATIC_TOOLS = [\n" + each("    dull_{},\n") * 2 + "]\n"
    prompt = prompt_for(choose({**APPLICATION, **telling, "wiring.py": wiring}, budget=Budget(tokens=1200)))
    assert prompt.count("dull_") == 2 * len(NAMES)


def test_a_list_that_is_spread_into_another_counts_as_much(make_folder):
    text = "TOOLS = [\n" + each("    {},\n") + "    *mail_tools,\n]\n"
    text += "mail_tools = [\n    send,\n    draft,\n]\nold_tools = [\n    fax,\n    telex,\n]\n"
    table = Table(
        files := Files(folder_snapshot(make_folder({**APPLICATION, "wiring.py": text})), (), (), ()),
        sorted(files.sizes),
    )
    worth = Roster(table, table.ones()).worth()
    first, spread, other = (
        worth["wiring.py", text.split("\n").index(f"    {name},")] for name in (NAMES[0], "send", "fax")
    )
    assert first == spread > other
