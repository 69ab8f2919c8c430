"""The report's charts. They are as narrow as a printed column, which also keeps their labels legible on a phone."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import PercentFormatter

from grader.common.text import counted, printable
from grader.report.site.chart_data import ChartData, Counts
from grader.report.site.defaults import Change
from grader.report.site.figures import Share, percent

BLUE, AMBER, RED, GREY, PALE, INK = "#3b7dbd", "#e3a52b", "#c2452d", "#b8bec7", "#e8eaee", "#1f2630"
CHANGE_COLOURS: dict[Change, str] = {
    "kept": GREY,
    "tightened": BLUE,
    "loosened": RED,
    "changed": AMBER,
    "unknown": PALE,
}
WIDTH = 5.0  # inches
MAX_FRAMEWORKS, MAX_DEFAULTS = 30, 14
DOUBT = "if every guess, dispute and repository\nthat was not understood went one way"
STYLE: dict[Any, Any] = {
    "font.size": 10,
    "text.parse_math": False,
    "text.color": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "legend.frameon": False,
    "svg.hashsalt": "grader",
    "pdf.fonttype": 42,  # publishers refuse the default, Type 3
}

Bar = tuple[str, Share, str]  # its label, its share and its colour


def draw_charts(data: ChartData, folder: Path) -> set[str]:
    """Writes NAME.svg, NAME.pdf and NAME.png of each chart that has data, and returns the names."""
    drawn = set()
    with matplotlib.rc_context(STYLE):
        for name, figure in _charts(data):
            figure.savefig(folder / f"{name}.svg", metadata={"Date": None})
            figure.set_layout_engine("none")  # one layout serves all three
            figure.savefig(folder / f"{name}.pdf", metadata={"CreationDate": None})
            figure.savefig(folder / f"{name}.png", dpi=160)
            drawn.add(name)
    return drawn


def _charts(data: ChartData) -> Iterator[tuple[str, Figure]]:
    tallies, attributes = data.all.tallies, data.rubric.attributes
    code_bases = counted(data.all.graded, "code base")
    if data.all.graded:
        bars = [(each.title, tallies[name].share("yes"), RED) for name, each in data.headlines.items()]
        yield "headlines", _bars(f"What the agents of {code_bases} may do", bars)
        bars = [
            (f"{each.title}: {level.words}", tallies[name].share(level.id), colour)
            for name, each in attributes.items()
            if tallies[name].total
            for level, colour in zip(each.levels, [BLUE, *[AMBER] * (len(each.levels) - 2), RED], strict=True)
        ]
        yield "levels", _bars(f"Levels of {code_bases}", bars)
        yield "frameworks", _frameworks(data)
    if data.defaults:
        yield "defaults", _defaults(data)
    if data.trend:
        yield "trend", _trend(data, {name: (each.title, "yes") for name, each in data.headlines.items()})
        tops = {
            name: (f"{each.title}: {each.levels[-1].words}", each.levels[-1].id) for name, each in attributes.items()
        }
        yield "trend-levels", _trend(data, tops)


def _figure(title: str, height: float) -> Figure:
    lines = textwrap.wrap(title, 54)
    figure = Figure(figsize=(WIDTH, height + 0.2 * len(lines)), layout="constrained")
    figure.suptitle("\n".join(lines), x=0.01, horizontalalignment="left", fontsize=11, fontweight="bold")
    return figure


def _labelled_rows(figure: Figure, labels: Sequence[str]) -> Axes:
    """Each label stands above its row, where it has the whole width."""
    axes = figure.add_subplot()
    for row, label in enumerate(labels):
        axes.text(0, row - 0.24, _cut(label, 48), verticalalignment="bottom")
    axes.set(xlim=(0, 1.01), ylim=(len(labels) - 0.6, -0.75), yticks=())
    axes.spines.left.set_visible(False)
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return axes


def _cut(label: str, width: int) -> str:
    label = printable(label)
    return label if len(label) <= width else f"{label[: width - 1]}…"


def _bars(title: str, bars: Sequence[Bar]) -> Figure:
    figure = _figure(title, 1.1 + 0.48 * len(bars))
    axes = _labelled_rows(figure, [label for label, _, _ in bars])
    rows, shares = range(len(bars)), [share for _, share, _ in bars]
    axes.barh(rows, 1, height=0.36, color=PALE)
    axes.barh(rows, [share.fraction for share in shares], height=0.36, color=[colour for _, _, colour in bars])
    for row, share in enumerate(shares):
        words = f"{percent(share.fraction)}\n{share.hits:,} of {share.total:,}"
        axes.text(1.03, row + 0.2, words, verticalalignment="bottom", linespacing=1.1)
        axes.plot(share.interval, [row - 0.06] * 2, color=INK, lw=1.2)
        axes.plot(share.if_wrong, [row + 0.08] * 2, color=INK, ls=":", lw=1.6)
    key = [Line2D([], [], color=INK, lw=1.2), Line2D([], [], color=INK, ls=":", lw=1.6)]
    figure.legend(key, ["95% interval", DOUBT], loc="outside lower left")
    return figure


def _frameworks(data: ChartData) -> Figure:
    groups = dict(list(data.frameworks.items())[:MAX_FRAMEWORKS])
    attributes = data.rubric.attributes
    some = f", for the {len(groups)} commonest of {len(data.frameworks)}" * (len(groups) < len(data.frameworks))
    figure = _figure(f"Each framework's code bases at the most autonomous level{some}", 1.5 + 0.27 * len(groups))
    axes = figure.add_subplot()
    shares = [[g.tallies[name].share(each.levels[-1].id) for name, each in attributes.items()] for g in groups.values()]
    axes.pcolormesh([[share.fraction for share in row] for row in shares], cmap="Reds", vmin=0, vmax=1.25, ec="white")
    for row, (group, of_row) in enumerate(zip(groups.values(), shares, strict=True)):
        for column, (name, share) in enumerate(zip(attributes, of_row, strict=True)):
            words = percent(share.fraction) + "*" * bool(group.tallies[name].guesses) if share.total else "n/a"
            colour = "white" if share.fraction > 0.7 else INK
            axes.text(column + 0.5, row + 0.55, words, ha="center", va="center", color=colour, fontsize=9.5)
    labels = [f"{_cut(name, 19)} (n={group.graded:,})" for name, group in groups.items()]
    axes.set_yticks([row + 0.5 for row in range(len(labels))], labels)
    tops = ["\n".join(textwrap.wrap(each.levels[-1].words, 12)) for each in attributes.values()]
    axes.set_xticks([column + 0.5 for column in range(len(tops))], tops, rotation=90)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    axes.invert_yaxis()
    figure.supxlabel("* Some of these grades are guesses.", x=0.01, horizontalalignment="left", fontsize=10)
    return figure


def _defaults(data: ChartData) -> Figure:
    rows = data.defaults[:MAX_DEFAULTS]
    some = f": the {len(rows)} commonest of {len(data.defaults)}" * (len(rows) < len(data.defaults))
    figure = _figure(f"What code bases do with a framework's default, where it matters{some}", 1.1 + 0.48 * len(rows))
    labels = [f"{each.class_name or each.framework}: {each.setting}={each.value}" for each, _ in rows]
    axes = _labelled_rows(figure, labels)
    starts = [0.0] * len(rows)
    for change, colour in CHANGE_COLOURS.items():
        widths = [changes[change] / changes.total() for _, changes in rows]
        axes.barh(range(len(rows)), widths, height=0.36, left=starts, color=colour, label=change)
        starts = [start + width for start, width in zip(starts, widths, strict=True)]
    for index, (_, changes) in enumerate(rows):
        axes.text(1.03, index, f"n={changes.total():,}", verticalalignment="center")
    figure.legend(loc="outside lower left", ncols=3)
    return figure


def _trend(data: ChartData, questions: Mapping[str, tuple[str, str]]) -> Figure:
    """`questions` have a heading and the answer to count. Each gets a panel, so that no line hides another."""
    points = data.trend
    size, rows = points[-1].panel.graded, -(-len(questions) // 2)
    title = f"{counted(size, 'code base')} present in all {len(points)} sweeps of “{_cut(data.sweep_name, 40)}”"
    figure = _figure(title, 1.3 + 1.75 * rows)
    days = [date.fromisoformat(point.day).toordinal() for point in points]
    # Sweeps of one day would fall on one spot.
    xs = [(day - days[0]) / (days[-1] - days[0]) for day in days] if len(set(days)) == len(days) else _evenly(len(days))
    has_others = any(point.others.graded for point in points)
    for index, (question, (heading, value)) in enumerate(questions.items()):
        axes = figure.add_subplot(rows, 2, index + 1)
        axes.set(title="\n".join(textwrap.wrap(heading, 27)), xlim=(-0.2, 1.2), ylim=(-0.05, 1.2), yticks=(0, 0.5, 1))
        panel = _known(xs, [point.panel for point in points], question, value)
        lows, highs = ([share.if_wrong[side] for share in panel.values()] for side in (0, 1))
        axes.fill_between(list(panel), lows, highs, color=BLUE, alpha=0.16, linewidth=0)
        axes.plot(list(panel), [share.fraction for share in panel.values()], "o-", color=BLUE, markersize=4)
        for x, share in panel.items():
            if len(panel) <= 3 or x in (xs[0], xs[-1]):
                axes.text(x, share.fraction + 0.07, f"{share.hits:,}/{share.total:,}", ha="center", fontsize=9.5)
        # Set a little aside, and hollow, so that they show where they equal the panel.
        others = _known([x + 0.07 for x in xs], [point.others for point in points], question, value)
        axes.plot(
            list(others), [share.fraction for share in others.values()], "D", color=AMBER, mfc="none", markersize=4
        )
        ticks = range(len(points)) if len(points) <= 3 else (0, len(points) - 1)
        axes.set_xticks([xs[at] for at in ticks], [points[at].day.replace("-", "\n", 1) for at in ticks], fontsize=9.5)
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.tick_params(labelleft=index % 2 == 0, left=False)
        axes.grid(axis="y", color=PALE)
    key: dict[str, Any] = {"present throughout": Line2D([], [], color=BLUE, marker="o", markersize=4)}
    key[DOUBT] = Patch(color=BLUE, alpha=0.16, linewidth=0)
    if has_others:
        sizes = sorted({point.others.graded for point in points})
        label = f"joiners and leavers (n={' to '.join(f'{each:,}' for each in sorted({sizes[0], sizes[-1]}))})"
        key[label] = Line2D([], [], color=AMBER, marker="D", mfc="none", markersize=4, linestyle="")
    figure.legend(list(key.values()), list(key), loc="outside lower left")
    return figure


def _evenly(count: int) -> list[float]:
    return [index / (count - 1) for index in range(count)]


def _known(xs: Sequence[float], groups: Sequence[Counts], question: str, value: str) -> dict[float, Share]:
    return {
        x: share for x, group in zip(xs, groups, strict=True) if (share := group.tallies[question].share(value)).total
    }
