"""Passwords in command lines, whether written as one string or as a list of arguments."""

import re
from collections.abc import Iterator

from grader.masking.values import LITERAL, SIGHT, Span, is_reference, line_before, may_be_password

# A word of a command: in quotes, or up to a space or the end of the string that holds the command.
_WORD = rf"""(?:{LITERAL}|(?P<bare>(?:[^\s"'`\\]|\\[^\s"'`n]){{1,200}}+))"""
_GAP = r"""(?:\\?["'`],\s{0,80}|(?:[ \t]|\\\n){1,80}|\n[ \t]{0,40}-\ |=)"""
_OPTION = re.compile(
    rf"""-(?<![^\s"'`]-)(?P<option>-(?:proxy-)?user\b|-auth\b|[A-Za-z]{{0,3}}u(?=[ "'])|[A-Za-z])
    (?=(?P<gap>{_GAP})?(?P<user>[\w.@-]{{1,100}}:(?=\\?["'][^\s,)]))?{_WORD})""",
    re.VERBOSE,
)
# Options whose name doesn't say that they take a password, by the program or subcommand that has them.
_PASSWORD_OPTIONS = {
    "p": r"mysql\w*|mariadb[\w-]*|sshpass|mongo\w*|login|7z[ar]?|(?:un)?rar|twine|cqlsh|cypher-shell|ncftp\w*",
    "P": r"sqlcmd|[oi]sql|bcp|(?:un)?zip|mosquitto_\w+|ipmitool|ssh-keygen",
    "N": r"ssh-keygen",
    "a": r"(?:redis|valkey|keydb)-\w+",
    "w": r"ldap\w+|add-(?:generic|internet)-password",
    "k": r"openssl",
    "b": r"curl",
}
_USER_OPTION = re.compile(r"""[\s"']-(?:[uU]|-user(?:name)?)\b""")
_SIGNS_IN = re.compile(r"""[\s"']-(?:[uU]|-user(?:name)?)[\s"',=]+[\w@\\-]++(?![.:/])""")
_PORTS_OR_PATH = re.compile(r"[\d.:]+:\d+(?:/\w+)?$|\d{1,5}$|[.~]?/|-")
_COMMAND_START = re.compile(r"[|;]|&&|(?<![,\\\[])\n(?![ \t]*- )")
_SEPARATOR = r"""(?:["'],\s{0,40}|[ \t]+)"""
_ANY_WORD = r"""["']?[^\s"']{1,100}+(?:["'](?!,))?"""
# Programs that take a password by its position, or from their input.
_BY_POSITION = [
    re.compile(start + _WORD + end, re.VERBOSE)
    for start, end in (
        (
            r"echo\ (?:-[ne]+\ )?",
            r"(?=\ ?\|[^|\n]{0,200}?(?:sudo\ [^|\n]{0,40}?-(?:k?S|-stdin)|pass|login|kinit|\bsu\b))",
        ),
        (r"printf\ (?:[\"']%s\\{0,2}n?[\"']\ )?", r"(?=\ ?\|[^|\n]{0,200}?(?:sudo\ -k?S|pass|login|kinit))"),
        (
            r"sudo[\"', ]{1,4}-k?S[^<]{0,200}?(?:<<<\ ?|input\ ?[=:]\ ?(?=b?[\"'])|(?:communicate|write)\((?=b?[\"']))",
            "",
        ),
        (r"-stdin[^<]{0,200}?(?:<<<\ ?|input\ ?[=:]\ ?(?=b?[\"']))", ""),
        (rf"htpasswd{_SEPARATOR}[\"']?-\w{{0,4}}b\w{{0,4}}{_SEPARATOR}(?:{_ANY_WORD}{_SEPARATOR}){{1,2}}(?![|>&])", ""),
        (rf"(?:add_user|change_password){_SEPARATOR}(?<=\ )(?![=(]){_ANY_WORD}\ ", ""),
        (rf"mysqladmin[^\n]{{1,100}}?\bpassword{_SEPARATOR}", ""),
        (r"net\ use\ [^\n]{1,200}?/user:\S{1,100}\ (?!/)", ""),
        (r"net\ user\ \S{1,100}\ (?!/)", ""),
        (r"/(?<=\ /)(?i:p|pw|pass|password):", ""),
        (r"ConvertTo-SecureString\ (?:-String\ )?", ""),
        (r"IDENTIFIED\ (?:WITH\ \w{1,40}\ )?BY\ ", ""),
        (r"identified\ (?:with\ \w{1,40}\ )?by\ (?=\\?[\"'])", ""),
    )
] + [re.compile(r"""sqlplus[^\n/]{1,100}/(?P<bare>[^\s@"']{1,200})""")]


def in_commands(text: str) -> Iterator[Span]:
    for found in _OPTION.finditer(text):
        if span := _after_option(text, found):
            yield span
    for pattern in _BY_POSITION:
        for found in pattern.finditer(text):
            if not is_reference(text[slice(*_word(found))].removesuffix("\\n")):
                yield _word(found)


def _word(found: re.Match[str]) -> Span:
    return found.span("bare" if found["bare"] else "quoted")


def _after_option(text: str, found: re.Match[str]) -> Span | None:
    option, (start, end) = found["option"], _word(found)
    value = text[start:end]
    if found["user"]:  # -u me:'password'
        return (start, end) if option.endswith(("u", "user")) else None
    if option.endswith(("u", "U", "user", "auth")) or (option == "a" and ":" in value):
        pair = re.fullmatch(r"[^:%,/ ]*[:%,](?!//)(.+)", value)
        is_owner = re.fullmatch(r"\d+:\d+|(\w+):\1|\$.*", value) and "curl" not in line_before(text, start)
        return (start + pair.start(1), end) if pair and not is_owner and not is_reference(pair[1]) else None
    if (
        is_reference(value)
        or value.startswith(("-", ","))
        or not (option in _PASSWORD_OPTIONS or may_be_password(value))
    ):
        return None
    command = _COMMAND_START.split(text[max(found.start() - SIGHT // 2, 0) : found.start()])[-1]
    if option not in _PASSWORD_OPTIONS:
        return (start, end) if found["gap"] and _SIGNS_IN.search(command) and "docker" not in command else None
    program = re.search(rf"""(?<![\w-])(?:{_PASSWORD_OPTIONS[option]})(?=[\s"']|\.exe)(?s:(.*))""", command)
    # In `sshpass -p X ssh -p 22` only the first is a password. MySQL asks for one if a space follows the option.
    if program and not re.search(rf"""[\s"']-{option}""", program[1]) and not re.fullmatch(r"[\d.]+:[\d:]+", value):
        is_database = program[0].startswith(("mysql", "mariadb")) and found["gap"] and not may_be_password(value)
        return None if is_database else (start, end)
    if option in "pP" and " " not in value and not _PORTS_OR_PATH.match(value) and "mkdir" not in command:
        return (start, end) if may_be_password(value) or (found["gap"] and _USER_OPTION.search(command)) else None
    return None
