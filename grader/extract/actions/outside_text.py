"""Which tools return text that strangers wrote, going by the libraries, addresses and names that they have."""

from grader.common.words import words_of
from grader.facts import Action, OutsideText, System
from grader.frameworks.exposure import load_exposure


def text_named(name: str) -> OutsideText | None:
    """Of a tool's name, a library's call or an address, such as `imaplib.IMAP4.fetch` or `/hooks/github`."""
    data, words = load_exposure(), set(words_of(name))
    words |= set(name.lower().replace("_", ".").split("."))  # GitHub is one word
    if not words.isdisjoint(data.sending_words):
        return None
    return next((text for text, source in data.texts.items() if not words.isdisjoint(source.words)), None)


def with_outside_text(system: System) -> System:
    """Fills in what the tools bring whose code was not seen to fetch it."""
    actions = (action.model_copy(update={"brings": _brought_by(action)}) for action in system.actions)
    return system.model_copy(update={"actions": tuple(actions)})


def _brought_by(action: Action) -> OutsideText | None:
    leaving = [e for e in action.effects if e.kind in ("network", "sends", "unknown") and e.reach != "confined"]
    if action.brings or not action.is_tool or not leaving:
        return action.brings
    # A framework's data says in its note what a built-in tool does, and a followed call's note names its library.
    names = (action.name, *(effect.note for effect in leaving if effect.kind == "network"))
    return next(filter(None, map(text_named, names)), None)
