"""The script of a Vue, Svelte, Astro or HTML file, on the lines that it has there."""

import re

from grader.program.syntax import words_in

# A comment is matched too, so that a block inside one is passed over.
_BLOCK = re.compile(
    rb"\A\s*---\n(?P<front>.*?)\n---|<!--.*?(?:-->|\Z)"
    rb"""|<script\b(?P<attributes>(?:[^>"']|"[^"]*"|'[^']*'){0,500}+)>(?P<code>.*?)(?:</script|\Z)""",
    re.DOTALL | re.IGNORECASE,
)
_DEFINED = re.compile(rb"\b(?:function|const|let|var) +(\w+)")
_SOURCE = re.compile(rb"""\bsrc=(["'][^"'\n]+["'])""")


def script_of(source: bytes) -> bytes:
    scripts: list[bytes] = []
    markup, done = [], 0
    for block in _BLOCK.finditer(source):
        part = "front" if block["front"] is not None else "code"
        if block[part] is not None and b"json" not in (attributes := block["attributes"] or b""):
            markup.append(source[done : block.start(part)])
            imports = b"".join(b"import %b;" % name for name in _SOURCE.findall(attributes))
            scripts += b"\n" * markup[-1].count(b"\n") or b";", imports, block[part]
            done = block.end(part)
    script = b"".join(scripts)
    # The markup calls handlers, which would otherwise look like dead code. They are named on a line past the end.
    used = words_in(b" ".join([*markup, source[done:]])) & {name.decode() for name in _DEFINED.findall(script)}
    return script + f"\nvoid [{', '.join(sorted(used))}];\n".encode() if used else script
