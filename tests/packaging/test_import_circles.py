"""The lint rule against files that import each other."""

import pytest
from grimp import ImportGraph

from tests.support.import_circles import NoCircles


@pytest.mark.parametrize(("last", "is_kept"), [("app.one.a", False), ("app.one.d", True)])
def test_a_circle_across_packages_breaks_the_contract(last, is_kept):
    graph = ImportGraph()
    for importer, imported in [("app.one.a", "app.two.b"), ("app.two.b", "app.one.c"), ("app.one.c", last)]:
        graph.add_import(importer=importer, imported=imported)
    assert NoCircles("circles", {}, {}).check(graph, verbose=False).kept == is_kept
