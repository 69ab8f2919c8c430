"""Allow, ask and deny rules, and which of them wins."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import chain, islice
from typing import NamedTuple

from grader.extract.given import UNKNOWN, Given
from grader.extract.started.files import Files
from grader.extract.started.options import FILE, LISTED, Chosen, Options
from grader.frameworks.ready_made import ReadyMade, Verdict

VERDICTS: dict[str, Verdict] = {"allow": "allow", "ask": "ask", "ask_user": "ask", "deny": "deny"}
SWITCHES: dict[str, Verdict] = {"true": "allow", "false": "deny"}
STRICTNESS: tuple[Verdict, ...] = ("allow", "ask", "deny")
# The fields of a rule that is written as a record, as opencode and Gemini CLI call them.
TOOL_FIELDS, VERDICT_FIELDS = ("action", "toolName"), ("effect", "decision")
PATTERN_FIELDS = ("resource", "commandPrefix", "commandRegex", "argsPattern")
PRIORITY_OF_SETTINGS = 1000  # above that of any record
ANYTHING = ("", "*", ":*", "**", "/**", "//**")
MAX_RULES = 1000


class Rule(NamedTuple):
    verdict: Verdict
    tool: str  # * matches any text
    pattern: str  # the commands, paths or addresses that it is about; empty for all
    cause: Chosen
    priority: int = PRIORITY_OF_SETTINGS

    def __str__(self) -> str:
        return f"{self.tool}({self.pattern})" if self.pattern else self.tool

    def covers(self, tool: str, pattern: str) -> bool:
        start = self.pattern.rstrip("*: ")
        is_within = pattern == self.pattern or (
            start != self.pattern and f"{pattern.rstrip('*: ')} ".startswith(f"{start} ")
        )
        return fnmatchcase(tool, self.tool) and (not self.pattern or is_within)


class Rules:
    def __init__(self, options: Options, agent: ReadyMade, files: Files) -> None:
        self._agent, self._files = agent, files
        self._names = {alias: name for name, tool in agent.tools.items() for alias in tool.also_called}
        chosen = [each for option in STRICTNESS for each in options.every(option)]
        chosen += options.every("only") if agent.only_also_allows else ()
        listed = (rule for each in chosen for rule in self.listed_in(each, VERDICTS.get(each.option, "allow")))
        every = chain(listed, self._tables(options.every("rule_table")), self._records(options.every("rule_list")))
        found = list(islice(every, MAX_RULES + 1))
        files.budget.spend(len(found))
        self.is_cut_short = len(found) > MAX_RULES
        # A doubtful rule may give freedom, but takes none away.
        kept = [rule for rule in found[:MAX_RULES] if rule.verdict == "allow" or not rule.cause.given.doubt]
        self.all = sorted(kept, key=self._rank)

    def _rank(self, rule: Rule) -> tuple[int, ...]:
        if self._agent.order == "last":
            return (rule.cause.layer,)
        return rule.priority, STRICTNESS.index(rule.verdict), not rule.cause.given.doubt

    def winner(self, tool: str, pattern: str = "") -> Rule | None:
        return next((rule for rule in reversed(self.all) if rule.covers(tool, pattern)), None)

    def listed_in(self, chosen: Chosen, verdict: Verdict) -> Iterator[Rule]:
        for text in LISTED.findall(chosen.given.text):
            tool, _, pattern = text.removesuffix(")").partition("(")
            at = chosen.given.place if chosen.layer < FILE else self._files.located(text, chosen.given.place)
            yield self._rule(verdict, tool, pattern, chosen._replace(given=chosen.given._replace(place=at)))

    def _rule(self, verdict: Verdict, tool: str, pattern: str, cause: Chosen) -> Rule:
        pattern, agent = "" if pattern.strip() in ANYTHING else pattern.strip(), self._agent
        tool = self._names.get(tool, tool)
        if pattern and agent.prefix_rules and tool in agent.tools and agent.tools[tool].takes_commands:
            pattern = f"{pattern.rstrip('*: ')} *"
        if agent.server_tool_prefix and re.fullmatch(
            f"{agent.server_tool_prefix}(?:(?!{agent.server_tool_separator})[^*])+", tool
        ):
            tool += f"{agent.server_tool_separator}*"  # a server's name stands for all its tools
        return Rule(verdict, tool, pattern, cause)

    def _tables(self, chosen: Sequence[Chosen]) -> Iterator[Rule]:
        """Such as `{"bash": {"git *": "allow"}}`."""
        for each in chosen:
            is_text = each.given.text.lstrip().startswith("{")
            for given in self._files.inline(each.given, ".jsonc") or () if is_text else [each.given]:
                tool, pattern, *_ = *(given.names or ["*"]), ""
                verdict = (VERDICTS | SWITCHES).get(given.text)
                yield self._rule(verdict or "allow", tool if verdict else UNKNOWN, pattern, each._replace(given=given))

    def _records(self, chosen: Sequence[Chosen]) -> Iterator[Rule]:
        records: dict[object, list[Chosen]] = defaultdict(list)
        for each in chosen:
            records[each.layer, each.given.key[:1]].append(each)
        for record in records.values():
            fields = [each.given for each in record]
            verdict = VERDICTS.get(next(iter(_texts(fields, VERDICT_FIELDS)), ""), "allow")
            patterns, priority = _texts(fields, PATTERN_FIELDS), "".join(_texts(fields, ["priority"]))
            for tool in _texts(fields, TOOL_FIELDS)[:MAX_RULES] or [
                next(iter(self._agent.tools)) if patterns else UNKNOWN
            ]:
                for pattern in patterns or [""]:
                    rule = self._rule(verdict, tool, pattern, record[0])
                    yield rule._replace(priority=int(priority) if re.fullmatch(r"[0-9]{1,3}", priority) else 0)


def _texts(fields: Sequence[Given], names: Sequence[str]) -> list[str]:
    return [each.text for each in fields if each.names[:1] and each.names[0] in names]
