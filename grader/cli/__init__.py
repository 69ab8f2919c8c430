"""The `grader` command. Only the module of the command that was asked for is imported."""

import gc
import io
import os
import sqlite3
import sys
from importlib import import_module
from typing import Annotated

import typer

from grader import __version__
from grader.cli.console import ExitCode, show_error
from grader.errors import GraderError, UsageError

# Each is a module of this package, with a function or a `typer.Typer` of the same name.
COMMANDS = {
    "run": "Grade folders, repositories, archives or packages.",
    "explain": "Show why a target got its grades, line by line.",
    "review": "Settle the grades that need a person.",
    "discover": "Write a list of the repositories of an ecosystem.",
    "sweep": "Keep a list graded, paying only for what changed.",
    "diff": "Compare two sweeps, or two refs of one repository.",
    "check": "Fail when an agent is more autonomous than allowed.",
    "report": "Write a static site with findings and charts.",
    "eval": "Measure agreement with a labels file.",
    "frameworks": "List the frameworks that are understood.",
    "doctor": "Check git, the store and the model.",
}


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"grader {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Tells how autonomous an AI agent is from its code, without running it."""


def build_app(asked: str | None) -> typer.Typer:
    """The application, in which every command but `asked` is only a line of the help."""
    app = typer.Typer(
        callback=_root,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, summary in COMMANDS.items():
        if name != asked:
            app.command(name, help=summary)(lambda: None)
        elif isinstance(command := getattr(import_module(f"{__name__}.{name}"), name), typer.Typer):
            app.add_typer(command, name=name, no_args_is_help=True)
        else:
            app.command(name)(command)
    return app


def _command_in(words: list[str]) -> str | None:
    if words and words[0] not in COMMANDS and (words[0] == "." or "/" in words[0]):
        raise UsageError(f'"{words[0]}" is not a command', "to grade it, put `run` before it")
    return next((word for word in words if word in COMMANDS), None)


def main() -> None:
    # Most commands are over in a moment, much of which would go on looking for plugins and for garbage.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        build_app(_command_in(sys.argv[1:]))(prog_name="grader")
    except GraderError as error:
        show_error(error.message, error.hint)
        sys.exit(ExitCode.USAGE if isinstance(error, UsageError) else ExitCode.FAILED)
    except (OSError, sqlite3.DatabaseError) as error:
        show_error(str(error), "what was finished is stored; put this right and run the same command again")
        sys.exit(ExitCode.FAILED)
    finally:
        gc.freeze()  # spares the collection at exit
