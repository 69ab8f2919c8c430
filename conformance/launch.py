"""Runs app.py unchanged, in the framework's environment, where it can reach only the scripted model and person."""

import builtins
import runpy
import sys
from pathlib import Path
from urllib.request import urlopen

HOST, PORT = "127.0.0.1", int(sys.argv[1])
LOOKUPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
SENDS = ("socket.connect", "socket.sendto", "socket.sendmsg")


def ask_the_person(prompt: object = "") -> str:
    with urlopen(f"http://{HOST}:{PORT}/person", data=str(prompt).encode()) as answer:
        return str(answer.read(), "utf-8")


def reach_only_the_model(event: str, arguments: tuple[object, ...]) -> None:
    if event in LOOKUPS and arguments[0] not in (HOST, HOST.encode()):
        raise OSError(f"a conformance run doesn't contact {arguments[0]!r}")
    if event in SENDS and arguments[1] not in ((HOST, PORT), None):  # None: the socket is connected already
        raise OSError(f"a conformance run doesn't contact {arguments[1]!r}")


if __name__ == "__main__":
    builtins.input = ask_the_person
    sys.addaudithook(reach_only_the_model)
    sys.path[0], sys.argv = str(Path.cwd()), ["app.py"]
    runpy.run_path("app.py", run_name="__main__")
