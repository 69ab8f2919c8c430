"""What is listed from Python source."""

import pytest

WORKER = {"Worker": {"role": "agent", "methods": {"work": {"role": "run"}}}}
BASE = "class Base:\n def __init__(self, jail): ...\n def work(self, budget): ...\n def rest(self, hours): ...\n"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("class Worker:\n def __init__(self, a, *more, b=1, _c=2): ...", "a b"),
        ("class Worker(Base): ...", "jail budget"),
        ("class Worker(Base):\n def __init__(self, a): ...\n def work(self): ...", "a"),
        ("class Worker(Base):\n def __init__(self, a, **rest): ...", "a jail budget"),
        ("class Worker:\n def __init__(self, **rest): rest.pop('a'), rest['b'], other.get('c')", "a b"),
        ("class A(TypedDict):\n a: int\nclass B(A):\n b: int\ndef Worker(**rest: Unpack[B]): ...", "a b"),
        ("@dataclass\nclass Worker:\n a: int\n b: ClassVar[int]\n c: int = field(init=False)", "a"),
        ("class A(BaseModel):\n a: int = Field(alias='b')\nclass Worker(A):\n c: int", "a b c"),
        ("class Worker(ABC):\n a: int", ""),
        ("def Worker(a) -> 'Base': ...", "a budget"),
        ("Worker = Base", "jail budget"),
        ("class _Worker(Base): ...\nWorker = synchronize(_Worker)", "jail budget"),
        ("Worker = make(Base)", ""),
        ("@tool\ndef Worker(command): ...", ""),
    ],
)
def test_arguments(index, source, expected):
    index.wheel("relay", {"relay/_base.py": BASE, "relay/__init__.py": f"from ._base import Base\n{source}"})
    drift = index.drift(WORKER)
    assert (set(drift.arguments), drift.faults) == (set(expected.split()), [])


def test_an_argument_is_settled_by_a_claim_a_holder_or_the_irrelevant_list(index):
    index.wheel("relay", {"relay/__init__.py": "def Worker(confirm, helpers,\n colour,\n jail): ..."})
    symbols = {"Worker": {"facts": {"human": [{"when": {"confirm": True}, "gate": "always"}]}}}
    drift = index.drift(symbols, holders=["helpers"], irrelevant={"arguments": ["colour"]})
    assert {name: found.place for name, found in drift.arguments.items()} == {"jail": "relay 1.0: relay/__init__.py:3"}


@pytest.mark.parametrize(
    ("symbols", "expected"),
    [
        ({"Base": {"role": "model"}}, set()),
        ({"Base": {"role": "model", "starts": True}}, {"jail"}),
        ({"Ba*": {}}, set()),
        ({"Ba*": {"methods": {"work": {"role": "run"}}}}, {"budget"}),
        ({"Base": {"role": "model", "methods": {"work": {"role": "run"}, "rest": {"role": "model"}}}}, {"budget"}),
        ({"Base.rest": {}}, {"hours"}),
    ],
)
def test_which_symbols_have_their_arguments_checked(index, symbols, expected):
    index.wheel("relay", {"relay/__init__.py": BASE})
    drift = index.drift(symbols)
    assert (set(drift.arguments), drift.faults) == (expected, [])


PARTS = {
    "relay/__init__.py": "from ._inner import Jail\nclass Worker: ...\nLAZY = {'Later': '._inner'}",
    "relay/_inner.py": """
        class Jail(BaseSandbox): ...
        class Later(Jail): ...
        class Hidden(Jail): ...
    """,
    "relay/more.py": """
        from relay import Jail
        class Cell(Jail): ...
        class Retry(core.AgentMiddleware[State]): ...
        class Prompt(Template): ...
        class UnknownTool(ValueError): ...
        class Brake(Guard): ...
        cell = Cell()
        def make_cells() -> list[Cell]: ...
        def count() -> int: ...
        @tool(name="x")
        def erase(): ...
    """,
    "relay/tools/fetch.py": "def fetch(): ...\ndef helper(): ...",
    "relay/tests/test_all.py": "class FakeTool: ...",
}
FOUND = {"Jail", "Later", "Cell", "Retry", "cell", "make_cells", "erase", "fetch"}


@pytest.mark.parametrize(
    ("hints", "expected"),
    [
        ({}, FOUND),
        ({"part_bases": ["Guard"], "part_paths": ["relay/tools/*"]}, FOUND | {"Brake", "helper"}),
        ({"skip": ["relay/more.py"]}, {"Jail", "Later", "fetch"}),
        ({"arguments_only": True}, set()),
    ],
)
def test_public_parts(index, hints, expected):
    index.wheel("relay", PARTS)
    assert set(index.drift(WORKER, hints).names) == expected


def test_a_part_is_settled_by_a_symbol_or_the_irrelevant_list(index):
    index.wheel("relay", PARTS)
    drift = index.drift({"Jail": {}, "*cells": {}}, irrelevant={"names": ["[Cc]ell", "Later"]})
    assert set(drift.names) == {"Retry", "erase", "fetch"}


def test_variables_that_may_bear(index):
    source = """
        class Worker: ...
        NAME = "RELAY_MAX_STEPS"
        JAIL_ENV = "RELAY_SANDBOX"
        os.getenv(NAME), os.environ["RELAY_YOLO"], "RELAY_ALLOW_ALL" in os.environ, is_env_on("RELAY_SHELL")
        os.environ.get("SKIP_CONSENT"), os.getenv("TOOL_COLOURS")
        os.getenv("SANDBOX_API_KEY"), os.getenv("LOG_LEVEL", "AUTO"), table.get("RELAY_UNSAFE")
    """
    index.wheel("relay", {"relay/__init__.py": source})
    symbols = {"Worker": {"facts": {"human": [{"unless": {"env.SKIP_CONSENT": "1"}, "gate": "always"}]}}}
    drift = index.drift(symbols, irrelevant={"environment": ["TOOL_COLOURS"]})
    assert set(drift.environment) == {f"RELAY_{end}" for end in ("MAX_STEPS", "SANDBOX", "YOLO", "ALLOW_ALL", "SHELL")}
