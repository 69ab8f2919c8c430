"""Tells from its name where a call puts what it is given."""

from functools import cache
from typing import Literal

from grader.extract.outputs.displays import is_store
from grader.extract.outputs.scripts import Script
from grader.extract.outputs.step_words import last_name
from grader.frameworks.interfaces import load_interfaces
from grader.frameworks.libraries import Use, load_libraries
from grader.program import syntax as s

# markup: put on a page. widget: given to a toolkit or a chat. sent: left for a client or another part of the program.
Outlet = Literal["markup", "widget", "log", "sent"]
OUTLETS: dict[Use | None, Outlet] = {
    "shows": "widget",
    "logs": "log",
    "writes_content": "log",
    "emits": "sent",
    "replies": "sent",
}


def known_outlet(target: s.Node, script: Script) -> Outlet | None:
    """Of a callee, or of a field that is assigned to, where a library defines it."""
    words, name = load_interfaces(), script.qualified(target)
    if last_name(target) in words.dom:
        return "markup"
    if any(part in name for part in words.chats):
        return "widget"
    use = load_libraries().use_of(name) or load_libraries().use_of(name.removeprefix("?."))
    if use == "draws" and script.packages & words.sessions:  # a box in an interactive terminal
        return "widget"
    return None if is_store(name) else OUTLETS.get(use)


def likely_outlet(callee: s.Node, script: Script) -> Outlet | None:
    """Of a method of an object that is not known."""
    words, name = load_interfaces(), last_name(callee)
    if name in words.widget_methods and script.packages & drawing_packages():
        return "widget"
    if name in words.store_methods and script.packages & words.store_packages:
        return "widget"
    return "sent" if name in words.senders or name in words.queue_methods else None


@cache
def drawing_packages() -> frozenset[str]:
    """The toolkits, and the packages of chats and of terminal sessions."""
    words = load_interfaces()
    return words.chat_packages.union(words.sessions, load_libraries().data.packages["shows"])
