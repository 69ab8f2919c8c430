from grader.index.files import File
from grader.index.graph import BY_NAME, RESOLVED, Graph
from grader.index.languages import grammar_of


def graph_of(**texts):
    paths = {name.replace("_", "."): text for name, text in texts.items()}
    files = [File(path, text.encode(), grammar_of(path)) for path, text in paths.items()]
    return Graph(files, lambda module, _: f"{module}.py", lambda *_: False, ())


def test_a_search_for_callers_finds_them_under_another_name_and_looks_into_no_other_function(monkeypatch):
    graph = graph_of(
        model_py="def ask():\n    complete()\n",
        loop_py="from model import ask as think\ndef act():\n    think()\ndef rest():\n    'ask()'\n",
    )
    monkeypatch.delattr(File, "uses_in")
    ways = graph.ways_to(graph.uses["complete"], most=9)
    assert {each.name: way.cost for each, way in ways.items()} == {"ask": 0, "act": RESOLVED}


def test_a_use_with_several_targets_takes_the_cheapest_way():
    graph = graph_of(
        far_py="class Far:\n    def send(self):\n        self.relay()\n    def relay(self):\n        complete()\n",
        near_py="class Near:\n    def send(self):\n        complete()\n",
        loop_py="def act(client):\n    log()\n    client.send()\n",
    )
    file = graph.files["loop.py"]
    [(use, way)] = graph.ways_to(graph.uses["complete"], most=9).onward_from(file, file.top.span)
    assert (use.name, way.cost, way.through.owner.name) == ("send", BY_NAME, "Near")


def test_a_name_that_is_only_defined_has_no_uses():
    graph = graph_of(app_py="def unused(): run()\n", app_ts="function idle() { start(run) }")
    assert {name: len(uses) for name, uses in graph.uses.items()} == {"run": 2, "start": 1}
    assert "unused" not in graph.uses
