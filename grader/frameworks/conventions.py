"""What frameworks and libraries have in common in how they name things. conventions.yaml describes each field."""

import re
from functools import cache
from pathlib import Path

from grader.datafiles import Patterns, PatternsInAnyCase, Strict, load_yaml


class Results(Strict):
    """What a framework's run gives back."""

    step_keys: Patterns
    answer_keys: tuple[str, ...]
    from_the_end: frozenset[str]
    call_keys: tuple[str, ...]
    bookkeeping_keys: Patterns
    printing_methods: tuple[str, ...]
    refusals: tuple[str, ...]


class Runs(Strict):
    """How frameworks are built, started and extended."""

    building_methods: Patterns
    telling_methods: Patterns
    starters: Patterns
    extended_classes: tuple[str, ...]
    bound_methods: tuple[str, ...]
    exported_names: tuple[str, ...]
    plumbing_parameters: Patterns
    shared_arguments: tuple[str, ...]
    hook_methods: Patterns
    answer_hooks: PatternsInAnyCase
    end_hooks: dict[str, str | None]
    handler_bases: Patterns
    not_hooks: tuple[str, ...]
    hook_wrappers: Patterns
    retrievers: Patterns


class Graphs(Strict):
    """How the nodes of a graph, and the steps of a flow, say what comes next."""

    first_steps: frozenset[str]
    routers: frozenset[str]
    sent_events: Patterns
    commands: tuple[str, ...]
    hand_outs: tuple[str, ...]
    ends: tuple[str, ...]


class Tools(Strict):
    """How tools are declared and called."""

    body_methods: tuple[str, ...]
    method_marks: Patterns
    invoking_methods: Patterns
    not_bodies: tuple[str, ...]
    declarations: Patterns
    hosted_keys: frozenset[str]
    schema_keys: frozenset[str]
    slots: dict[str, re.Pattern[str]]
    name_keys: tuple[str, ...]
    server_classes: PatternsInAnyCase
    acting_methods: PatternsInAnyCase


class Services(Strict):
    """Clients of outside services."""

    sending: PatternsInAnyCase
    paying: PatternsInAnyCase
    searching_keys: frozenset[str]
    speaking: PatternsInAnyCase
    messengers: frozenset[str]
    scripting_methods: frozenset[str]
    saving_methods: frozenset[str]
    searching: PatternsInAnyCase
    executing_routes: Patterns
    clients: Patterns
    own_data: PatternsInAnyCase
    statement_builders: Patterns
    not_requests: tuple[str, ...]
    encodings: Patterns
    agent_hosts: tuple[str, ...]
    web_handlers: Patterns


class UnlistedCalls(Strict):
    """The words in libraries' names that tell what a call may do."""

    running_code: frozenset[str]
    likely_runners: Patterns
    writing_files: frozenset[str]
    reaching_out: frozenset[str]
    staying_local: frozenset[str]
    hosting_packages: tuple[str, ...]


class HandingOn(Strict):
    """Texts that suggest that a model's answer reaches a call to which it wasn't followed."""

    routes: Patterns
    stores: Patterns
    buttons: Patterns
    asking_for_code: PatternsInAnyCase
    asking_for_queries: Patterns
    asking_for_pages: PatternsInAnyCase
    previews: PatternsInAnyCase
    scriptless_frames: PatternsInAnyCase
    statements: Patterns


class Questions(Strict):
    """Libraries that ask a person."""

    yes_or_no: PatternsInAnyCase
    suggestions: tuple[str, ...]


class Commands(Strict):
    """Command lines that the program runs."""

    interpreters: Patterns
    launchers: Patterns
    remote_shells: Patterns
    inline_code: Patterns
    sandboxes: dict[re.Pattern[str], re.Pattern[str]]
    host_powers: Patterns


class Conventions(Strict):
    results: Results
    runs: Runs
    graphs: Graphs
    tools: Tools
    services: Services
    unlisted_calls: UnlistedCalls
    handing_on: HandingOn
    questions: Questions
    commands: Commands


@cache
def load_conventions() -> Conventions:
    return load_yaml(Path(__file__).with_name("conventions.yaml"), Conventions)
