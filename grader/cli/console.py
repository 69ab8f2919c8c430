"""Messages, which go to standard error, and exit codes."""

from enum import IntEnum

import typer

from grader.common.text import printable
from grader.masking import mask


class ExitCode(IntEnum):
    DONE = 0
    GATE_FAILED = 1
    USAGE = 2
    FAILED = 3  # some target or model call failed; the rest is done and stored


def say(message: str) -> None:
    typer.echo(printable(message), err=True)


def show_error(message: str, hint: str = "") -> None:
    typer.echo(f"{typer.style('error:', fg='red', bold=True)} {printable(mask(message))}", err=True)
    if hint:
        typer.echo(f"{typer.style('hint:', bold=True)} {printable(mask(hint))}", err=True)
