"""The tools that a project declares to a model, each with the code that runs when it is called."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, islice
from string import digits
from typing import NamedTuple

from grader.common.words import words_of
from grader.extract.inferred.dispatch import branches_for_tools, is_shell_name
from grader.frameworks.wording import any_of, is_for_developers, load_wording, words_among
from grader.index.files import Definition, File, Span, Use
from grader.index.graph import Graph, is_constructor
from grader.sources.searching import encoded, on_lines_with

# A name in quotes, or the constant that holds it.
NAME = rb"""(?:["'`]([A-Za-z][\w.-]{1,63})["'`]|(?:\w+(?:\.|::))*([A-Z]\w+)\b(?![(<{.\[]))"""
# The key `name` as a field, a constant, a builder's method or a method that returns it.
NAMED = re.compile(
    rb"""(?:name|Name|NAME)(?<![a-z]name)(?<!(?<!get)(?<!ool)(?<!ion)(?<=\w)Name)"""
    rb"""(?<!(?<!ool)(?<!ion)(?<=[a-z])_name)["']?\]?(?! ?==)"""
    rb"(?!,\s*[\"']\w+[\"']:)(?:[\s:=>,(){}&-]|'static|self|str\b|[sS]tring\b|return|get;){1,40}" + NAME
)
# A call's first text, after any context or class, and then something that describes it.
FIRST_TEXT = re.compile(
    rb"\w+(?:[<\[][\w, .*]*[>\]])?\(\s*(?:[a-z]\w*,\s*|\w+\.class,\s*|(?:[nN]ame\w*|value) ?[:=] ?)?" + NAME
)
DESCRIBED = re.compile(rb"""[\w.()]*,\s*(?:\w+ ?[:=] ?)?(?:["'`](?:\w+ \w|[\x80-\xff])|[\w.(]*[dD]esc)""")
KEY = r"""\b{}["']?\]? ?[:=(,]"""
# Before a single word in quotes, it is only one in a list of keys.
DESCRIPTION = re.compile(rb"""desc(?:ription)?["']?\]?(?:: str)? ?(?:[:=(]|,(?!\s*["']\w+["']))""")
TO_THE_BASE = re.compile(rb"super(?:\(\)\.__init__)?\(\s*" + NAME)
BEFORE_A_DESCRIPTION = (b"description=", b"description = ", b"description: ", b"description: str = ")
COMPUTED_NAME = re.compile(rb"\bname ?[:=] ?[\w.]*name\b")
RUNS_A_TOOL = ("call", "run", "execute", "invoke")
MAX_TOOLS, MAX_CANDIDATES = 300, 500  # of a project, and in a file
MAX_PARTS = 12  # of one tool's code
BESIDE = 200  # bytes
HAS_A_FUNCTION = re.compile(rb"func\(|=>|->|lambda |\bexecute\b")
CONSTANT = re.compile(rb"""([A-Z](?<!\w[A-Z])\w++)(?:: ?[\w&' ]{1,16})? *= *""" + NAME)
HOLDER = re.compile(rb"(\w+)(?:: \w+)? ?[:=] ?(?:\w+\.)?$")
# A branch or a table's entry that is chosen by a name.
CHOSEN = r"""(?:(?:case |==+ ?|[eE]quals\()(?:\w+\.)*["']?({0})\b|["']({0})["'](?: ?=>| ?->|:|\.equals|\] ?=))"""


class Tool(NamedTuple):
    name: str
    declared: Use
    code: Sequence[tuple[File, Span]]
    is_described: bool = True  # False where only a class or a branch makes it look like a tool

    @property
    def uses(self) -> list[Use]:
        """Less those that make its description, which run before any call."""
        uses = (use for file, span in self.code for use in file.uses_in(span))
        return [use for use in uses if not use.file.lowered.endswith(BEFORE_A_DESCRIPTION, 0, use.start)]

    @property
    def is_in_a_text(self) -> bool:
        return any(text.holds(self.declared.start) for text in self.declared.file.texts)

    @property
    def definitions(self) -> list[Definition]:
        return [each for file, span in self.code for each in file.definitions if span.holds(each.name_start)]

    def says(self, pattern: re.Pattern[bytes]) -> bool:
        return any(pattern.search(file.lowered, *span) for file, span in self.code)


class Tools:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.wording = graph, load_wording()
        self._constants_in = cache(_constants_in)

    @cached_property
    def declared(self) -> list[Tool]:
        """A tool may have its schema in one file and its class in another."""
        files = [file for file in self.graph.files.values() if _may_declare_tools(file)]
        found = [tool for file in files for tool in self._in_file(file)]
        if not any(is_shell_name(tool.name) for tool in found):
            found += (Tool(name.name, name, [(name.file, code)], False) for name, code in branches_for_tools(files))
        by_name: dict[str, Tool] = {}
        for tool in found:
            other = by_name.get(_plain(tool.name))
            first = max(other, tool, key=lambda each: each.is_described) if other else tool
            by_name[_plain(tool.name)] = first._replace(code=[*(other.code if other else ()), *tool.code][:MAX_PARTS])
        return [tool for tool in by_name.values() if tool.name.lower() not in self.wording.schema_words][:MAX_TOOLS]

    def handlers(self, tool: Tool) -> list[Use]:
        """The bridge from a tool's name to the branches that it chooses, and to the functions that have it."""
        return self._handlers.get(_plain(tool.name), [])

    def has_code(self, tool: Tool) -> bool:
        """As opposed to a schema whose handler was not found."""
        is_linked = any(self.graph.link(use).targets for use in tool.uses)
        return bool(tool.definitions) or is_linked or tool.says(HAS_A_FUNCTION) or _plain(tool.name) in self._handlers

    def _in_file(self, file: File) -> list[Tool]:
        found = list(islice(chain(self._annotated(file), self._made(file), self._with_schemas(file)), MAX_TOOLS))
        classes: dict[str, list[Definition]] = defaultdict(list)
        for definition in file.definitions:
            classes[definition.name] += [definition] if definition.is_class else []
        for parts in islice(filter(None, classes.values()), MAX_CANDIDATES):
            spans = [part.span for part in parts]
            inside = [tool for tool in found if any(span.holds(tool.declared.start) for span in spans)]
            if len(inside) == 1 and self._is_tool_class(parts):
                found[found.index(inside[0])] = inside[0]._replace(code=[(file, span) for span in spans])
            elif not inside and self._is_tool_class(parts):
                found.append(self._of_class(parts))
        found = list({_plain(tool.name): tool for tool in reversed(found)}.values())[::-1]
        # A tools' file that declares just one is that tool's, helpers and all.
        is_own_file = len(found) == 1 and "tool" in file.path.lower()
        return [found[0]._replace(code=[(file, file.top.span)])] if is_own_file else found

    def _annotated(self, file: File) -> Iterator[Tool]:
        for mark in file.annotations:
            if mark.name in self.wording.tool_marks and (function := file.definition_after(mark.start)):
                named = FIRST_TEXT.match(file.source, mark.start)
                given = named[1].decode() if named and named[1] and b"desc" not in named[0] else function.name
                yield Tool(given, mark, [(file, function.span)])

    def _made(self, file: File) -> Iterator[Tool]:
        """By a call such as `NewTool("search", "Searches the web", search)` or `tool({description, execute})`."""
        names = {*self.wording.making_methods, *(name for name in file.names if "ool" in name)}
        calls = (use for use in file.uses_of(names) if use.is_call)
        for use in islice(calls, MAX_CANDIDATES):
            spelled, block = ".".join(use.names[-2:]), file.block_at(use.start)
            is_listed = spelled in self.wording.tool_makers
            if not (is_listed or "tool" in words_of(spelled)) or use in file.annotations:
                continue
            named = FIRST_TEXT.match(file.source, use.start)
            has_description = DESCRIPTION.search(file.lowered, use.start, block.end)
            handed = next((each for each in file.uses_in(Span(use.start, block.end)) if not each.is_call), None)
            holder = _holder_of(use, block)
            if named and (is_listed or has_description or DESCRIBED.match(file.source, named.end())):
                name = self._text_of(named, file) or (handed.name if handed and is_listed else None)
            elif NAMED.search(file.source, use.start, block.end) and has_description:
                name = self._text_of(NAMED.search(file.source, use.start, block.end), file)
            elif has_description and holder and self._has_schema(file, block) and not _is_named_by_another(file, block):
                name = holder
            else:
                name = handed.name if handed and is_listed else None
            if name:
                yield Tool(name, use, [(file, block)])

    def _with_schemas(self, file: File) -> Iterator[Tool]:
        """A name beside a description and parameters, as every provider wants a tool."""
        may_have_one = b"desc" in file.lowered and (b"tool" in file.lowered or b'"parameters"' in file.lowered)
        for named in islice(NAMED.finditer(file.source), MAX_CANDIDATES) if may_have_one else ():
            if DESCRIPTION.search(file.lowered, max(named.start() - BESIDE // 3, 0), named.end() + BESIDE):
                own = file.block_at(named.start())
                block = own if DESCRIPTION.search(file.lowered, *own) else file.block_around(named.start())
                if self._has_schema(file, block) and (name := self._text_of(named, file)):
                    yield Tool(name, Use(named.start(), name, False, file), [(file, block)])

    def _has_schema(self, file: File, block: Span) -> bool:
        return bool(any_of(self.wording.tool_schemas, KEY).search(file.lowered, *block))

    def _is_tool_class(self, parts: Sequence[Definition]) -> bool:
        names = (parts[0].name, *(base for part in parts for base in part.bases))
        methods = {method.name.lower() for part in parts for method in self.graph.children(part)}
        # A class with nothing but a constructor is a message about a tool, unless its base does the work.
        telling = names[1:] if methods <= {"__init__", "constructor"} else names
        is_named = any(words_of(name.rstrip(digits).removesuffix("Handler"))[-1:] == ["tool"] for name in telling)
        is_named &= len(words_of(names[0])) > 1 or len(names) > 1  # `Tool` itself is the type of them all
        is_like_one = is_named or (methods >= {"name", "description"} and not methods.isdisjoint(RUNS_A_TOOL))
        return is_like_one and bool(methods) and not self.graph.is_extended(parts[0])

    def _of_class(self, parts: Sequence[Definition]) -> Tool:
        file, spans = parts[0].file, [part.span for part in parts]
        named = (found for key in (NAMED, TO_THE_BASE) for span in spans for found in key.finditer(file.source, *span))
        own = (found for found in named if _may_name_its_class(file.definition_at(found.start())))
        name = self._text_of(next(own, None), file)
        is_described = bool(name) and any(b"desc" in file.lowered[start:end] for start, end in spans)
        declared = Use(parts[0].name_start, parts[0].name, False, file)
        return Tool(name or parts[0].name, declared, [(file, span) for span in spans], is_described)

    def _text_of(self, named: re.Match[bytes] | None, file: File) -> str | None:
        """What `NAME` matched, or what its constant is set to."""
        text, constant = named.groups()[-2:] if named else (None, None)
        for _ in range(2):
            if constant and not text:
                written = self._constants_in(file).get(constant) or self._constants.get(constant)
                text, constant = written.groups()[-2:] if written else (None, None)
        return text.decode() if text else None

    @cached_property
    def _constants(self) -> dict[bytes, re.Match[bytes]]:
        """Those that only one file sets."""
        files = (file for file in self.graph.files.values() if b"tool" in file.lowered)
        written = [found for file in files for found in self._constants_in(file).values()]
        counts = Counter(name for name, _ in {(found[1], found[2]) for found in written})
        return {found[1]: found for found in written if counts[found[1]] == 1}

    @cached_property
    def _handlers(self) -> dict[str, list[Use]]:
        names = {tool.name: tool.name for tool in self.declared}
        texts = {name.decode(): (found[2] or b"").decode() for name, found in self._constants.items()}
        names |= {constant: text for constant, text in texts.items() if text in names}
        pattern = re.compile(CHOSEN.format("|".join(map(re.escape, names))).encode())
        handlers: dict[str, list[Use]] = defaultdict(list)
        wanted, spelled = set(map(_plain, names.values())), encoded(tuple(names))
        for file in self.graph.files.values():
            may_choose = b"tool" in file.lowered or b"function" in file.lowered
            for found in on_lines_with(pattern, file.source, spelled) if may_choose else ():
                handlers[_plain(names[(found[1] or found[2]).decode()])] += file.uses_in(file.block_at(found.start()))
            for function in file.definitions:
                if not function.is_class and (plain := _plain(function.name)) in wanted:
                    handlers[plain] += file.uses_in(function.span)
        return handlers


def _may_declare_tools(file: File) -> bool:
    return (b"tool" in file.lowered or b"function" in file.lowered) and not is_for_developers(file.path)


def _may_name_its_class(part: Definition) -> bool:
    """A name in the method that does a tool's work is that of something else."""
    return part.is_class or is_constructor(part) or not words_among(part.name, RUNS_A_TOOL)


def _holder_of(call: Use, block: Span) -> str:
    """The variable or key that is given what a call makes, or the function that returns it."""
    if held := HOLDER.search(call.file.source, block.start, call.start):
        return held[1].decode()
    before = call.file.source[max(call.start - BESIDE, 0) : call.start].rstrip()
    return call.function.name if before.endswith((b"=>", b"return")) else ""


def _is_named_by_another(file: File, block: Span) -> bool:
    """As in `Tool(name=other.name, …)`, which only wraps a tool that is declared elsewhere."""
    return bool(COMPUTED_NAME.search(file.source, *block))


def _constants_in(file: File) -> dict[bytes, re.Match[bytes]]:
    return {found[1]: found for found in CONSTANT.finditer(file.source)}


@lru_cache(maxsize=8192)
def _plain(name: str) -> str:
    """A tool keeps its words, though not their spelling, between its declaration and its code."""
    return "".join(word for word in words_of(name) if word not in ("tool", "handle", "handler", "async"))
