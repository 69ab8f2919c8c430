"""A package index on loopback, with made-up packages, and a framework's data to hold against them."""

import json
import os
from textwrap import dedent

import pytest
import yaml

from drift.comparing import Comparison
from drift.hints import Hints
from drift.registry import Registry
from grader.frameworks.catalog import Catalog
from tests.support.snapshots import tarred, zipped
from tests.support.web_server import Reply, serving


class Index:
    def __init__(self, folder):
        self.folder = folder
        self.replies = {}

    def answer(self, request):
        return Reply(self.replies[request.path]) if request.path in self.replies else Reply(status=404)

    def wheel(self, name, files, version="1.0", day="2025-01-01"):
        path = f"/{name.replace('-', '_')}-{version}-py3-none-any.whl"
        self.replies[path] = zipped({"x.dist-info/WHEEL": "", **{key: dedent(text) for key, text in files.items()}})
        page = self.replies.setdefault(f"/{name}/", {"files": []})
        page["files"].append({"url": path, "hashes": {}, "upload-time": f"{day}T00:00:00Z"})

    def npm(self, name, files, **manifest):
        files = files | {"package.json": json.dumps({"name": name, "types": "./index.d.ts", **manifest})}
        self.replies[f"/{name}.tgz"] = tarred({f"package/{path}": text for path, text in files.items()})
        versions = {"1.0.0": {"dist": {"tarball": f"{self.server.url}/{name}.tgz"}}}
        self.replies[f"/{name}"] = {"versions": versions, "dist-tags": {"latest": "1.0.0"}}

    def catalog(self, symbols, language="python", **body):
        header = {"name": "relay", "title": "Relay", "imports": ["relay", "relay_tools"], "language": language}
        first = "1.0" if language == "python" else "1.0.0"
        body = {"distributions": ["relay"], "releases": {first: "2025-01-01"}, "symbols": symbols, **body}
        path = self.folder / "relay.yaml"
        path.write_text(yaml.dump_all([header, body]))
        return Catalog([path])

    def drift(self, symbols, hints=None, **body):
        catalog, registry = self.catalog(symbols, **body), Registry(self.folder / "cache")
        return Comparison(catalog.frameworks["relay"], catalog, Hints(**hints or {}), registry).run()


@pytest.fixture
def index(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.upper().startswith(("PIP_", "UV_", "NPM_")):
            monkeypatch.delenv(name)
    index = Index(tmp_path)
    with serving(index.answer) as index.server:
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", index.server.url)
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", index.server.url)
        yield index
