"""A tool in another package or behind an alias is followed. An outside package of a similar name is not."""

import json

import pytest

SHELL = 'import { execSync } from "node:child_process";\nexport const act = async ({ line }) => execSync(line);\n'
LOOP = """\
import { generateText, tool } from "ai";
export async function work(act) { return generateText({ model, tools: { act: tool({ execute: act }) } }); }
"""
NPM = {"package.json": {"workspaces": ["packages/*", "!packages/left-out"]}}
PNPM = {"pnpm-workspace.yaml": "packages:\n  - 'packages/*'\n"}
ALIASES = '{\n// aliases\n"compilerOptions": {"baseUrl": ".", /* all */ "paths": {"@kit/*": ["code/*"],},},\n}'


def kit(file="src/index.ts", folder="packages/kit", **manifest):
    return {f"{folder}/package.json": {"name": "@acme/kit", **manifest}, f"{folder}/{file}": SHELL}


def paths(**aliases):
    return {"compilerOptions": {"paths": aliases}}


def effects(facts_of, files):
    facts = facts_of({path: text if isinstance(text, str) else json.dumps(text) for path, text in files.items()})
    return {effect.kind for system in facts.systems for action in system.actions for effect in action.effects}


def agent_with_tool_from(imported):
    return {"packages/app/main.ts": f'import {{ act }} from "{imported}";\n{LOOP}await work(act);\n'}


@pytest.mark.parametrize(
    ("imported", "files"),
    [
        ("@acme/kit", NPM | kit()),
        ("@acme/kit", PNPM | kit("src/entry.ts", main="./dist/esm/entry.js")),
        ("@acme/kit", PNPM | kit("lib/main.js", main="lib/main.js")),
        ("@acme/kit", NPM | kit("src/api.ts", exports={"types": "./dist/api.d.ts", "import": "./dist/api.mjs"})),
        ("@acme/kit/sh", NPM | kit("src/tools/part.ts", exports={"./sh": {"import": "./dist/tools/part.js"}})),
        ("@acme/kit/tools/part", NPM | kit("src/all/part.ts", exports={"./tools/*": "./src/all/*.ts"})),
        ("@acme/kit", kit() | {"packages/app/package.json": {"dependencies": {"@acme/kit": "workspace:*"}}}),
        ("other", kit() | {"packages/app/package.json": {"dependencies": {"other": "file:../kit"}}}),
        ("../kit", kit("src/entry.ts", main="dist/entry.js")),
        ("#sh", {"package.json": {"imports": {"#sh": "./code/part.js"}}, "code/part.js": SHELL}),
        ("@kit/part", {"tsconfig.json": ALIASES, "code/part.ts": SHELL}),
        ("@kit/part.js", {"jsconfig.json": ALIASES, "code/part.js": SHELL}),
        ("code/part", {"tsconfig.json": ALIASES, "code/part.ts": SHELL}),
        ("kit", {"tsconfig.json": paths(kit=["missing", "code/part.ts"]), "code/part.ts": SHELL}),
        (
            "@kit/part",
            {"base.json": ALIASES, "packages/app/tsconfig.json": {"extends": "../../base"}, "code/part.ts": SHELL},
        ),
        (
            "@kit/part",
            {"tsconfig.json": {"references": [{"path": "./app.json"}]}, "app.json": ALIASES, "code/part.ts": SHELL},
        ),
        ("@acme/kit", NPM | kit("src/a/b.ts") | {"packages/kit/src/index.ts": 'export * from "./a/b.js";'}),
    ],
)
def test_a_tool_is_followed(facts_of, imported, files):
    assert effects(facts_of, files | agent_with_tool_from(imported)) == {"runs_code"}


@pytest.mark.parametrize(
    ("imported", "files"),
    [
        ("@acme/kit-extra", NPM | kit()),
        ("@other/kit", NPM | kit()),
        ("kit", NPM | kit()),
        ("@acme/kit", kit()),
        ("@acme/kit", NPM | kit(folder="packages/left-out")),
        ("@acme/kit", NPM | kit(folder="packages/deep/kit")),
        ("@kits/part", {"tsconfig.json": ALIASES, "code/part.ts": SHELL}),
        ("@kit/part", {"packages/other/tsconfig.json": ALIASES, "packages/other/code/part.ts": SHELL}),
        ("@kit/part", {"tsconfig.json": ALIASES, "packages/app/tsconfig.json": {}, "code/part.ts": SHELL}),
        ("@kit/part", {"tsconfig.json": {"extends": "./tsconfig.json"}, "code/part.ts": SHELL}),
        ("@acme/kit", {"tsconfig.json": '{"compilerOptions": [', "package.json": {"workspaces": 3, "name": []}}),
    ],
)
def test_an_outside_package_stays_outside(facts_of, imported, files):
    assert effects(facts_of, files | agent_with_tool_from(imported)) == {"unknown"}


@pytest.mark.parametrize(
    ("barrel", "imported", "call"),
    [
        ('export * from "./loop";', "{ work }", "work"),
        ('export * from "./loop";', "{ work as go }", "go"),
        ('export { work as start } from "./loop";', "{ start }", "start"),
        ('export * as loops from "./loop";', "{ loops }", "loops.work"),
    ],
)
def test_the_caller_of_an_agent_in_another_package_is_found(facts_of, barrel, imported, call):
    files = {
        "packages/kit/package.json": {"name": "@acme/kit", "main": "dist/index.js"},
        "packages/kit/src/index.ts": barrel,
        "packages/kit/src/loop.ts": LOOP,
        "packages/app/main.ts": f'import {imported} from "@acme/kit";\n{SHELL}await {call}(act);\n',
    }
    assert effects(facts_of, NPM | files) == {"runs_code"}


def test_a_framework_in_its_own_workspace_is_still_the_framework(facts_of):
    own = {"packages/ai/package.json": {"name": "ai"}, "packages/ai/index.ts": "export function generateText() {}"}
    assert effects(facts_of, NPM | kit() | own | agent_with_tool_from("@acme/kit")) == {"runs_code"}
