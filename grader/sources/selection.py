"""Which files a snapshot lists. Every kind of target agrees on them, and no ignore file has a say."""

import posixpath
import re

PYTHON_SUFFIXES = (".py", ".pyw", ".ipynb")
TYPESCRIPT_SUFFIXES = (".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts")
CODE_SUFFIXES = (*PYTHON_SUFFIXES, *TYPESCRIPT_SUFFIXES)
COMPONENT_SUFFIXES = (".vue", ".svelte", ".astro")  # markup with blocks of script
SHELL_SUFFIXES = (".sh", ".bash", ".zsh", ".fish", ".ps1", ".psm1", ".bat", ".cmd", ".mk", ".just", ".service", ".cron")
SHELL_NAMES = (
    *("Makefile", "makefile", "GNUmakefile", "Justfile", "justfile", "Jenkinsfile"),
    *("Dockerfile", "Containerfile", "Procfile", "crontab"),
)
HOOK_NAMES = ("pre-commit", "commit-msg", "prepare-commit-msg", "post-commit", "pre-push")  # these need no shebang
OTHER_SOURCES = {
    ".rs": "Rust",
    ".go": "Go",
    **dict.fromkeys((".java", ".kt", ".kts", ".scala", ".groovy"), "Java or Kotlin"),
    **dict.fromkeys((".cs", ".fs", ".vb", ".razor", ".cshtml"), "C#"),
    **dict.fromkeys((".rb", ".rake", ".erb"), "Ruby"),
    ".php": "PHP",
    ".swift": "Swift",
    **dict.fromkeys((".m", ".mm"), "Objective-C or MATLAB"),
    ".dart": "Dart",
    **dict.fromkeys((".ex", ".exs"), "Elixir"),
    **dict.fromkeys((".c", ".h", ".cc", ".cpp", ".cxx", ".hpp"), "C or C++"),
    **dict.fromkeys((".r", ".R"), "R"),
    ".lua": "Lua",
    **dict.fromkeys((".pl", ".pm"), "Perl"),
    ".jl": "Julia",
    ".hs": "Haskell",
    **dict.fromkeys((".clj", ".cljs", ".cljc"), "Clojure"),
    **dict.fromkeys((".el", ".lisp"), "Lisp"),
    ".nim": "Nim",
    ".cr": "Crystal",
    ".vim": "Vim script",
    ".zig": "Zig",
    ".ml": "OCaml",
    ".erl": "Erlang",
    ".gs": "Apps Script",
}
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
    *OTHER_SOURCES,
    *COMPONENT_SUFFIXES,
    *SHELL_SUFFIXES,
    *(".html", ".gitmodules", ".rules", ".props"),
    *(".yaml", ".yml", ".json", ".jsonc", ".toml", ".ini", ".cfg", ".conf", ".properties", ".lock", ".in", ".env"),
    *(".txt", ".md", ".j2", ".jinja", ".jinja2", ".prompty"),
)
_PREFIXES = (*SHELL_NAMES, ".env", "Pipfile", "METADATA", "WHEEL", "PKG-INFO", "OAI_CONFIG_LIST")
# A link with any other name may lead to code, or to a folder such as `lib.v2`.
_NOT_CODE = re.compile(
    r"\.env\b.*|\.\w*(ignore|rc|rules)|.*\.(md|mdc|rst|txt|pdf|html|css|log|lock|env|pem|crt|key|sock|csv|tsv|jsonl|xlsx?"
    r"|parquet|db|sqlite3?|png|jpe?g|gif|svg|ico|webp|mp[34]|wav|ttf|woff2?|zip|gz|bin|pt|pth|ckpt|onnx|gguf|safetensors"
    r"|pkl|npy|h5|dylib|so(\.\d+)*)",
    re.I,
)
SHEBANG_BYTES = 200
_INTERPRETERS = {
    ".py": re.compile(rb"\b(python|pypy|uv|pipx)[\d.]*\b"),
    ".js": re.compile(rb"\b(node|nodejs|zx)\b"),
    ".ts": re.compile(rb"\b(deno|bun|tsx|ts-node)\b"),
    ".rb": re.compile(rb"\bruby"),
    ".pl": re.compile(rb"\bperl"),
    ".php": re.compile(rb"\bphp"),
}

# What version control, installers and caches put beside a project.
NEVER_IMPORTED = frozenset({".git", ".hg", ".svn"})  # the others are listed where the project's code imports from them
SKIPPED_FOLDERS = (
    NEVER_IMPORTED
    | {"__MACOSX", "__pycache__", ".mypy_cache", ".ipynb_checkpoints", ".next"}
    | {"node_modules", "site-packages", "dist-packages", ".venv", ".tox", ".nox", ".conda", ".pixi"}
)


def is_listed_name(name: str) -> bool:
    # "._x.py" is a macOS resource fork.
    return (name.endswith(_SUFFIXES) or name.startswith(_PREFIXES) or name in HOOK_NAMES) and not name.startswith("._")


def has_no_suffix(path: str) -> bool:
    return "." not in path.rpartition("/")[2][1:]


def may_be_listed(path: str) -> bool:
    """Going by the file's name. One with no suffix is listed if it turns out to start with `#!`."""
    return is_listed_name(path.rpartition("/")[2]) or has_no_suffix(path)


def typed_path(path: str, source: bytes) -> str:
    """The path of a script that has no suffix, with the suffix that its first line stands for. Else the path."""
    if not source.startswith(b"#!") or not has_no_suffix(path):
        return path
    first_line = source[:SHEBANG_BYTES].partition(b"\n")[0]
    return path + next((suffix for suffix, program in _INTERPRETERS.items() if program.search(first_line)), ".sh")


def language_of(path: str) -> str | None:
    """Of a source file or a manifest in a language that is not analysed."""
    suffix = posixpath.splitext(path)[1]
    return OTHER_MANIFESTS.get(posixpath.basename(path)) or OTHER_MANIFESTS.get(suffix) or OTHER_SOURCES.get(suffix)


def in_skipped_folder(path: str) -> bool:
    return not SKIPPED_FOLDERS.isdisjoint(path.split("/"))


def skipped_folder_of(path: str, below: str = "") -> str | None:
    """The outermost one around a file, not counting `below` and the folders above it."""
    names = path.split("/")[:-1]
    depths = range(below.count("/") + 1 if below else 0, len(names))
    return next(("/".join(names[: depth + 1]) for depth in depths if names[depth] in SKIPPED_FOLDERS), None)


def is_within(path: str, folder: str) -> bool:
    return not folder or path == folder or path.startswith(folder + "/")


def points_outside(path: str) -> bool:
    return posixpath.normpath(path).split("/")[0] in ("", "..")


def link_hides_code(path: str, destination: str) -> bool:
    """A link to what is listed hides nothing, because its destination is read under its own name."""
    folder, name = posixpath.split(path)
    may_be_code = name.endswith(CODE_SUFFIXES) or not (_NOT_CODE.fullmatch(name) or posixpath.basename(folder) == "bin")
    target = posixpath.normpath(posixpath.join(folder, destination))
    return may_be_code and not in_skipped_folder(path) and (points_outside(target) or in_skipped_folder(target))


def storable(path: str) -> str:
    """Bytes of a name that are not UTF-8 are written as escapes, since JSON and SQLite can't hold them."""
    return path if path.isascii() else path.encode(errors="surrogateescape").decode(errors="backslashreplace")
