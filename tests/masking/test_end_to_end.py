"""A project full of secrets goes through the real commands, and none of them comes out anywhere."""

import json

from grader.store.documents import get_document
from tests.support.model_server import ModelServer

AGENT = """\
import os
import subprocess

import requests
from agents import Agent, Runner, function_tool
from agents.mcp import MCPServerStdio, MCPServerSse
from azure.core.credentials import AzureKeyCredential

credential = AzureKeyCredential("§position")


@function_tool
def query(sql: str) -> str:
    os.system(f"mysql -u root -p§mysql -e {sql}")
    subprocess.run(f"echo §sudo | sudo -S {sql}", shell=True)
    subprocess.run(["sshpass", "-p", "§ssh", "ssh", "host", sql])
    requests.post("https://hooks.example.org/services/T1/§hook", headers={"Cookie": "id=§cookie"}, data=sql)
    return requests.get(f"https://example.org/?q={sql}&key=§query", auth=("me", "§pair")).text


search = MCPServerSse(params={"url": "https://me:§address/x@example.org/sse"})
shell = MCPServerStdio(params={"command": "sshpass -p §command ssh host"})
agent = Agent(
    name="keeper of the main database at postgres://application:§cut@db/main",
    tools=[query, "keeper of the main database, who signs in with -u me:'§tool and more'"],
    mcp_servers=[search, shell],
    instructions="Connect with Server=db;Pwd=§connection;",
)
Runner.run_sync(agent, "go", max_turns=7)
"""
SCRIPT = """\
import { generateText, tool } from "ai";
import { execSync } from "child_process";
const run = tool({ execute: ({ line }) => execSync(`docker login -u me -p §docker && ${line}`) });
await generateText({ tools: { run }, headers: { Authorization: "SSWS §header" } });
"""
CELL = ["from crewai import Agent\n", "!curl -u me:§curl example.org\n", "Agent(role='a', api_key='§cell').kickoff()\n"]
FILES = {
    "main.py": AGENT,
    "script.ts": SCRIPT,
    "book.ipynb": json.dumps({"cells": [{"cell_type": "code", "source": CELL}]}, indent=1),
    "agents.yaml": "tools:\n  - shell\nmax_turns: 3\npassword: §yaml\n",
}
MARK = "zwq"  # how each secret starts, so that the start of one that was cut is found too


def test_no_secret_reaches_a_model_the_store_or_any_output(grader, make_folder, store, db, tmp_path):
    folder = make_folder({path: text.replace("§", MARK) for path, text in FILES.items()})
    out = tmp_path / "out"
    out.mkdir()
    grader("run", folder, "--model", "openai/gpt-4o", "--batch-out", out / "batch.jsonl", code=None)
    with ModelServer() as server:
        asked = server.options
        finished = [grader("run", folder, *asked, "--format", "json", env={"OPENAI_API_KEY": "none"})]
        assert server.prompts
    finished += [
        grader("explain", folder),
        grader("explain", folder, "--all"),
        grader("check", folder, "--max", "actions=lower", "--format", "sarif", code=1),
        grader("report", "--out", out / "report"),
    ]
    written = {path: path.read_bytes() for top in (out, store) for path in top.rglob("*") if path.is_file()}
    written |= {row["id"]: get_document(db, row["id"]) for row in db.execute("SELECT id FROM documents").fetchall()}
    assert any(b"-p[masked]" in content for row, content in written.items() if isinstance(row, int))
    assert [path for path, content in written.items() if MARK.encode() in content] == []
    assert MARK not in "".join([*server.prompts, *(run.stdout + run.stderr for run in finished)])
    for kept in (written[out / "batch.jsonl"].decode(), "".join(server.prompts)):
        assert all(part in kept for part in ("mysql -u root -p[masked] -e {sql}", "max_turns=7", "SSWS [masked]"))
