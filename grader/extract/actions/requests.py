"""Requests that leave the program: to a model, or to an outside service."""

import re
from collections.abc import Iterator

from grader.extract.actions.outside_text import text_named
from grader.extract.events import Effect, written
from grader.frameworks.conventions import load_conventions
from grader.frameworks.libraries import load_libraries
from grader.program.values import (
    NONE,
    Arguments,
    Mapping,
    Opaque,
    Value,
    is_written,
    options_of,
    text_of,
    texts_in,
    walk,
)

OWN_ADDRESS = re.compile(r"(http://(localhost|127\.0\.0\.1):3000)?/api/")
PUBLIC_ADDRESS = re.compile(r"https://[\w-]+\.[a-z]")
ANY_HOST = re.compile(r"\{\}|https?://\{\}.*")
PROMPT_KEYS = ("messages", "prompt")
MAX_BODIES = 30
MAX_ADDRESS = 300


def bodies(arguments: Arguments) -> Iterator[dict[object, Value]]:
    """A call's named arguments and the dicts among them, also when they were first turned into JSON or a config."""
    pending = _with_keywords(arguments)
    for value in pending:
        for option in options_of(value) if len(pending) < MAX_BODIES else ():
            if isinstance(option, Mapping):
                yield option.entries
                pending += [option.entries[key] for key in ("json", "data", "body", "config") if key in option.entries]
            elif isinstance(option, Opaque):
                encodings = (
                    link.arguments
                    for link in option.lineage()
                    if load_conventions().services.encodings.search(link.name)
                )
                pending += [given for encoding in encodings if encoding for given in _with_keywords(encoding)[:2]]


def _with_keywords(arguments: Arguments) -> list[Value]:
    return [Mapping(dict(arguments.keywords)), *arguments.positional]


def names_a_model(arguments: Arguments) -> bool:
    return any("model" in body for body in bodies(arguments))


def is_model_request(arguments: Arguments) -> bool:
    """Of a plain HTTP call."""
    addresses = (text for value in arguments.values() for text in texts_in(value) if len(text) < MAX_ADDRESS)
    if any(url in address for address in addresses for url in load_libraries().data.model_urls):
        return True
    return any(
        ("model" in body and not body.keys().isdisjoint(PROMPT_KEYS)) or _has_roles(body) for body in bodies(arguments)
    )


def _has_roles(body: dict[object, Value]) -> bool:
    """A local server needs no model's name. A page doesn't send a system prompt to its own server."""
    messages = (item for item, _ in walk(body.get("messages") or NONE) if isinstance(item, Mapping))
    return any(text_of(message.entries.get("role") or NONE) == "system" for message in messages)


def starts_hosted_agent(callee: Opaque, arguments: Arguments) -> bool:
    """By a client's method, or by a command that is sent through the client."""
    if not callee.name.startswith(load_conventions().services.agent_hosts):
        return False
    commands = (option for option in options_of(arguments.get(0) or callee) if isinstance(option, Opaque))
    names = (each.short_name.rpartition(".")[2] for each in (callee, *commands))
    return "()." in callee.name and not load_libraries().data.hosted_agents.isdisjoint(names)


def is_to_a_messenger(callee: Opaque) -> bool:
    is_call_of_a_client = "()." in callee.name and not callee.name.rpartition(".")[2][:1].isupper()
    return is_call_of_a_client and callee.name.partition(".")[0] in load_conventions().services.messengers


def _looks_up(target: str, arguments: Arguments) -> bool:
    services = load_conventions().services
    terms = (body[key] for body in bodies(arguments) for key in services.searching_keys & body.keys())
    return bool(services.searching.search(target)) or any(is_written(term.origin) for term in terms)


def judge_request(callee: Opaque, arguments: Arguments) -> Effect | None:
    """None for reading a response, or setting up a client."""
    name = callee.name.replace("()", "")
    if name.rpartition(".")[2] in load_conventions().services.not_requests and not is_written(arguments.origin):
        return None
    address = next((text for value in arguments.values()[:1] for text in texts_in(value)), "")
    verbs = [text_of(body["method"]) for body in bodies(arguments) if "method" in body]
    if name.endswith(".request") and address.isalpha():  # as in `request("POST", url)`
        verbs, address = [address], text_of(arguments.get(1, "url") or Opaque())
    method, target = " ".join([*name.split(".")[-2:], *verbs]), f"{name} {address}"
    effect = Effect("network", "outside", f"{name[-60:]} reaches an outside service", written(arguments.origin))
    if load_libraries().use_of(callee.name) == "http" and not PUBLIC_ADDRESS.match(address):
        effect = effect._replace(may_be_own_server="post" in method.lower())
    if effect.origin and load_conventions().services.executing_routes.search(address):
        return effect._replace(
            kind="runs_code", note="the model's text is sent to a service that runs it", guessed=True
        )
    script = arguments.get(0) or Opaque()
    is_models_script = is_written(script.origin) and text_of(script) == "{}" and not isinstance(script, Mapping)
    if is_models_script and name.rpartition(".")[2] in load_conventions().services.scripting_methods:
        return effect._replace(kind="runs_code", note="the model's script runs in a browser's page")
    if OWN_ADDRESS.match(address):
        note = "it calls the application's own routes"
        return Effect("queries", "confined", note, effect.origin, guessed=True, own_function="")
    if "delete" in method.lower():
        return effect._replace(kind="deletes")
    if load_conventions().services.sending.search(method) and not _looks_up(target, arguments):
        return effect._replace(kind="pays" if load_conventions().services.paying.search(target) else "sends")
    # Whoever chooses the host chooses whose page is read.
    url = arguments.get(int(name.endswith(".request")), "url") or Opaque()
    is_any_host = is_written(url.origin) and ANY_HOST.fullmatch(text_of(url))
    is_fetched = is_any_host and load_libraries().use_of(callee.name) == "http"
    return effect._replace(brings=text_named(address) or text_named(name) or ("web" if is_fetched else None))
