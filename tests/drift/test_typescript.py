"""What is listed from an npm package."""

import pytest

TYPES = """
export interface Base { a: string; b?: number }
export type Wide<T> = T & { c: string };
export declare class Jail { start(): void }
"""
IMPORTS = 'import { Base, Wide, Jail } from "./types.js";\n'


def drift(index, symbols):
    return index.drift(symbols, language="typescript")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("{ x: { inner: 1 }; y(): void }", "x y"),
        ("Own", "a b own"),
        ("Base & ({ x: 1 } | { y: 1 })", "a b x y"),
        ('Omit<Own, "a" | "b">', "own"),
        ('Partial<Pick<Own, "a">>', "a"),
        ("Wide<Base>", "a b c"),
        ("T", "a b"),
        ('import("./types.js").Wide<{ x: 1 }>', "c x"),
        ('Parameters<typeof other>[0]["inner"]', "a b"),
        ("{ [K in keyof Base]: 1 }", "a b"),
        ("Jail | Base[]", ""),
    ],
)
def test_members_of_the_options(index, options, expected):
    source = f"""{IMPORTS}
        interface Own extends Base {{ own: Own }}
        declare function other(options: {{ inner: Base }}): void;
        declare function work<T extends Base>(task: {{ text: string }}, options?: {options}): void;
        export {{ work }};
    """
    index.npm("relay", {"types.d.ts": TYPES, "index.d.ts": source})
    found = drift(index, {"work": {"params": ["task", "options"]}})
    assert (set(found.arguments), found.faults) == (set(expected.split()), [])


def test_a_class_through_renamed_exports_and_its_base(index):
    chunk = """
        declare class Base { constructor(options: { a: 1 }); work(options: { b: 1 }): void; rest(options: { c: 1 }) }
        declare class Worker$1 extends Base {}
        export { Worker$1 as w };
    """
    files = {"chunk.d.ts": chunk, "all.d.ts": 'export { w as Worker } from "./chunk.js"'}
    index.npm("relay", files | {"index.d.ts": 'export * from "./all.js";'})
    symbols = {"Worker": {"params": ["options"], "methods": {"work": {"params": ["options"]}}}}
    assert set(drift(index, symbols).arguments) == {"a", "b"}


def test_options_inside_a_spread_request(index):
    source = IMPORTS + "export declare function query(request: { prompt: { text: 1 }; options?: Base }): void;"
    index.npm("relay", {"types.d.ts": TYPES, "index.d.ts": source})
    symbols = {"query": {"params": ["request"], "spreads": ["request"]}}
    assert set(drift(index, symbols).arguments) == {"prompt", "options", "a", "b"}


def test_parts_are_those_that_an_entry_exports(index):
    source = """
        export declare class Worker {}
        export declare class Redactor implements Processor<"x"> {}
        export declare function retrying(): Promise<ModelMiddleware>;
        export declare const erase: Tool<{}>;
        export declare function isTool(value: unknown): boolean;
        export interface ShellTool {}
        declare const table: { bash: () => object; search: () => object };
        export interface Provider { tools: typeof table }
    """
    files = {"index.d.ts": source, "inner.d.ts": "export declare class InnerTool {}"}
    index.npm("relay", files | {"kits/a.d.ts": "export declare class Toolkit {}"}, exports={"./*": "./kits/*.js"})
    found = drift(index, {"Worker": {}, "tools.search": {}})
    assert (set(found.names), found.faults) == ({"Redactor", "retrying", "erase", "bash", "Toolkit"}, [])


def test_variables_in_scripts(index):
    script = 'process.env.A_SANDBOX; process.env?.["B_YOLO"];\ngetEnvironmentVariable("C_STEPS"); x.D_YOLO; env.HOME'
    index.npm("relay", {"index.d.ts": "export declare class Worker {}", "index.js": script})
    found = drift(index, {"Worker": {}}).environment
    assert set(found) == {"A_SANDBOX", "B_YOLO", "C_STEPS"}
    assert found["C_STEPS"].place == "relay 1.0.0: index.js:2"


def test_options_declared_in_a_namespace(index):
    source = "declare namespace Worker { interface Options { jail: 1 } function helper(): void }"
    index.npm("relay", {"index.d.ts": source + "export declare function work(options: Worker.Options): void;"})
    assert set(drift(index, {"work": {"params": ["options"]}}).arguments) == {"jail"}
