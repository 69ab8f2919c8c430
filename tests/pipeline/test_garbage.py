"""A worker collects once between jobs, so whatever outlives that collection is still there during the next job."""

import gc
import weakref

from grader.index.files import indexed
from grader.index.languages import PYTHON
from grader.program.modules import Program
from grader.sources.folder import folder_snapshot


def test_one_collection_frees_a_snapshot_with_its_index(make_folder):
    program = Program(folder_snapshot(make_folder({"a.py": "def run(): pass"}, "app")), ["a.py"])
    file = weakref.ref(indexed(program.snapshot, "a.py", program.modules["a.py"].source, PYTHON))
    gc.collect()
    assert [definition.name for definition in file().definitions] == ["run"]
    del program
    gc.collect()
    assert file() is None
