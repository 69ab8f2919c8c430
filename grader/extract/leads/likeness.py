"""Whether a call into an unknown package builds or starts something as agents of language models are."""

import re
from collections.abc import Iterator
from functools import cache

from grader.extract.leads.calls import Call, members_used_on, own_arguments, spread_into
from grader.frameworks.ungraded import load_ungraded
from grader.program.prose import SHORT_STRING

KEYWORD = re.compile(rb"(?<![\w.])(\w+)\s*(?:[:,}]|=(?![=>])|\Z)")
QUOTED_KEY = re.compile(rb"""["'](\w+)["']\s*:""")
SETTER = re.compile(r"(?:add|with|set|register|bind|use)?(.*)")
FIRST_ARGUMENT = re.compile(rb"""\s*+\{?\s*+(?:(f?["'`]+[^\s"'`]+ [^\s"'`]+ [^\s"'`])|([\w.]+))""")
MAKES = re.compile(r"[A-Z]|create|build|make|init|new|get|load|define|spawn|launch|run|start")
LIST_ARGUMENT = re.compile(rb",\s*\[")


def _plain(name: str) -> str:
    return name.lower().replace("_", "")


@cache
def agent_word() -> re.Pattern[str]:
    return re.compile("|".join(load_ungraded().words.agent))


def is_like_an_agent(call: Call, code: bytes, package_tells: bool) -> bool:
    """It is handed a model and tools; or it has an agent's name, and is given a prompt or started on a task.

    With `package_tells`, the package's name may stand for the call's.
    """
    words = load_ungraded().words
    arguments = call.arguments + spread_into(call, code)
    members = list(members_used_on(call, code))
    own = own_arguments(arguments)
    given = {*_keywords(own), *(name for member, _ in members for name in _settings_behind(member))}
    starts = [text for name, text in [(call.names[-1], call.arguments), *members] if _plain(name) in words.starts]
    is_called_so = any(_plain(name).rstrip("s").endswith(words.agent) for name in call.names[-2:])
    if call.is_base_class and not is_called_so:  # a schema may well have fields for a model and tools
        return False
    is_put_to_work = starts or is_called_so or (given & words.model and MAKES.match(call.names[-1]))
    if not is_put_to_work:
        return False

    built_with = own if b"=>" in arguments or not call.names[-1][:1].isupper() else arguments
    names_a_model = any(map(_names_a_model, [built_with, *(text for name, text in members if "odel" in name)]))
    if given & words.tools and (
        names_a_model or (given & words.model and (given & words.prompt or _names_a_model(code)))
    ):
        return True
    if names_a_model and call.names[-1][:1].isupper() and LIST_ARGUMENT.search(own) and starts:
        return True
    if is_called_so and (given & words.prompt or names_a_model):
        return True
    if is_called_so or (package_tells and agent_word().search(call.binding.package)):
        return bool(starts) and (any(map(_is_a_task, starts)) or _names_a_model(code))
    return False


def _keywords(arguments: bytes) -> Iterator[str]:
    names = (*KEYWORD.findall(SHORT_STRING.sub(b'""', arguments)), *QUOTED_KEY.findall(arguments))
    return (_plain(name.decode()) for name in names)


def _settings_behind(member: str) -> tuple[str, str]:
    """`add_tool` and `withTools` both give `tools`."""
    name = SETTER.sub(r"\1", _plain(member), count=1)
    return name, f"{name}s"


def _names_a_model(text: bytes) -> bool:
    return bool(load_ungraded().words.model_names.search(text.decode(errors="replace")))


def _is_a_task(arguments: bytes) -> bool:
    """A sentence, or a name such as `user_prompt`."""
    first = FIRST_ARGUMENT.match(arguments)
    return bool(first and (first[1] or _plain(first[2].decode()).endswith(load_ungraded().words.task)))
