"""Shows lines of code as a compiler shows an error."""

from typer import style

from grader.cli.layout import wrapped
from grader.common.text import printable
from grader.facts import Place, Setting
from grader.review.wording import setting_in_words
from grader.store.excerpts import Excerpts, lines_around

MAX_LINES = 8  # of the place itself
MAX_WIDTH = 160


def excerpt(excerpts: Excerpts, place: Place, note: str = "", context: int = 0) -> list[str]:
    """The place's lines with `note` under the first. They are safe to print."""
    last = min(place.end_line or place.line, place.line + MAX_LINES - 1)
    lines = lines_around(excerpts, place.model_copy(update={"end_line": last}), context)
    lines = {number: printable(text).rstrip() for number, text in lines.items()}
    indent = min((_indent(text) for text in lines.values() if text), default=0)
    margin = max(len(str(max(lines, default=0))), 3)

    def gutter(number: int | str = "") -> str:
        return style(f"{number:>{margin}} |", fg="blue")

    shown = [f"{style('-->'.rjust(margin + 3), fg='blue')} {printable(str(place))}"]
    for number, whole in lines.items():
        text = whole[indent : indent + MAX_WIDTH] + ("..." if len(whole) > indent + MAX_WIDTH else "")
        shown.append(f"{gutter(number)} {text}".rstrip())
        if number == place.line and note:
            start = " " * (margin + len(" | ") + _indent(text))
            for part in wrapped(note, f"{start}^^^ ", f"{start}    "):
                shown.append(gutter() + style(part[margin + len(" |") :], fg="yellow"))
    if note and place.line not in lines:
        shown.append(f"{gutter()} {printable(note)}")
    if lines and max(lines) < (place.end_line or 0):
        shown.append(f"{gutter()} ... to line {place.end_line}")
    return shown


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def setting_chain(excerpts: Excerpts, setting: Setting) -> list[str]:
    """A setting's value, then each line that it came through."""
    value, origin = setting_in_words(setting)
    lines = wrapped(f"{setting.name} is {value}" + (f"; {origin}" if origin else ""), "    = ", "      ")
    for link in setting.chain:
        code = printable(excerpts.get(link.place.path, {}).get(link.place.line, "")).strip()[:MAX_WIDTH]
        lines += wrapped(f"{link.place}: {link.note}", " " * 8, " " * 10)
        if code:
            lines.append(" " * 12 + code)
    return lines
