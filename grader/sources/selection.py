"""Which files a snapshot lists. Only names decide, so that every kind of target agrees and no ignore file has a say."""

import posixpath

PYTHON_SUFFIXES = (".py", ".pyw", ".ipynb")
TYPESCRIPT_SUFFIXES = (".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts")
CODE_SUFFIXES = (*PYTHON_SUFFIXES, *TYPESCRIPT_SUFFIXES)
# What marks a project in a language that is not analysed.
OTHER_MANIFESTS = {
    "Cargo.toml": "Rust",
    "go.mod": "Go",
    **dict.fromkeys(("pom.xml", "build.gradle", "build.gradle.kts"), "Java or Kotlin"),
    ".csproj": "C#",
    "Gemfile": "Ruby",
    "composer.json": "PHP",
    "Package.swift": "Swift",
    "pubspec.yaml": "Dart",
    "mix.exs": "Elixir",
    "CMakeLists.txt": "C or C++",
}
_SUFFIXES = (
    *CODE_SUFFIXES,
    *OTHER_MANIFESTS,
    *(".vue", ".svelte", ".html"),
    *(".yaml", ".yml", ".json", ".jsonc", ".toml", ".ini", ".cfg", ".conf", ".lock", ".in", ".env"),
    *(".txt", ".md", ".j2", ".jinja", ".jinja2", ".prompty", ".sh"),
)
_PREFIXES = (".env", "Dockerfile", "Pipfile", "Procfile", "METADATA", "WHEEL", "PKG-INFO", "OAI_CONFIG_LIST")

# What version control, installers and caches put beside a project.
SKIPPED_FOLDERS = frozenset(
    {".git", ".hg", ".svn", "__MACOSX", "__pycache__", ".mypy_cache", ".ipynb_checkpoints", ".next"}
    | {"node_modules", "site-packages", "dist-packages", ".venv", ".tox", ".nox", ".conda", ".pixi"}
)


def is_listed_name(name: str) -> bool:
    # "._x.py" is a macOS resource fork.
    return (name.endswith(_SUFFIXES) or name.startswith(_PREFIXES)) and not name.startswith("._")


def in_skipped_folder(path: str) -> bool:
    return not SKIPPED_FOLDERS.isdisjoint(path.split("/"))


def is_listed(path: str) -> bool:
    return is_listed_name(path.rpartition("/")[2]) and not in_skipped_folder(path)


def is_within(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(folder + "/")


def points_outside(path: str) -> bool:
    return posixpath.normpath(path).split("/")[0] in ("", "..")


def link_hides_code(path: str, destination: str) -> bool:
    """A link within the target hides nothing, because its destination is read under its own name."""
    folder, name = posixpath.split(path)
    may_be_folder = "." not in name and posixpath.basename(folder) != "bin"
    return (
        (name.endswith(CODE_SUFFIXES) or may_be_folder)
        and not in_skipped_folder(path)
        and points_outside(posixpath.join(folder, destination))
    )


def storable(path: str) -> str:
    """Bytes of a name that are not UTF-8 are written as escapes, since JSON and SQLite can't hold them."""
    return path if path.isascii() else path.encode(errors="surrogateescape").decode(errors="backslashreplace")
