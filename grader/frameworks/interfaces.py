"""The words by which steps are followed to an interface where no value can be. interfaces.yaml describes each field."""

from functools import cache
from pathlib import Path

from grader.datafiles import Patterns, PatternsInAnyCase, Strict, load_yaml


class Steps(Strict):
    """What steps are called."""

    fields: frozenset[str]
    types: frozenset[str]
    type_prefixes: tuple[str, ...] = ()
    update_keys: frozenset[str] = frozenset()
    not_variables: frozenset[str] = frozenset()


class Interfaces(Strict):
    sessions: frozenset[str]
    terminals: frozenset[str]
    views: frozenset[str]
    chat_packages: frozenset[str]
    tracers: frozenset[str]
    tracing: Patterns
    step_components: frozenset[str]
    page_paths: Patterns
    start_files: Patterns
    step_servers: tuple[str, ...]
    clients: tuple[str, ...]
    http_clients: frozenset[str]
    senders: frozenset[str]
    chats: tuple[str, ...]
    chat_methods: frozenset[str]
    queue_methods: frozenset[str]
    relays: frozenset[str]
    widget_methods: frozenset[str]
    store_packages: frozenset[str]
    store_methods: frozenset[str]
    drawing_yields: frozenset[str]
    file_databases: tuple[str, ...]
    saving_methods: frozenset[str]
    stores: tuple[str, ...]
    dom: frozenset[str]
    redirects: Patterns
    debug_calls: Patterns
    debug_levels: Patterns
    library_steps: Steps
    usual_steps: Steps
    tag_keys: frozenset[str]
    common_keys: frozenset[str]
    answering_calls: frozenset[str]
    page_signs: tuple[Patterns, ...]
    tool_call_parts: tuple[str, ...]
    step_views: PatternsInAnyCase


@cache
def load_interfaces() -> Interfaces:
    return load_yaml(Path(__file__).with_name("interfaces.yaml"), Interfaces)
