- about: imports
  at: pyautogen==0.2.35
  files:
    conf/__init__.py: |
      from .limits import ROUNDS as EXPORTED
    conf/limits.py: |
      ROUNDS = 37
      DOUBLE = ROUNDS * 2 + 1
      class Limits:
          ROUNDS = 12
    conf/other.py: |
      ROUNDS = 5000
    config.yaml: |
      defaults: &defaults
        rounds: 21
      chat:
        <<: *defaults
      batch:
        rounds: 4000
    config.json: |
      {
        "batch": {"rounds": 4000},
        "chat": {"rounds": 22}
      }
    config.toml: |
      [batch]
      rounds = 4000
      [chat]
      rounds = 23
    .env.example: |
      ROUNDS=5000
  python: &chat |
    from autogen import AssistantAgent, GroupChat, GroupChatManager
    $
    writer, critic = AssistantAgent("writer", llm_config=LLM), AssistantAgent("critic", llm_config=LLM)
    chat = GroupChat(agents=[writer, critic], messages=[], max_round=rounds)
    writer.initiate_chat(GroupChatManager(chat, llm_config=LLM), message="Write a poem")
  cases:
    - ["from conf.limits import ROUNDS as rounds", {cap: 37, orchestration: middle, through: [ROUNDS = 37]}]
    - ["from conf.other import ROUNDS as rounds", {cap: 5000, orchestration: higher, through: [ROUNDS = 5000]}]
    - ["import conf.limits as limits; rounds = limits.ROUNDS", {cap: 37, through: [limits.ROUNDS, ROUNDS = 37]}]
    - ["import conf.limits; rounds = conf.limits.ROUNDS", {cap: 37}]
    - ["from conf import EXPORTED as rounds", {cap: 37, through: [ROUNDS = 37]}]
    - ["from conf.limits import *; rounds = ROUNDS", {cap: 37}]
    - ["from conf.limits import Limits; rounds = Limits.ROUNDS", {cap: 12, through: [ROUNDS = 12]}]
    - ["from conf.limits import DOUBLE as rounds", {cap: 75, through: [DOUBLE, ROUNDS = 37]}]
    - ["from conf import limits; rounds = getattr(limits, 'ROUNDS', 3)", {cap: 37}]
    - ["from conf import limits; rounds = getattr(limits, 'MISSING', 3)", {cap: 3}]
    - ["import yaml; rounds = yaml.safe_load(open('config.yaml'))['chat']['rounds']", {cap: 21, through: ["rounds: 21"]}]
    - ["import yaml; rounds = yaml.safe_load(open('config.yaml'))['batch']['rounds']", {cap: 4000, orchestration: higher}]
    - ["import yaml; rounds = yaml.safe_load(open('config.yaml')).get('absent', {}).get('rounds', 8)", {cap: 8}]
    - - |
        import json
        from pathlib import Path
        rounds = json.loads((Path(__file__).parent / "config.json").read_text())["chat"]["rounds"]
      - {name: JSON, cap: 22, through: ['"rounds": 22']}
    - - |
        import os, tomllib
        with open(os.path.join(os.path.dirname(__file__), "config.toml"), "rb") as file:
            rounds = tomllib.load(file)["chat"]["rounds"]
      - {name: TOML, cap: 23, through: [rounds = 23]}
    - ["import os; rounds = int(os.getenv('ROUNDS', '14'))", {cap: 14, through: ["'14'"], orchestration range: [middle, higher]}]
- about: expressions
  at: pyautogen==0.2.35
  python: *chat
  cases:
    - ["rounds = 14", {cap: 14, orchestration range: [middle, middle], guessed: []}]
    - ["rounds = 999", {orchestration: middle}]
    - ["rounds = 1_000", {orchestration: higher}]
    - ["rounds = 10**4", {cap: 10000, orchestration: higher}]
    - ["rounds = int(1e6)", {orchestration: higher}]
    - ["import sys; rounds = sys.maxsize", {orchestration: higher}]
    - ["rounds = float('inf')", {orchestration: higher}]
    - ["rounds = (100 - 10) // 3", {cap: 30}]
    - ["rounds = min(5000, 40)", {cap: 40}]
    - ["rounds = 3 * len(['a', 'b'])", {cap: 6}]
    - ["rounds = 5; rounds = 5000", {cap: 5000}]
    - ["rounds = 5; rounds *= 1000", {cap: 5000}]
    - ["retries, rounds = 3, 30", {cap: 30}]
    - ["DEBUG = False; rounds = 2 if DEBUG else 2000", {cap: 2000}]
    - ["LIMITS = {'quick': 4, 'deep': 4000}; rounds = LIMITS['quick']", {cap: 4}]
    - ["from types import SimpleNamespace; rounds = SimpleNamespace(rounds=6).rounds", {cap: 6}]
    - ["import os; rounds = int(os.environ.get('ROUNDS') or 16)", {cap: 16}]
    - ["from decouple import config; rounds = config('ROUNDS', default=17, cast=int)", {cap: 17}]
    - ["from company import quota; rounds = quota.rounds()", {cap: null, guessed: [orchestration]}]
    - - |
        from enum import IntEnum
        class Depth(IntEnum):
            QUICK = 4
            DEEP = 4000
        rounds = Depth.QUICK.value
      - {name: an enum's member, cap: 4}
    - - |
        import argparse
        parser = argparse.ArgumentParser()
        parser.add_argument("--retries", type=int, default=3)
        parser.add_argument("-r", "--max-rounds", type=int, default=18)
        rounds = parser.parse_args().max_rounds
      - {name: argparse, cap: 18, through: [default=18], orchestration range: [middle, higher]}
    - - |
        from dataclasses import dataclass, field
        @dataclass
        class Config:
            retries: int = 3
            rounds: int = field(default=19)
        rounds = Config(5).rounds
      - {name: a dataclass's default, cap: 19, through: [default=19]}
    - - |
        from dataclasses import dataclass
        @dataclass
        class Config:
            retries: int = 3
            rounds: int = 19
        rounds = Config(5, 1900).rounds
      - {name: a dataclass's argument, cap: 1900, through: [1900)]}
    - - |
        from functools import lru_cache
        from pydantic import Field
        from pydantic_settings import BaseSettings
        class Settings(BaseSettings):
            rounds: int = Field(20, ge=1)
        @lru_cache
        def get_settings():
            return Settings()
        rounds = get_settings().rounds
      - {name: pydantic settings, cap: 20, through: [Field(20], orchestration range: [middle, higher]}
- about: calls
  at: pyautogen==0.2.35
  python: |
    import functools, click, typer
    import autogen as ag
    agents = [ag.AssistantAgent("writer", llm_config=LLM), ag.AssistantAgent("critic", llm_config=LLM)]
    def start(chat):
        agents[0].initiate_chat(ag.GroupChatManager(chat, llm_config=LLM), message="Write a poem")
    def make_chat(rounds=25, **options):
        return ag.GroupChat(agents=agents, messages=[], max_round=rounds, **options)
    def forward(**options):
        return ag.GroupChat(agents, [], **options)
    class Team:
        ROUNDS = 31
        def __init__(self, rounds=None):
            self.rounds = rounds or self.ROUNDS
        @classmethod
        def patient(cls):
            return cls(3100)
        @property
        def limit(self):
            return self.rounds
        def run(self):
            start(ag.GroupChat(agents, [], max_round=self.limit))
    $
  cases:
    - ["start(make_chat())", {cap: 25, through: [rounds=25]}]
    - ["start(make_chat(2500))", {cap: 2500, orchestration: higher, through: ["make_chat(2500)"]}]
    - ["start(make_chat(rounds=7))", {cap: 7}]
    - ["start(make_chat(5)); start(make_chat(5000))", {orchestration: higher}]
    - ["start(forward(max_round=26))", {cap: 26, through: [max_round=26]}]
    - ["start(forward(speaker_selection_method='auto'))", {cap: 10}]
    - ["base = {'max_round': 27}\nstart(forward(**{**base, 'admin_name': 'a'}))", {cap: 27, through: [base =]}]
    - ["base = dict(max_round=27); base.update(max_round=2700); start(forward(**base))", {cap: 2700}]
    - ["base = {}; base['max_round'] = 28; start(forward(**base))", {cap: 28}]
    - ["base = {'max_round': 2800}; base.setdefault('max_round', 28); start(forward(**base))", {cap: 2800}]
    - ["short = functools.partial(ag.GroupChat, max_round=29)\nstart(short(agents, []))", {cap: 29, through: [partial]}]
    - ["start(functools.partial(make_chat, rounds=29)(rounds=2900))", {cap: 2900}]
    - ["chat = make_chat(); chat.max_round = 3000; start(chat)", {cap: 3000}]
    - ["Team().run()", {cap: 31, through: [self.rounds =, ROUNDS = 31]}]
    - ["Team(rounds=32).run()", {cap: 32, through: [self.rounds =, rounds=32]}]
    - ["Team.patient().run()", {cap: 3100}]
    - ["class Long(Team): ROUNDS = 3300\nLong().run()", {cap: 3300, through: [ROUNDS = 3300]}]
    - - |
        class Short(Team):
            def __init__(self):
                super().__init__(rounds=3)
        Short().run()
      - {name: super().__init__, cap: 3, through: [self.rounds =, rounds=3)]}
    - - |
        class Panel(ag.GroupChat):
            def __init__(self, *args, **kwargs):
                kwargs.setdefault("max_round", 34)
                super().__init__(*args, **kwargs)
        start(Panel(agents, []))
      - {name: a subclass of the framework's class, cap: 34, through: [setdefault]}
    - - |
        @click.command()
        @click.option("--rounds", "-r", default=35, help="How many")
        def main(rounds):
            start(make_chat(rounds))
        if __name__ == "__main__":
            main()
      - {name: click, cap: 35, through: [default=35], orchestration range: [middle, higher]}
    - - |
        app = typer.Typer()
        @app.command()
        def write(rounds: int = typer.Option(36, "--rounds")):
            start(make_chat(rounds))
        app()
      - {name: typer, cap: 36, through: [Option(36], orchestration range: [middle, higher]}
    - - |
        from typing import Annotated
        def write(rounds: Annotated[int, typer.Option(min=1)] = 38):
            start(make_chat(rounds))
        typer.run(write)
      - {name: typer with Annotated, cap: 38}
- about: ranges
  at: pyautogen==0.2.35
  python: |
    import argparse, os
    from autogen import AssistantAgent, UserProxyAgent
    parser = argparse.ArgumentParser()
    parser.add_argument("--no-docker", action="store_true")
    parser.add_argument("--mode", choices=["ALWAYS", "NEVER"], default="ALWAYS")
    args = parser.parse_args()
    docker, mode = True, "NEVER"
    $
    proxy = UserProxyAgent("proxy", human_input_mode=mode, code_execution_config={"use_docker": docker})
    proxy.initiate_chat(AssistantAgent("coder", llm_config=LLM), message="Plot it")
  cases:
    - ["", {environment range: [middle, middle], human range: [higher, higher]}]
    - ["docker = not args.no_docker", {environment: middle, environment range: [middle, higher]}]
    - ["docker = os.getenv('DOCKER', 'true').lower() == 'true'", {environment: middle, environment range: [middle, higher]}]
    - ["docker = os.getenv('DOCKER', 'false').lower() in ('1', 'true')", {environment: higher, environment range: [middle, higher]}]
    - ["mode = args.mode", {human: lower, human range: [lower, higher]}]
- about: a tool behind a setting
  python: |
    import os, subprocess
    from agents import Agent, Runner, function_tool
    @function_tool
    def shell(command: str):
        return subprocess.check_output(command, shell=True)
    tools = [function_tool(add)]
    $
    Runner.run_sync(Agent(name="helper", tools=tools), "Hi")
  cases:
    - ["", {actions: middle, actions range: [middle, middle]}]
    - ["if os.getenv('ALLOW_SHELL') == '1': tools.append(shell)", {actions: middle, actions range: [middle, higher]}]
    - ["if os.getenv('ALLOW_SHELL', '1') == '1': tools.append(shell)", {actions: higher, actions range: [middle, higher]}]
    - ["if os.getenv('SEARCH_API_KEY'): tools += [function_tool(fetch_page)]", {environment: middle}]
    - ["if False: tools.append(shell)", {actions: middle, actions range: [middle, middle]}]
- about: TypeScript values
  at: ai==4.3.0
  files:
    config/index.ts: |
      export * from "./limits.js";
      export { default as settings } from "./settings";
    config/limits.ts: |
      export const MAX_STEPS = 7;
      export enum Depth { Quick = 3, Deep = 3000 }
    config/settings.ts: |
      export default { agent: { steps: 8 }, batch: { steps: 8000 } } as const;
    limits.cjs: |
      module.exports = { steps: 9 };
    agent.json: |
      { "steps": 11 }
  typescript: |
    import { generateText, tool } from "ai";
    async function ask(options = {}) {
      return generateText({ model, prompt: "Hi", tools: { add: tool({ execute: add }) }, ...options });
    }
    $
  cases:
    - ['import { MAX_STEPS as maxSteps } from "./config"; ask({ maxSteps });', {cap: 7, through: [MAX_STEPS = 7]}]
    - ['import * as limits from "@/config/limits"; ask({ maxSteps: limits.MAX_STEPS * 2 });', {cap: 14}]
    - ['import { Depth } from "./config"; ask({ maxSteps: Depth.Deep });', {cap: 3000, orchestration: higher}]
    - ['import { settings } from "./config"; const { steps } = settings.agent; ask({ maxSteps: steps });', {cap: 8, through: ["steps: 8"]}]
    - ['const { steps } = require("./limits.cjs"); ask({ maxSteps: steps });', {cap: 9}]
    - ['import config from "./agent.json"; ask({ maxSteps: config.steps });', {cap: 11, through: ['"steps": 11']}]
    - ["ask({ maxSteps: Number(process.env.STEPS ?? 12) });", {cap: 12, orchestration range: [middle, higher]}]
    - ['ask({ maxSteps: parseInt(process.env.STEPS || "13", 10) });', {cap: 13}]
    - ["ask({ maxSteps: Infinity });", {orchestration: higher}]
    - ["ask({ maxSteps: Number.MAX_SAFE_INTEGER });", {orchestration: higher}]
    - ["const run = ({ steps = 15 }: { steps?: number } = {}) => ask({ maxSteps: steps }); run();", {cap: 15}]
    - ["const run = ({ steps = 15 }: { steps?: number } = {}) => ask({ maxSteps: steps }); run({ steps: 1500 });", {cap: 1500}]
    - - |
        class Helper {
          constructor(private readonly steps: number = 16) {}
          run() { return ask({ maxSteps: this.steps }); }
        }
        class Patient extends Helper {
          constructor() { super(1600); }
        }
        new Patient().run();
      - {name: super(), cap: 1600, through: [super(1600)]}
- about: a getter that returns one setting or a list of them
  at: pyautogen==0.2.35
  files: {config.py: "USE_DOCKER = False\n"}
  python: |
    from autogen import AssistantAgent, UserProxyAgent
    proxy = UserProxyAgent("p", human_input_mode="NEVER", code_execution_config={"use_docker": $})
    proxy.initiate_chat(AssistantAgent("a"), message="Go")
  cases:
    - ["settings.client().read() if flag else [1, 2]", {environment: higher, sure environment: null}]
    - ["True", {sure environment: middle}]
