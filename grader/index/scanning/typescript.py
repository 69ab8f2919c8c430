"""Scans TypeScript and JavaScript."""

import re
from collections.abc import Iterator
from functools import cached_property

from grader.index.reading import Defined, Import, Span, decoded
from grader.index.scanning.scanner import LETTER, LETTERS, NAME, NEARBY, Scanner, keyword, matches_of
from grader.index.scanning.typescript_extents import AFTER_PARAMETERS, GENERICS, Extents
from grader.index.scanning.typescript_literals import blanked

_MODIFIER = rb"(?:public|private|protected|static|readonly|override|abstract|async|get|set) ++(?=[\w$#*])|\* ?"
_MEMBER = rb"[ \t]*+((?:%b){0,6}+(%b))[?!]?" % (_MODIFIER, NAME)
CLASSES = [
    re.compile(keyword(word) + rb"\s++(%b)\s*+%b?\s*+(?=\{|extends\b|implements\b)" % (NAME, GENERICS))
    for word in (b"class", b"interface")
]
BASE = re.compile(rb"%b|\([^()]*+\)|(?:extends|implements|,)\s++(?:%b\.)*+(%b)(?!\()" % (GENERICS, NAME, NAME))
DECLARED = re.compile(keyword(b"function") + rb"[\s*]*+(%b)\s*+%b?\s*+\(" % (NAME, GENERICS))
# A name before parameters, or before what may start a function. A plain call is left out for speed.
MEMBER = re.compile(
    rb"[\n{,;}]%b *+(?:%b?(\()(?![^(){]*+\)[;,.)])"
    rb"|(?::(?:[^=;,\n]|=>){0,200}?=|[:=])(?=\s*+(?:[(<]|async\b|function\b|%b ?=>)))" % (_MEMBER, GENERICS, NAME)
)
VARIABLES = [re.compile(keyword(word) + rb"\s++(%b)\s*+(?=[:=])" % NAME) for word in (b"const", b"let", b"var")]
WHILE, FOR, DO = (re.compile(keyword(word) + rb"\s*+[({]") for word in (b"while", b"for", b"do"))
COUNTING = re.compile(rb"(?:[^;(){}]++|\([^()]*+\)|\{[^{}]*+\})*+;")
IMPORT = re.compile(
    keyword(b"import") + rb"(?: type\b)?((?:[\w$\s,*]{0,200}\{[^{}]*+\})?[\w$\s,*]{0,200}?)from\s*+(\"++)"
)
LOADS = [re.compile(keyword(word) + rb"\(\s*+(\"++)") for word in (b"require", b"import")]
HOLDER = re.compile(rb"(\{[^{}]*+\}|(?<![\w$.])[\w$]++)\s*+=(?:\s*+await)?$")
IMPORTED = re.compile(r"(?:\btype\s+)?([\w$]+|\*)(?:(?:\s+as\s+|\s*:\s*)([\w$]+))?")
TYPED = re.compile(rb"[\n({,;]%b:\s*+(?=[A-Za-z])" % _MEMBER)
NEW = re.compile(keyword(b"new") + rb"\s++")
# After braces or square brackets, these mean that the names inside are being bound.
BINDING = re.compile(rb"\s*+(?:=(?!=)|:|of\b|from\b|\)\s*+(?:=>|\{))")
STATEMENTS = frozenset(b"if for while switch catch with function async return await".split())
BEFORE_AN_OBJECT = (*b"( , = : [ { ? | & return default".split(),)
BEFORE_AN_OPERAND = (*b"? : = & | + =>".split(),)

Function = tuple[Span, int, int | None]  # its name, its start, and its end unless it has no body


class TypeScriptScanner(Scanner):
    USE = re.compile(rb"(?<!%b)%b(?=\s*+[,)\]}]|\.bind\b|(?:\?\.|!|%b)?( ?\(|`))" % (LETTER, NAME, GENERICS))
    # Without spaces around it, it belongs to a type or a tag, unless a condition ends soon after.
    COMPARING = re.compile(rb"[<>](?:(?<![<>=][<>])=|(?<=\s[<>])(?= )|(?<=[\w)\]][<>])(?=[\w.]++ ?(?:[;)]|&&)))")
    KEYWORDS = frozenset(
        b"async await case catch const default delete else false for function if import in let new null of return"
        b" super switch this throw true typeof undefined var void while yield".split()
    )

    def __init__(self, source: bytes) -> None:
        self.source, code, self._templates = blanked(source)
        super().__init__(code)

    @cached_property
    def _extents(self) -> Extents:
        return Extents(self.code, self.brackets)

    def definitions(self) -> list[Defined]:
        return [*self._classes.values(), *filter(None, self._functions.values())]

    def bases(self) -> Iterator[Span]:
        for body in filter(self._is_a_class_body, self._classes):
            found = BASE.finditer(self.code, self._classes[body].name.end, body)
            yield from (Span(*base.span(1)) for base in found if base[1])

    def imports(self) -> Iterator[tuple[str, Import]]:
        for found in IMPORT.finditer(self.code):
            yield from self._imported(found[1], *found.span(2))
        for found in matches_of(LOADS, self.code):
            if holder := HOLDER.search(self._before(found.start())):
                yield from self._imported(holder[1], *found.span(1))

    def _imported(self, clause: bytes, start: int, end: int) -> Iterator[tuple[str, Import]]:
        module = decoded(self.source[start + 1 : end - 1])
        whole, _, parts = decoded(clause).partition("{")
        yield from ((alias or name, Import(module, None)) for name, alias in IMPORTED.findall(whole))
        yield from ((alias or name, Import(module, name)) for name, alias in IMPORTED.findall(parts))

    def types(self) -> Iterator[tuple[str, int]]:
        declared = matches_of(VARIABLES, self.code)
        typed = [(found.end() + len(b": "), found[1]) for found in declared if self.code.startswith(b": ", found.end())]
        for found in TYPED.finditer(self.code):
            opening = self.brackets.around(found.end())
            if self.code[opening] == ord("(") or self._is_a_class_body(opening):
                typed.append((found.end(), found[2]))
        for found in NEW.finditer(self.code):
            if (before := self._before(found.start())).endswith(b"="):
                rest = (assigned := before[:-1].rstrip()).rstrip(LETTERS)
                if rest.endswith((b".", b"const ", b"let ", b"var ")):
                    typed.append((found.end(), assigned[len(rest) :]))
        return ((decoded(name), offset) for offset, name in sorted(typed))

    @cached_property
    def _classes(self) -> dict[int, Defined]:
        """With the interfaces, by the offset of the body."""
        classes = {}
        for found in matches_of(CLASSES, self.code):
            if self.code.startswith(b"{", body := self._extents.of_type(found.end(), (b"{",))):
                classes[body] = Defined(Span(found.start(), self.brackets.end_of(body)), Span(*found.span(1)), True)
        return classes

    def _is_a_class_body(self, opening: int) -> bool:
        return opening in self._classes and self.code.startswith(b"class", self._classes[opening].span.start)

    @cached_property
    def _functions(self) -> dict[int, Defined | None]:
        """By the offset of the name. A signature that has no body is None."""
        found = (*self._declared(), *self._members(), *self._variables())
        return {name.start: Defined(Span(start, end), name) if end else None for name, start, end in found}

    def _declared(self) -> Iterator[Function]:
        for found in DECLARED.finditer(self.code):
            before = self._before(found.start())
            start = found.start() - len(b"async ") * before.endswith(b"async")
            # Where it is a value, it goes by the name of what holds it.
            is_a_value = before.removesuffix(b"async").rstrip().endswith((b"=", b"(", b",", b":"))
            yield Span(*found.span(1)), start, None if is_a_value else self._extents.of_method(found.end() - 1)

    def _members(self) -> Iterator[Function]:
        """Methods, and the fields and keys whose value is a function."""
        code, extents = self.code, self._extents
        for found in MEMBER.finditer(code):
            start, is_method, is_key = found.start(1), found[3], found[0].endswith(b":")
            opening = self.brackets.around(start)
            if self._is_a_class_body(opening):
                may_define = not is_key
            else:
                may_define = found[2] not in STATEMENTS if is_method else is_key and opening not in self._classes
            if not may_define or code[opening] != ord("{") or self._before(start).endswith(BEFORE_AN_OPERAND):
                continue
            if is_method and AFTER_PARAMETERS.match(code, self.brackets.end_of(found.end() - 1)):
                yield Span(*found.span(2)), start, extents.of_method(found.end() - 1)
            elif not is_method and (end := extents.of_function(found.end(), may_be_a_type=is_key)):
                yield Span(*found.span(2)), start, end

    def _variables(self) -> Iterator[Function]:
        code, extents = self.code, self._extents
        for found in matches_of(VARIABLES, code):
            sign = found.end() if code[found.end()] == ord("=") else extents.of_type(found.end(), (b"=", b",", b"\n"))
            if code.startswith(b"=", sign) and (end := extents.of_function(sign + 1) or self._end_of_wrapped(sign + 1)):
                yield Span(*found.span(1)), found.start(1), end

    def _end_of_wrapped(self, start: int) -> int | None:
        """Of a call whose first argument is a function, as in `const send = useCallback(() => ...)`."""
        code = self.code
        if code.startswith(b" await ", start):
            return None
        last = len(self._before(end := self._extents.of_statement(start))) + max(end - NEARBY, 0) - 1
        is_a_call = code[last] == ord(")") and (opening := self.brackets.around(last)) > start + 1
        return last + 1 if is_a_call and self._extents.of_function(opening + 1) else None

    def _is_defined_at(self, start: int) -> bool:
        return start in self._functions

    def _is_handed_on(self, start: int, end: int) -> bool:
        code, opening = self.code, self.brackets.around(start)
        if code.startswith(b".bind", end):
            return code.endswith(b".", 0, start)
        bracket = code[opening : opening + 1]
        if bracket == b"(":
            return self._before_the_chain(start).endswith((b"(", b",", b")", b"]")) and (
                self._is_after_a_value(opening) or code.endswith((b">", b"?.", b"super"), 0, opening)
            )
        before = self._before(start)
        if not bracket or not before.endswith((b"{", b",", b":") if bracket == b"{" else (b"[", b",")):
            return False
        if opening in self._classes or BINDING.match(code, self.brackets.end_of(opening)):
            return False
        if bracket == b"[":
            return not self._is_after_a_value(opening)
        is_an_attribute = code.endswith(b"=", 0, opening) and before.endswith(b"{")  # of a tag
        return not is_an_attribute and self._before(opening).endswith(BEFORE_AN_OBJECT)

    def _loops(self) -> Iterator[Span]:
        """Those that go through a collection are left out."""
        code, end_of, tails = self.code, self.brackets.end_of, set()
        for found in DO.finditer(code):
            if tail := WHILE.search(code, end := end_of(found.end() - 1), end + NEARBY):
                tails.add(tail.start())
                yield Span(found.start(), end_of(tail.end() - 1))
        counting = (found for found in FOR.finditer(code) if COUNTING.match(code, found.end(), found.end() + NEARBY))
        for found in (*WHILE.finditer(code), *counting):
            if found.start() not in tails:
                yield Span(found.start(), self._extents.of_statement(end_of(found.end() - 1)))

    def _texts(self) -> Iterator[Span]:
        return iter(self._templates)
