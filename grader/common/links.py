"""Addresses of lines on a repository's host."""

from urllib.parse import quote


def line_url(web_url: str | None, path: str, line: int) -> str | None:
    if not web_url or not web_url.startswith("https://"):
        return None
    # A host renders a notebook or Markdown unless it is asked for the source, which has the lines.
    plain = "?plain=1" if path.endswith((".ipynb", ".md")) else ""
    return f"{quote(web_url.rstrip('/'), safe=':/%')}/{quote(path, errors='surrogateescape')}{plain}#L{line}"
