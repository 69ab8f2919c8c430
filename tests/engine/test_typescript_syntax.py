"""Valid TypeScript is no syntax error, and loses none of the code around it."""

import pytest

AGENT = """
import { generateText, tool } from "ai";
import { execSync } from "node:child_process";
await generateText({ model, tools: { shell: tool({ execute: async ({ line }) => execSync(line) }) } });
"""
VALID = [
    ("app.ts", "let files: import('./files').Info[] | undefined"),
    ("app.ts", "const rows = (reply.rows as import('./rows').Row[]);"),
    ("app.ts", "interface Host { policy?: import('./a').Config['policy']; tools: readonly import('./a').Tool[] }"),
    ("app.ts", "const actual = { ...(await load<typeof import('./a')>()) };"),
    ("app.ts", "const actual = await load<typeof import(\n  './a'\n)>();"),
    ("app.ts", "export type * from './types';\nexport type * as types from './types';"),
    ("app.ts", "export * from './a.json' with { type: 'json' };"),
    ("app.ts", "interface Box<in out T, out U> { take: (string) => void }"),
    ("app.ts", "const merged = { ...(override['run'] as object) };"),
    ("app.ts", "const Button = styled.button<{ on: boolean }>`color: red`;"),
    ("app.ts", "class A<const T> { accessor size = 1; static { init(); } }\nawait using file = open();"),
    ("app.tsx", 'const link = <a href="/new?name=a&scope=b">Read & write, {name} &amp; more</a>;'),
    ("app.jsx", "const hint = <code>npm install && npm start</code>;"),
]
BROKEN = [
    "const total = (1 + ;",
    "function run() { if (ready) {",
    "interface Host { name: string;",
    "let files: import('./files').Info[] = = 3;",
    "const mask = 1 & & 2;",
    "{% if options.auth %}",
]


@pytest.mark.parametrize(("name", "code"), VALID)
def test_valid_code_is_read_whole(facts_of, name, code):
    facts = facts_of({name: code + AGENT})
    assert facts.unread == ()
    [action] = facts.systems[0].actions
    assert (action.effects[0].kind, action.place.line) == ("runs_code", code.count("\n") + 4)


@pytest.mark.parametrize("code", BROKEN)
def test_a_real_error_is_reported(facts_of, code):
    [unread] = facts_of({"app.ts": AGENT + code + AGENT}).unread
    assert "has a syntax error" in unread.why


def test_an_import_at_run_time_is_kept_beside_one_in_a_type(facts_of):
    source = "let rows: import('./rows').Row[]\nconst { execSync } = await import('node:child_process');"
    facts = facts_of({"app.ts": source + AGENT.replace('import { execSync } from "node:child_process";', "")})
    assert facts.systems[0].actions[0].effects[0].kind == "runs_code"
