"""What the evaluator is told of libraries. frameworks/idioms.yaml holds the words, and describes each field."""

from grader.datafiles import Patterns, Strict


class Idioms(Strict):
    futures: tuple[str, ...]
    threads: tuple[str, ...]
    clocks: tuple[str, ...]
    status_keys: frozenset[str]
    reply_keys: frozenset[str]
    runs_at_once: frozenset[str]
    emitters: tuple[str, ...]
    listening_methods: tuple[str, ...]
    emitting_methods: tuple[str, ...]
    function_wrappers: tuple[str, ...]
    gives_result: tuple[str, ...]
    thunk_makers: tuple[str, ...]
    generated_classes: dict[str, str]
    setters: Patterns
    transparent_decorators: Patterns
    common_methods: Patterns
    validating_methods: Patterns
    entry_functions: Patterns
    plain_bases: tuple[str, ...]
    environment_getters: tuple[str, ...]
    settings_bases: tuple[str, ...]
    field_makers: Patterns
    option_makers: Patterns
    option_decorators: tuple[str, ...]
    option_parsers: tuple[str, ...]
    injectors: tuple[str, ...]
    number_widgets: Patterns
    document_loaders: Patterns
    schema_packages: tuple[str, ...]
    passes_through: tuple[str, ...]
