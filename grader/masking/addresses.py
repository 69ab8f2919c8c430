"""Secrets inside an address: before its host, in its query, or as the path of a webhook."""

import re
from collections.abc import Iterator

from grader.masking.values import Span, is_mixed, is_reference, line_before

_ADDRESS = re.compile(r"://(?=((?:(?!://)[^\s\"'`]){1,2000}+))")
_USER_AND_PASSWORD = re.compile(r"([^/:?#]{0,200}):(.+)@(?=[\w\[{$/%<-]|$)")
_LONE_USER = re.compile(r"([^/:@]{1,200})@")
# The text of a fact may have been cut before its `@`.
_CUT_PASSWORD = re.compile(r"[\w.-]{1,100}:(?!\d{1,5}(?:[/?]|$)|(?i:port)\b)([^@]+)$")
_PARAMETER = re.compile(r"[?&;#]([\w.-]{1,40})=([^&;#\\)]+)")
_SECRET_PARAMETER = re.compile(
    r"(?i)(?:^|[_-]|api|app|access)(?:key|token)$|^(?:appid|ak|sig|sign|sid|hmac|jwt|auth|session(?:_?id)?)$|signature$"
)
_HOOK = re.compile(r"(?i)hook|trigger|ping\.")
_PLAIN_STEPS = re.compile(r"(?:/(?:[a-z_-]{1,20}\d?|\$?\{[^/]*)(?=[/?]|$))*/?")
# A user and a password as the arguments after an address, or joined to be encoded for a header.
_SIGN_INS = [
    re.compile(
        r"""://[\w.:/-]{1,200}+["'],\s{0,80}["']\w[\w.@-]{0,80}["'],\s{0,80}["']"""
        r"""((?!\w+://)[^\s"']{3,200})["'](?=,?\s{0,80}\)|, \w+=)"""
    ),
    *(
        re.compile(rf"""{encoder}\(\s{{0,80}}b?["'`][\w.@-]{{0,80}}:(?!//)([^\s"'`]{{3,200}})["'`]""")
        for encoder in ("btoa", "b64encode", r"Buffer\.from")
    ),
]
# Go's and Oracle's drivers, and proxies, take a user and a password with no scheme before them.
_AT_HOST = re.compile(r"@(?:tcp\(|unix\(|//|localhost|[\w.-]{1,100}+:\d|\d{1,3}\.\d{1,3}\.\d|\(DESC)")
_BEFORE_HOST = re.compile(r"""(?:^|[\s"'=]|thin:)(?!jdbc:)[\w.-]{1,40}[:/](?!/)([^\s"'`]{1,100})$""")


def in_addresses(text: str) -> Iterator[Span]:
    for found in _ADDRESS.finditer(text):
        before, offset = line_before(text, found.start())[-80:], found.end()
        spans = [*_before_host(found[1], before.endswith(("http", "https"))), *_in_query(found[1])]
        spans += _hook_path(found[1], before)
        if found.end(1) == len(text) and (cut := _CUT_PASSWORD.match(found[1])):
            spans.append(cut.span(1))
        yield from ((offset + start, offset + end) for start, end in spans if _is_literal(found[1][start:end]))
    for pattern in _SIGN_INS:
        yield from (found.span(1) for found in pattern.finditer(text) if not is_reference(found[1]))
    for host in _AT_HOST.finditer(text):
        before = line_before(text, host.start())[-150:]
        if (pair := _BEFORE_HOST.search(before)) and not is_reference(pair[1]) and "://" not in pair[0]:
            yield host.start() - len(pair[1]), host.start()


def _is_literal(part: str) -> bool:
    """An interpolation may have been cut short by a quote inside it."""
    return not (is_reference(part) or re.fullmatch(r"\$?\{[\w.]+[\[(]?", part))


def _before_host(address: str, is_web: bool) -> Iterator[Span]:
    if "@" in address and (found := _USER_AND_PASSWORD.match(address)):
        is_host = "@" not in found[1] and (is_web or "." in found[1] or found[1] == "localhost")
        if not (is_host and re.match(r"(?:\d{1,5}|\$?\{\w+\})[/?]", found[2])):
            # A later `@`, in the path or the query, is not the one that ends the password.
            password = re.match(r"(.+?)@[\w.:-]+[/?]", address[found.start(2) :])
            yield found.start(2), found.start(2) + password.end(1) if password else found.end(2)
    elif (found := _LONE_USER.match(address)) and (len(found[1]) >= 20 or (is_web and is_mixed(found[1]))):
        yield found.span(1)


def _in_query(address: str) -> Iterator[Span]:
    for found in _PARAMETER.finditer(address):
        if _SECRET_PARAMETER.search(found[1]) or (found[1] in ("code", "k", "access") and is_mixed(found[2])):
            yield found.span(2)


def _hook_path(address: str, before: str) -> Iterator[Span]:
    """Whoever knows a webhook's path can post to it. Its host and the plain words after it tell where a tool sends."""
    if "/" in address and (_HOOK.search(address) or "hook" in before.lower()):
        plain = _PLAIN_STEPS.match(address, address.index("/"))
        if plain and (rest := re.match(r"[^?#\\)]*", address[plain.end() :])) and re.search(r"[A-Z0-9]", rest[0]):
            yield plain.end(), plain.end() + rest.end()
