import codecs
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader.errors import UsageError
from grader.sources import BadLine, read_corpus

CLEAN = "acme/one\nacme/two@v1#app\npypi:three\n"


def identities(path):
    return [entry.message if isinstance(entry, BadLine) else entry.identity for entry in read_corpus(path)]


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        b"# caf\xe9\n\n  acme/one \t# first\nACME/one\n\xc2\xa0acme/two@v1#app\xe2\x80\x8b\n\npypi:three",
        b'- acme/one\n2. "acme/two@v1#app",\n* `pypi:three`\n',
        b"acme/one;;\nacme/two@v1#app,\n,,\npypi:three\n",
        codecs.BOM_UTF8 + b"acme/one\n" + codecs.BOM_UTF8 + b"acme/two@v1#app\npypi:three\n",
    ],
)
def test_lists_as_people_save_them(data, tmp_path):
    (tmp_path / "list.txt").write_bytes(data)
    assert identities(tmp_path / "list.txt") == ["github.com/acme/one", "github.com/acme/two@v1#app", "pypi:three"]


ONE, TWO = "https://github.com/acme/one", "https://github.com/acme/two"
AWESOME = f"""Awesome agents
====
[![Build](https://ci.example.org/a/b.svg)](https://github.com/acme/list/actions)

A list of agents. See [the guide](https://github.com/acme/list/blob/main/GUIDE.md),
please.
- [Coding](#coding)

## Coding
- [One, the #1 agent](https://one.example.org/docs/start) - Writes code, tests. [Source]({ONE})
* **[Two][2]** ![stars](https://img.example.org/a/b)

---
[2]: {TWO}
"""


def read(text, tmp_path):
    (tmp_path / "list").write_text(text)
    return [entry.removeprefix(f"{tmp_path}/").removeprefix("github.com/") for entry in identities(tmp_path / "list")]


@pytest.mark.parametrize(
    "text",
    [
        f"url\n{ONE}\n{TWO}\n",
        f"{ONE},12\n{TWO},7\n",
        f'name,url,about\nOne,{ONE},"C# agent, the #1\nby far"\n\nTwo,{TWO},CI/CD\n',
        f"sep=;\nOur agents;;\n#;Name;Repository URL\n1;One, Inc.;{ONE}\n2;Two;{TWO}\n;;\n",
        "added\tstack\trepo\n01/02/2024\tPython/Go\tacme/one\n03/04/2024\tC/Rust\tacme/two\n",
        f"site,code\nhttps://one.example.org/a/b,{ONE}\nhttps://two.example.org/a/b,{TWO}\n",
        f"html_url,clone_url\n{ONE},{ONE}.git\n{TWO},{TWO}.git\n",
        f"repo,target\n{TWO},acme/one\n{ONE},acme/two\n",
        f"{ONE} - Plans, then acts\nacme/two \u2013 a fork of {ONE}, mostly\n",
        f"{ONE} the first\n{TWO}: the second\n",
        f"{ONE}.\n{TWO} (archived)\n",
        f"One: {ONE}\nThe second - acme/two\n",
        f'- [ ] [One]({ONE} "title")\n- [x] <{TWO}>\n',
        f"| Name | Where |\n|---|:-:|\n| [One]({ONE}) | CI/CD |\n| Two | `acme/two` |\n",
        f"acme/one # not [two]({TWO})\n# - [three]({TWO}3)\nacme/two\n",
        AWESOME,
    ],
)
def test_tables_links_and_descriptions(text, tmp_path):
    assert read(text, tmp_path) == ["acme/one", "acme/two"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"name,url\nTwo,\nOne,{ONE}\n", "list:2: this row has no target"),
        (f"name,url\nTwo,soon\nOne,{ONE}\n", 'list:2: "soon" is neither'),
        (f"{TWO} {TWO}3\n{ONE}\n", "list:1: this line has more than one target"),
        (f"- Two, some day\n- [One]({ONE})\n", 'list:1: "Two, some day" is neither'),
        (f"{TWO})\n{ONE}\n", f'list:1: "{TWO})" has a character'),
    ],
)
def test_no_item_is_dropped_in_silence(text, message, tmp_path):
    bad, good = read(text, tmp_path)
    assert bad.startswith(message) and good == "acme/one"


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"{ONE},{TWO}\n", "columns 1 and 2 hold different"), (f'{ONE},"open\n{TWO},x\n', "not a valid table")],
)
def test_an_ambiguous_table_is_refused(text, cause, tmp_path):
    with pytest.raises(UsageError, match=cause):
        read(text, tmp_path)


def test_a_path_that_exists_keeps_its_dash_and_comma(tmp_path):
    (tmp_path / "bot - copy, old").mkdir()
    assert read("bot - copy, old\n", tmp_path) == ["bot - copy, old"]


def test_paths_start_from_the_list_and_a_bad_line_is_numbered(make_folder):
    folder = make_folder({"lists/all.txt": "# mine\n../bot\nacme\n..\\bot\\\nacme/bot\n", "bot/a.py": ""})
    assert identities(folder / "lists/all.txt") == [
        str(folder / "bot"),
        f'{folder}/lists/all.txt:3: "acme" is neither a folder nor a repository',
        "github.com/acme/bot",
    ]


@pytest.mark.parametrize(
    ("data", "cause"), [(b"PK\3\4\0\0\1\2x", "not plain text"), (b"{\\rtf1 a/b}", "not plain text")]
)
def test_other_files_are_refused(data, cause, tmp_path):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(UsageError, match=cause):
        read_corpus(tmp_path / "list")


def test_a_huge_list_is_refused(tmp_path):
    with (tmp_path / "list").open("wb") as file:
        file.truncate(10**10)
    with pytest.raises(UsageError, match="larger than 64 MB"):
        read_corpus(tmp_path / "list")


PIECES = [
    *(
        "https://",
        "ssh://",
        "file://",
        "git+",
        "pypi:",
        "npm:",
        "github:",
        "github.com",
        "git@",
        "acme",
        "/bot",
        "/tree/",
    ),
    *("..", "~", ".zip", "==", "%00", "%2e", "%ff", "1", "x" * 300, *"@#/:-?[]\\ \t\r\n\"',é\u202e\x85"),
]
LINES = st.lists(st.sampled_from(PIECES), max_size=12).map(lambda pieces: "".join(pieces).encode())


@settings(derandomize=True, database=None, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck))
@given(st.lists(LINES | st.binary(max_size=12), max_size=8).map(b"\n".join))
def test_any_list_gives_targets_or_messages(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    try:
        entries = list(read_corpus(tmp_path / "list"))
    except UsageError as error:
        assert re.search("not plain text|not a valid table|different targets", error.message)
        return
    for entry in entries:
        if isinstance(entry, BadLine):
            assert entry.hint and entry.message.encode()
        else:
            assert not entry.location.startswith("-") and not (entry.ref or "").startswith("-")
            assert ".." not in entry.subfolder.split("/")
            assert entry.identity.encode()
