"""Calls that no data describes: what each likely does, and what it could do at worst, going by the library's words."""

import builtins
import re
import sys

from grader.common.words import words_of
from grader.extract.actions.requests import judge_request
from grader.extract.events import Effect, enclosing_tool, unknown_effect, written
from grader.extract.recording import Recording
from grader.facts import WorstCase
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import load_libraries
from grader.program.values import Arguments, Const, Opaque, is_steered, is_written

# As a call's first argument, a name such as "editor.open" or "countWords" says what runs, and the rest is only data.
PROCEDURE = re.compile(r"[a-z]+(?:\.[a-z]{3,}|[A-Z][a-z]+)[\w.]*")


class UnlistedCall:
    def __init__(self, recording: Recording, callee: Opaque, arguments: Arguments) -> None:
        self._recording, self._callee, self._arguments = recording, callee, arguments
        self._package = re.split(r"[.(]", callee.name)[0]
        self._method = callee.short_name.rpartition(".")[2]

    @property
    def is_harmless(self) -> bool:
        """Only the language's own calls, and those that merely make a value, surely are."""
        callee, package, evaluator = self._callee, self._package, self._recording.evaluator
        if self._method in load_libraries().plain_methods or self._method[:1].isupper():
            return True
        if callee.is_unknown:
            return is_steered(callee.origin)
        is_global = not evaluator.scope.module.is_python or package == "text" or hasattr(builtins, package)
        is_built_in = is_global and package not in evaluator.imports.packages
        return self._is_standard or is_built_in or ("()." not in callee.name and self._is_frameworks)

    @property
    def uses_own_data(self) -> bool:
        return bool(load_conventions().services.own_data.search(self._callee.name))

    @property
    def is_to_a_client(self) -> bool:
        """Libraries that only compute are few and listed. One that a tool hands the model's text to is a client."""
        name, recording = self._callee.name, self._recording
        if self._callee.is_unknown or self._is_standard or self.uses_own_data:
            return False
        if load_conventions().services.clients.search(name) and "()." in name:
            return True
        is_handed_text = is_written(self._arguments.origin) and enclosing_tool(recording.context) is not None
        return is_handed_text and not (self._may_be_own or self._method[:1].isupper() or self._stays_local)

    def likely_run(self) -> Effect | None:
        """Where the code then runs is not known."""
        words, text = " ".join(words_of(self._callee.name)), written(self._arguments.origin)
        if not (text and load_conventions().unlisted_calls.likely_runners.search(words)) or self.uses_own_data:
            return None
        first = self._arguments.get(0)
        if isinstance(first, Const) and PROCEDURE.fullmatch(str(first.value)):
            return None
        note = f"{self._callee.short_name} is taken to run the model's text"
        return None if self._may_be_own or self._is_standard else Effect("runs_code", "unknown", note, text, True)

    def request(self) -> Effect | None:
        request = judge_request(self._callee, self._arguments)
        return request._replace(guessed=True, worst_case=self._worst_case() or "runs_code") if request else None

    def lost_effect(self) -> Effect:
        worst_case, name = self._worst_case(), self._callee.short_name.removeprefix("?.")
        return unknown_effect(f"it calls {name}, which could not be followed")._replace(
            reach="confined" if worst_case in ("outside", "host") and self._stays_local else "unknown",
            worst_case=worst_case or "runs_code",
            own_function=self._own_function(worst_case),
        )

    def _own_function(self, worst_case: WorstCase | None) -> str | None:
        """An unknown object, or one that a framework hands over, may be the project's own."""
        if worst_case == "runs_code" or not self._may_be_own:
            return None
        return self._method if worst_case or self._is_given_text else ""

    def _worst_case(self) -> WorstCase | None:
        """None if its name doesn't tell, and it is given the model's text or may be the project's own."""
        words, method = load_conventions().unlisted_calls, words_of(self._method)
        if self._may_run_code or self._callee.is_nameless:
            return "runs_code"
        if self._is_given_text and not words.writing_files.isdisjoint(method):
            return "host"
        is_told = self._stays_local or not words.reaching_out.isdisjoint(method)
        return "outside" if is_told or not (self._is_given_text or self._may_be_own) else None

    @property
    def _is_given_text(self) -> bool:
        return is_written(self._arguments.origin | self._callee.origin)

    @property
    def _may_be_own(self) -> bool:
        return self._package not in self._recording.evaluator.imports.packages or self._is_frameworks

    @property
    def _may_run_code(self) -> bool:
        return not load_conventions().unlisted_calls.running_code.isdisjoint(words_of(self._callee.name))

    @property
    def _stays_local(self) -> bool:
        words, method = load_conventions().unlisted_calls, words_of(self._method)
        return words.reaching_out.isdisjoint(method) and not words.staying_local.isdisjoint(method)

    @property
    def _is_standard(self) -> bool:
        return self._package in sys.stdlib_module_names or self._package in load_libraries().data.model_packages

    @property
    def _is_frameworks(self) -> bool:
        language = "python" if self._recording.evaluator.scope.module.is_python else "typescript"
        is_host = self._package.startswith(load_conventions().unlisted_calls.hosting_packages)
        return is_host or bool(self._recording.catalog.importing(self._package, language))
