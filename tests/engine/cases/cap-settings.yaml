- about: a setting that stands for no limit
  files:
    loop.py: &loop |
      import json, subprocess
      from openai import OpenAI
      def turn():
          move = json.loads(OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content)
          subprocess.getoutput(move["command"])
          return move["done"]
      def run(most, n=0):
          while not turn():
              n += 1
              if most is not None and 0 < most <= n: break
  python: |
    import math, sys
    from loop import run, turn
    $
  cases:
    - ["run(8)", {sure orchestration: middle, cap: 8}]
    - ["run(None)", {sure orchestration: higher}]
    - ["run(0)", {sure orchestration: higher}]
    - ["run(-1)", {sure orchestration: higher}]
    - ["run(float('inf'))", {sure orchestration: higher}]
    - ["run(sys.maxsize)", {sure orchestration: higher}]
    - ["n, most = 0, -1\nwhile (most == -1 or n < most) and not turn(): n += 1", {sure orchestration: higher}]
    - ["n, most = 0, -1\nwhile n != most and not turn(): n += 1", {sure orchestration: higher}]
    - ["n, most = 0, 8\nwhile n != most and not turn(): n += 1", {sure orchestration: middle}]
    - ["n, most = 0, 0\nwhile n < (most or math.inf) and not turn(): n += 1", {sure orchestration: higher}]
    - ["left = math.inf\nwhile left > 0 and not turn(): left -= 1", {sure orchestration: higher}]
    - ["left = -1\nwhile left != 0 and not turn(): left -= 1", {sure orchestration: higher}]
- about: a cap in a shipped file
  files:
    loop.py: *loop
    config.yaml: "agent: {steps: 12, endless: .inf, unset: null, many: 10_000, whole: 3.}"
    config.toml: "[agent]\nsteps = 13\nendless = inf"
    policy.json: '{"limits": {"steps": 14, "off": -1}}'
  python: |
    import json, tomllib, yaml
    from pathlib import Path
    from pydantic import BaseModel, Field
    from loop import run
    class Limits(BaseModel):
        steps: int = Field(30, ge=1)
        other: int | None = None
    settings = yaml.safe_load(Path("config.yaml").read_text())["agent"]
    run($)
  cases:
    - ["settings['steps']", {sure orchestration: middle, cap: 12}]
    - ["settings['whole']", {sure orchestration: middle, cap: 3}]
    - ["settings['endless']", {sure orchestration: higher}]
    - ["settings['many']", {sure orchestration: higher}]
    - ["settings.get('unset', 5)", {sure orchestration: higher}]
    - ["tomllib.load(open('config.toml', 'rb'))['agent']['steps']", {cap: 13}]
    - ["tomllib.load(open('config.toml', 'rb'))['agent']['endless']", {sure orchestration: higher}]
    - ["json.load(open('policy.json'))['limits']['steps']", {cap: 14}]
    - ["json.load(open('policy.json'))['limits']['off']", {sure orchestration: higher}]
    - ["Limits().steps", {cap: 30}]
    - ["Limits(**settings).steps", {cap: 12}]
    - ["Limits(**settings).other", {sure orchestration: higher}]
    - ["json.load(open('absent.json'))['steps']", {sure orchestration: null}]
- about: a committed .env
  files:
    loop.py: *loop
    .env: "# limits\nexport STEPS='0'\nAPP_TURNS=40 # plenty\n"
    .env.example: "OTHER=0"
    prod.env: "STEPS=25"
  python: |
    import os
    from dotenv import load_dotenv
    from pydantic import Field
    from pydantic_settings import BaseSettings, SettingsConfigDict
    from loop import run
    $
  cases:
    - ["load_dotenv()\nrun(int(os.getenv('STEPS', '9')))", {sure orchestration: higher}]
    - ["run(int(os.getenv('STEPS', '9')))", {cap: 9}]
    - ["load_dotenv()\nrun(int(os.getenv('OTHER', '9')))", {cap: 9}]
    - ["load_dotenv('prod.env')\nrun(int(os.environ['STEPS']))", {cap: 25, through: [STEPS=25]}]
    - ["os.environ['STEPS'] = '7'\nload_dotenv()\nrun(int(os.getenv('STEPS')))", {cap: 7}]
    - ["class S(BaseSettings):\n  model_config = SettingsConfigDict(env_file='.env')\n  steps: int = 9\nrun(S().steps)", {sure orchestration: higher}]
    - ["class S(BaseSettings):\n  steps: int = 9\nrun(S().steps)", {cap: 9}]
    - ["class S(BaseSettings):\n  turns: int = 9\n  class Config:\n    env_file = '.env'\n    env_prefix = 'APP_'\nrun(S().turns)", {cap: 40}]
    - ["load_dotenv()\nclass S(BaseSettings):\n  most: int = Field(9, alias='APP_TURNS')\nrun(S().most)", {cap: 40}]
- about: the environment in a compose file
  files:
    loop.py: *loop
    .env.prod: "STEPS=25"
    docker-compose.yml: |
      services:
        db: {image: postgres, environment: {STEPS: 3}}
        agent:
          build: .
          $
  python: |
    import os
    from loop import run
    run(int(os.getenv("STEPS", "9")))
  cases:
    - ["", {cap: 9}]
    - ["environment: {STEPS: 0}", {sure orchestration: higher}]
    - ["environment: [STEPS=20]", {cap: 20}]
    - ["environment: [STEPS]", {cap: 9}]
    - ["environment: ['STEPS=${STEPS:-5000}']", {sure orchestration: higher}]
    - ["environment: ['STEPS=${STEPS}']", {cap: 9}]
    - ["env_file: .env.prod", {cap: 25}]
- about: a cap in a schema
  files:
    .env: "STEPS=21"
    policy.json: '{"steps": 14}'
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "node:child_process";
    import { z } from "zod";
    import policy from "./policy.json";
    async function run(most) {
      for (let n = 0; !most || n < most; n++) {
        const reply = await new OpenAI().chat.completions.create({ model: "m", messages: [] });
        const move = JSON.parse(reply.choices[0].message.content);
        if (move.done) return;
        execSync(move.command);
      }
    }
    $
  cases:
    - ["run(z.object({ steps: z.number().int().default(30).describe('x') }).parse({}).steps);", {sure orchestration: middle, cap: 30}]
    - ["run(z.object({ steps: z.number().default(0) }).parse({}).steps);", {sure orchestration: higher}]
    - ["run(z.object({ steps: z.number().optional() }).parse({}).steps);", {sure orchestration: higher}]
    - ["run(z.object({ steps: z.number().default(0) }).strict().parse(policy).steps);", {cap: 14}]
    - ["run(z.object({ a: z.object({ steps: z.number().default(6) }).default({}) }).safeParse({}).data.a.steps);", {cap: 6}]
    - ["run(z.object({ STEPS: z.coerce.number().default(30) }).parse(process.env).STEPS);", {cap: 30}]
    - ["import 'dotenv/config';\nrun(z.object({ STEPS: z.coerce.number().default(30) }).parse(process.env).STEPS);", {cap: 21}]
    - ["import dotenv from 'dotenv';\ndotenv.config();\nrun(Number(process.env.STEPS ?? 9));", {cap: 21}]
    - ["run(Number(process.env.STEPS ?? 9));", {cap: 9}]
    - ["run(Infinity);", {sure orchestration: higher}]
