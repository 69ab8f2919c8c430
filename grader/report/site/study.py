"""What someone else needs to repeat the study: its list, its versions and its command."""

import json
import shlex
from pathlib import Path

from grader import __version__
from grader.report.site.findings import Findings

LIST, RUBRIC = "data/pinned.txt", "data/rubric.json"


class Study:
    def __init__(self, findings: Findings, title: str) -> None:
        self._findings = findings
        self._title = title
        self.unpinned = sum(entry.pinned.startswith("#") for entry in findings.entries)
        self.models = sorted({maker.model for maker in findings.makers if maker.model})

    @property
    def commands(self) -> list[str]:
        """To be run in the report's folder. A look back from a pinned commit always finds the same earlier one."""
        selection = self._findings.selection
        name = selection.sweep.name if selection.sweep else "study"
        sweep = ["grader", "sweep", "--corpus", LIST, "--name", name, "--rubric", RUBRIC]
        maker = next((maker for maker, _ in self._findings.makers.most_common()), None)
        sweep += (
            ["--model", maker.model, *["--advisory"] * maker.advisory] if maker and maker.model else ["--rules-only"]
        )
        days = [word for run, _ in selection.series if run.as_of for word in ("--as-of", run.as_of)]
        sweeps = [sweep + days] if days else []
        if not (selection.sweep and selection.sweep.as_of):
            sweeps.append(sweep)
        report = ["grader", "report", "--sweep", name, "--out", "rebuilt", "--title", self._title]
        pinned = {entry.key: entry.pinned for entry in self._findings.entries if not entry.pinned.startswith("#")}
        report += [word for key in selection.platforms if key in pinned for word in ("--platform", pinned[key])]
        return [shlex.join(words) for words in (*sweeps, report)]

    def write(self, folder: Path) -> None:
        findings, selection = self._findings, self._findings.selection
        lines = ["# The repositories of this report, each at the commit that was graded."]
        lines += (entry.pinned for entry in findings.entries)
        summary = {
            "title": self._title,
            "reported_by": __version__,
            "sweep": selection.sweep and selection.sweep.label,
            "trend": [{"sweep": run.label, "day": run.day, "model": run.model} for run, _ in selection.series],
            "graded_by": [
                maker.model_dump() | {"repositories": count} for maker, count in findings.makers.most_common()
            ],
            "commands": self.commands,
        }
        files = {
            Path(LIST).name: "\n".join(lines),
            Path(RUBRIC).name: findings.rubric.model_dump_json(indent=2),
            "study.json": json.dumps(summary, indent=2),
        }
        for name, text in files.items():
            (folder / name).write_text(f"{text}\n", encoding="utf-8")
