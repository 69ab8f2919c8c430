"""Bytes to text, the way the file's own tools would read them."""

import io
import json
import tokenize
from contextlib import suppress


def decode(data: bytes) -> str:
    return _recode(data).decode()


def _recode(data: bytes, encoding: str | None = None) -> bytes:
    """From UTF-8, or what a byte-order mark says. Stray bytes become U+FFFD, and every line ends in LF."""
    encoding = encoding or json.detect_encoding(data)
    text = data.decode(encoding, "replace")
    recoded = data if encoding == "utf-8" and "\ufffd" not in text else text.encode(errors="replace")
    return recoded.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in recoded else recoded


def as_utf8(path: str, data: bytes) -> bytes:
    if path.endswith((".py", ".pyw")) and b"coding" in data[:1024]:
        # A coding line that Python would refuse is ignored.
        with suppress(SyntaxError, LookupError, UnicodeError):
            encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
            if "punycode" not in encoding.lower():  # takes quadratic time
                return _recode(data, encoding)
    return data if data.isascii() and b"\r" not in data else _recode(data)
