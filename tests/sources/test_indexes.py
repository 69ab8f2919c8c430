"""A private package is never replaced by a public one. The orders are those that uv 0.14 and npm 11 follow."""

import os
from pathlib import Path

import pytest

from grader.sources import GoneError, SourceError, current_commit, parse_target
from tests.support.repositories import write_files
from tests.support.web_server import Reply, serving


@pytest.fixture
def configure(monkeypatch):
    """Serves a private version 1 and a public version 9. URL in a setting stands for the server."""

    def answer(request):
        index = request.path.split("/")[1]
        if index == "locked" and request.headers["Authorization"] != "Basic bWU6eA==":
            return Reply(status=401)
        version = {"private": "1", "locked": "1", "public": "9"}.get(index)
        if request.headers["Accept"] == "application/json":
            return Reply({"versions": {version: {"dist": {"tarball": ""}}}, "dist-tags": {"latest": version}})
        return Reply(f'<a href="bot-{version}.zip">') if version else Reply(status=404)

    def set_up(variables, files):
        for name, value in variables.items():
            monkeypatch.setenv(name, value.replace("URL", server.url).replace("HOME", str(Path.home())))
        write_files(Path.home(), {name: text.replace("URL", server.url) for name, text in files.items()})

    for name in list(os.environ):
        if name.upper().startswith(("PIP_", "UV_", "NPM_", "PREFIX")):
            monkeypatch.delenv(name)
    with serving(answer) as server:
        set_up({"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": "URL/public"}, {})
        yield set_up


UV = ".config/uv/uv.toml"
LOGIN = {"UV_INDEX_MY_CORP_USERNAME": "me", "UV_INDEX_MY_CORP_PASSWORD": "x"}


@pytest.mark.parametrize(
    ("variables", "files", "version"),
    [
        ({"UV_INDEX": "URL/private"}, {}, "1"),
        ({"UV_INDEX": "URL/empty corp=URL/private URL/public"}, {}, "1"),
        ({"UV_INDEX": "URL/public URL/private"}, {}, "9"),
        ({"UV_INDEX": "URL/empty"}, {}, "9"),
        ({"UV_INDEX": "my-corp=URL/locked", **LOGIN}, {}, "1"),
        ({"UV_EXTRA_INDEX_URL": "URL/private"}, {}, "1"),
        ({"UV_DEFAULT_INDEX": "URL/private"}, {}, "1"),
        ({"UV_INDEX": "URL/private"}, {UV: '[[index]]\nurl = "URL/public"'}, "1"),
        ({}, {UV: '\ufeff[[index]]\r\nurl = "URL/private"\r\n[[index]]\r\nurl = "URL/public"'}, "1"),
        ({}, {UV: '[[index]]\nurl = "URL/private"\nexplicit = true'}, "9"),
        ({}, {UV: '[[index]]\nurl = "URL/locked"\nignore-error-codes = [401]'}, "9"),
        ({}, {UV: '[pip]\nextra-index-url = ["URL/private"]'}, "1"),
        ({"PIP_INDEX_URL": "URL/private"}, {UV: 'index-url = "URL/public"'}, "1"),
        ({"XDG_CONFIG_DIRS": "HOME/etc"}, {"etc/uv/uv.toml": '[[index]]\nurl = "URL/private"'}, "1"),
        ({"UV_CONFIG_FILE": "HOME/my.toml"}, {"my.toml": '[[index]]\nurl = "URL/private"'}, "1"),
        ({"PIP_EXTRA_INDEX_URL": "URL/private"}, {}, "9"),  # pip would install that one
    ],
)
def test_the_first_index_that_has_the_package_counts(configure, variables, files, version):
    configure(variables, files)
    assert current_commit(parse_target("pypi:bot")) == version


@pytest.mark.parametrize("variable", ["UV_INDEX", "PIP_EXTRA_INDEX_URL"])
def test_a_refused_login_leads_to_no_other_index(configure, variable):
    configure({variable: "URL/locked"}, {})
    with pytest.raises(GoneError, match="answered 401"):
        current_commit(parse_target("pypi:bot"))


def test_broken_settings_lead_to_no_other_index(configure):
    configure({}, {UV: '[[index]]\nurl = "URL/private'})
    with pytest.raises(SourceError, match=r"uv\.toml can't be read"):
        current_commit(parse_target("pypi:bot"))


@pytest.mark.parametrize(
    ("variables", "files", "version"),
    [
        ({}, {"node/etc/npmrc": "registry=URL/private"}, "1"),
        ({}, {"node/etc/npmrc": "registry=URL/private", ".npmrc": "registry=URL/public"}, "9"),
        ({}, {".npmrc": "prefix=~/my npm", "my npm/etc/npmrc": "registry=URL/private"}, "1"),
        ({}, {"node/npmrc": "globalconfig=${HOME}/all", "all": "registry=URL/private"}, "1"),
        ({"npm_config_prefix": "HOME/other"}, {"other/etc/npmrc": "@acme:registry=URL/private"}, "1"),
    ],
)
def test_npms_global_settings_count(configure, variables, files, version):
    programs = {"node/bin/node": "", "node/bin/npm": ""}
    configure({"PATH": "HOME/node/bin", **variables}, {"node/npmrc": "registry=URL/public", **programs, **files})
    for name in programs:
        (Path.home() / name).chmod(0o755)
    assert current_commit(parse_target("npm:@acme/bot")) == version
