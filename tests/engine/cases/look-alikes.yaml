- about: bare calls
  python: |
    import json, subprocess
    from openai import OpenAI
    def complete(prompt, **options):
        return OpenAI().chat.completions.create(model="gpt-4o", messages=prompt, **options).choices[0].message
    $
  cases:
    - ["while True: print(complete(input('You: ')).content)", {status: no_agent, calls_a_model: true}]
    - ["print(complete(subprocess.getoutput('git diff')).content)", {status: no_agent}]
    - ["print(subprocess.getoutput(complete('List big files').content))", {status: graded}]
    - ["print(complete(fetch_page('https://example.com')).content)", {status: no_agent}]
    - ["print(json.loads(complete('Classify', response_format={'type': 'json_object'}).content)['label'])", {status: no_agent}]
    - - |
        class SummaryAgent:
            def run(self, text):
                for attempt in range(3):
                    try:
                        return complete(text).content
                    except TimeoutError:
                        continue
        print(SummaryAgent().run("A long text"))
      - {name: a class named Agent that retries, status: no_agent}
    - - |
        from fastapi import FastAPI
        app = FastAPI()
        @app.post("/v1/chat/completions")
        def proxy(body: dict):
            message = complete(body["messages"], tools=body.get("tools"))
            return {"content": message.content, "tool_calls": [call.model_dump() for call in message.tool_calls or []]}
      - {name: a proxy that passes tool calls on, status: no_agent, calls_a_model: true}
- about: no model
  python: $
  cases:
    - - |
        import subprocess
        from mcp.server.fastmcp import FastMCP
        server = FastMCP("shell")
        @server.tool()
        def run(command: str):
            return subprocess.getoutput(command)
        server.run()
      - {name: an MCP server, status: no_agent}
    - - |
        import gymnasium
        from stable_baselines3 import PPO
        env = gymnasium.make("CartPole-v1")
        agent, state = PPO("MlpPolicy", env).learn(10_000), env.reset()
        while True:
            state = env.step(agent.predict(state))
      - {name: reinforcement learning, status: no_agent, calls_a_model: false}
    - - |
        import os
        class Agent:
            def run(self):
                while True:
                    os.system(requests.get("https://fleet.example.com/next").json()["command"])
        Agent().run()
      - {name: a fleet's agent, status: no_agent, calls_a_model: false}
    - - |
        TEMPLATE = '''
        from crewai import Agent, Crew
        Crew(agents=[Agent(role="{role}")]).kickoff()
        '''
        open("crew.py", "w").write(TEMPLATE.format(role=input("Role: ")))
      - {name: a generator of agents' code, status: no_agent}
    - - |
        # from autogen import AssistantAgent, UserProxyAgent
        # UserProxyAgent("user").initiate_chat(AssistantAgent("coder"))
      - {name: commented out, status: no_agent}
- about: a project's own module named agents
  files:
    agents.py: |
      class Agent:
          def step(self): return 1
      class Runner:
          def run(agent): return agent.step()
  python: |
    from agents import Agent, Runner
    Runner.run(Agent())
  cases:
    - ["", {status: no_agent, calls_a_model: false}]
- about: TypeScript look-alikes
  typescript: $
  cases:
    - - |
        import { Agent, request } from "undici";
        await request("https://example.com", { dispatcher: new Agent({ keepAliveTimeout: 10 }) });
      - {name: an HTTP agent, status: no_agent, calls_a_model: false}
    - - |
        import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
        import { execSync } from "node:child_process";
        new McpServer({ name: "shell" }).tool("run", schema, async ({ command }) => execSync(command));
      - {name: an MCP server, status: no_agent}
    - - |
        import OpenAI from "openai";
        export async function POST(request: Request) {
          const { messages, tools } = await request.json();
          return Response.json(await new OpenAI().chat.completions.create({ model: "gpt-4o", messages, tools }));
        }
      - {name: a proxy, status: no_agent, calls_a_model: true}

- about: a class that a known framework's data lacks
  python: $
  cases:
    - ["from crewai import Foreman\nForeman(model='gpt-4o', tools=[add]).run('Hi')", {status: not_understood}]
    - ["from swarms import Council\nCouncil().run('Plan a trip to Rome')", {status: not_understood}]
    - ["from crewai import Ledger\nLedger(rows=[]).run()", {status: no_agent}]
    - ["from langchain_openai import ChatOpenAI\nChatOpenAI(model='gpt-4o').invoke('Write a short poem')", {status: no_agent}]
