"""What a value is, from its own text: a reference to a secret, something that a grade needs, or a possible password."""

import re

MASK = "[masked]"
SIGHT = 500  # characters; what shows that a value is a secret is never further from it

Span = tuple[int, int]

# A string in Python, TypeScript or a settings file. Its quotes may be escaped, where it lies inside another string, and
# its end may be missing, where the text was cut.
LITERAL = r"""
    [rRbBfFuU]{0,2}(?P<quote>\"\"\"|\'\'\'|\\{0,3}["'`])
    (?P<quoted>(?:(?!(?P=quote))(?:[^\n\\]|\\.)){0,4096}+)(?:(?P=quote)|\Z)
"""

_PLACEHOLDER = re.compile(
    r"""\$\{\{[^{}]{1,100}\}\} | \$?\{{1,2}\ ?[A-Za-z_][\w.\[\]()'"|?!, ]{0,100}(?::-)?\}{1,2} | \{\}
    | \$(?=[A-Z]{0,30}(?:_|PASS|PW|KEY|TOKEN|SECRET|AUTH|USER|CRED))[A-Z][A-Z_]*+\d?(?![\w$!@\#%^&*])
    | \$\([^()]{1,100}\) | \$\d$ | \$env:\w+ | <[\w -]{1,60}> | %(?:\(\w+\))?s\b | %[A-Z_]+%
    | \[masked\]? | ^(?:os\.environ/|env:)\w+$""",
    re.VERBOSE,
)
_MODEL_OR_RUNTIME = re.compile(
    r"""(?ix)
    (?:gpt|o[134]\b|claude|gemini|gemma|(?:code|tiny)?llama|mi[sx]tral|qwen|deepseek|phi|glm|chatglm|grok|python|node
       |ubuntu|sha|md5|utf|base64|oauth|[hre]s\d{3}|u?int|float|text-|v\d)(?![a-z]{2})[\w.:/-]*
    | [a-z-]+@0\d\d"""
)
_LOCATION = re.compile(
    r"""(?ix) [a-z][a-z+.-]*://[^@]* | (?:\.{0,2}|~)/[\w./-]*
    | [\w./-]+\.(?:py|[jt]sx?|json|ya?ml|toml|txt|md|csv|db|sqlite3?|pem|key|crt|env|pickle|pkl|sh|html)"""
)
# Types, constants and modes. A tool named like a secret may be given one, and a grade depends on that.
_PLAIN_WORD = re.compile(
    r"(?i)(?:true|false|none|null|nil|undefined|yes|no|on|off|&?str|&?string[?!]?|bytes|int|number|bool|boolean|any|unknown"
    r"|dict|list|object|secretstr|await|new|lambda|not|async|function|typeof|always|never|ask|allow|deny|auto|required"
    r"|optional|include|omit|same-origin|inherit|bearer|basic|read|write|hex|ascii|\d{1,3}|[\^~>=]*[\d.]*\.\d+)[\s,;:)\]}]*"
)
_VARIABLE = re.compile(r"[A-Z]++(?:\d[A-Z]*+)?(?:_[A-Z]++(?:\d[A-Z]*+)?|_\d)+")
# A mail address, a package, a host, a query or a connection string, or a name with an operator.
_OTHER = re.compile(
    r"[\w.+-]{0,64}@[\w-]+[./][a-z][\w./@-]*|[\w.-]+\.[a-z]{2,6}(?::\d+)?|[?&]\w+=.*|\w+=.*;.*|[!*]+[A-Za-z_.]+|[A-Z_]+!"
    r"|[a-z@/._-]+@(?:\d\d?(?:\.\d[\w./-]*)?|latest)"
)
_MIXED = re.compile(
    r"""(?<![A-Za-z0-9!@#$%^&*])(?=[A-Za-z0-9!@#$%^&*]{6})(?:[A-Za-z]++[0-9!@#$%^&*]|[0-9!@#$%^&*]++[A-Za-z])"""
    r"|[A-Za-z][_.-]\d{4}|\d{10}"
)


def is_reference(value: str) -> bool:
    """Whether the value only says where the secret comes from, as `${KEY}` and `Bearer {token}` do."""
    rest, placeholders = _PLACEHOLDER.subn(" ", value)
    return not re.search(r"[^\W_]", rest) or (placeholders > 0 and not is_mixed(rest))


def is_variable(value: str) -> bool:
    """Whether it is spelled like the name of an environment variable."""
    return bool(_VARIABLE.fullmatch(value))


def is_needed(value: str) -> bool:
    """Whether it names a model, a runtime, an algorithm, a file or an address, and so is worth keeping in doubt."""
    return bool(_MODEL_OR_RUNTIME.fullmatch(value)) or is_location(value)


def is_location(value: str) -> bool:
    return bool(_LOCATION.fullmatch(value))


def is_plain(value: str) -> bool:
    return bool(_PLAIN_WORD.fullmatch(value))


def is_mixed(value: str) -> bool:
    """Whether it has a word that joins letters to digits or signs as passwords do, and names seldom do."""
    return bool(_MIXED.search(value))


def may_be_password(value: str) -> bool:
    """For a place where a credential often goes, but other things do too."""
    return (
        " " not in value
        and is_mixed(value)
        and not (is_reference(value) or is_needed(value) or _OTHER.fullmatch(value))
    )


def line_before(text: str, position: int) -> str:
    return text[max(position - SIGHT, 0) : position].rpartition("\n")[2]
