"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

StoreOption = Annotated[
    Path | None,
    Option("--store", envvar="GRADER_STORE", metavar="DIR", help="Where results are kept. Default: your data folder."),
]
RubricOption = Annotated[str, Option("--rubric", metavar="NAME|FILE", help="A shipped rubric, or your own YAML file.")]
ModelOption = Annotated[
    str | None,
    Option(
        "--model",
        envvar="GRADER_MODEL",
        metavar="NAME",
        help="A litellm model, or 'local', to check the rules. Masked excerpts of the code are sent to it.",
    ),
]
ApiBaseOption = Annotated[str | None, Option("--api-base", metavar="URL", help="The address of the model's server.")]
RulesOnlyOption = Annotated[bool, Option("--rules-only", help="Ask no model, even if GRADER_MODEL names one.")]
JobsOption = Annotated[
    int | None,
    Option("--jobs", "-j", min=1, metavar="N", help="Targets analysed at once. Default: by cores and network."),
]
IncludeOption = Annotated[
    list[str] | None,
    Option("--include", metavar="GLOB", help="Grade these paths even if they look like tests or demos. Repeatable."),
]
ExcludeOption = Annotated[
    list[str] | None, Option("--exclude", metavar="GLOB", help="Leave these paths out. Repeatable.")
]
EntryOption = Annotated[
    list[str] | None,
    Option(
        "--entry", metavar="PATH[:FUNCTION]", help="Where the main system starts, even if it looks unused. Repeatable."
    ),
]
FrameworkOption = Annotated[
    list[Path] | None,
    Option(
        "--framework",
        exists=True,
        dir_okay=False,
        metavar="FILE",
        help="A framework data file of your own. Repeatable.",
    ),
]
ReviewerOption = Annotated[
    str | None, Option("--reviewer", envvar="GRADER_REVIEWER", metavar="NAME", help="Default: your login name.")
]
BlindOption = Annotated[bool, Option("--blind", help="Hide all earlier opinions, and record decisions as blind.")]
FORMAT = Option("--format", "-f", case_sensitive=False, help="How to print the result.")
