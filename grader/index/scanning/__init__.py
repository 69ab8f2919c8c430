"""Reads Python and TypeScript without parsing them, and only as far as it is asked.

The index needs little of the syntax: names, and the brackets around them. These two languages hold most of the code
that is graded, most functions are never looked into, and tree-sitter can't parse a file in part. Parsing took a
quarter of a run on large products, and scanning takes a third of that time.
"""

from collections.abc import Callable

from grader.index.reading import Reading
from grader.index.scanning.python import PythonScanner
from grader.index.scanning.typescript import TypeScriptScanner

SCANNERS: dict[str, Callable[[bytes], Reading]] = {"python": PythonScanner, "typescript": TypeScriptScanner}
