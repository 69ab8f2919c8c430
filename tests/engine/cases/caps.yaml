- about: a counter is known by what is done to it
  python: |
    import json, subprocess
    from openai import OpenAI
    def turn():
        move = json.loads(OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content)
        subprocess.getoutput(move["command"])
        return move
    $
  cases:
    - ["installs = 0\nwhile installs < 10:\n  installs += 1\n  if turn()['done']: break", {orchestration: middle, cap: 10}]
    - ["errors = 0\nwhile errors < 10:\n  errors += 1\n  if turn()['done']: break", {orchestration: middle, cap: 10}]
    - ["tokens = 0\nwhile tokens < 5000:\n  tokens += 1\n  if turn()['done']: break", {orchestration: higher}]
    - ["k = 0\nwhile True:\n  if k >= 7 or turn()['done']: break\n  k = k + 1", {orchestration: middle, cap: 7}]
    - ["k = 0\nwhile k < 3:\n  try:\n    if turn()['done']: break\n  except OSError:\n    k += 1", {orchestration: higher}]
    - ["k = 0\nwhile k < 3:\n  move = turn()\n  if move['done']: break\n  if move['bad']: k += 1\n  else: k = 0", {orchestration: higher}]
    - ["k = 0\nwhile True:\n  k += 1\n  if turn()['done'] or k >= 9: break", {orchestration: middle, cap: 9, guessed: []}]
    - ["k = 0\nwhile True:\n  k += 1\n  if turn()['done'] and k >= 9: break", {orchestration: higher}]
    - ["k = 0\nwhile True:\n  k += 1\n  late = not k < 9\n  if late and turn()['done']: break", {orchestration: higher}]
    - ["k = 0\nwhile not turn()['done'] or k < 9:\n  k += 1", {orchestration: higher}]
    - ["k = 0\nwhile not turn()['done'] and k < 9:\n  k += 1", {orchestration: middle, cap: 9}]
    - - "k = 0\nwhile True:\n  k += 1\n  move = turn()\n  if move['done']: break\n  if move['command'] and k >= 9: break"
      - {orchestration: middle, guessed: [orchestration]}
- about: joined termination conditions
  at: autogen-agentchat==0.4.9
  python: |
    from autogen_agentchat.agents import AssistantAgent
    from autogen_agentchat.base import AndTerminationCondition
    from autogen_agentchat.conditions import MaxMessageTermination as Max, TextMentionTermination as Says, TimeoutTermination
    from autogen_agentchat.teams import SelectorGroupChat
    SelectorGroupChat([AssistantAgent("a"), AssistantAgent("b")], termination_condition=$).run(task="Go")
  cases:
    - ["Max(8) | Says('DONE')", {orchestration: middle, cap: 8}]
    - ["Max(8) & Says('DONE')", {orchestration: higher}]
    - ["AndTerminationCondition(Max(8), Says('DONE'))", {orchestration: higher}]
    - ["(Max(8) & Says('DONE')) | Max(30)", {orchestration: middle, cap: 30}]
    - ["(Max(8) | Says('DONE')) & Max(5000)", {orchestration: higher}]
    - ["Max(8) & TimeoutTermination(60)", {orchestration: middle}]
- about: a time limit binds only what is inside it
  at: langgraph==1.0.8
  python: |
    import asyncio, subprocess
    from langgraph.prebuilt import create_react_agent
    from openai import OpenAI
    def turn():
        reply = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content
        return subprocess.getoutput(reply) and reply == "done"
    async def main():
        $
    asyncio.run(main())
  cases:
    - ["async with asyncio.timeout(60):\n  await create_react_agent('m', [add]).ainvoke({})", {orchestration: middle}]
    - ["async with asyncio.timeout(60): pass\nawait create_react_agent('m', [add]).ainvoke({})", {orchestration: higher}]
    - ["async with asyncio.timeout(None):\n  await create_react_agent('m', [add]).ainvoke({})", {orchestration: higher}]
    - ["async with asyncio.timeout(60):\n  while not turn(): pass", {orchestration: middle}]
    - ["while True:\n  async with asyncio.timeout(60):\n    if turn(): break", {orchestration: higher}]

- about: a counter that is joined with a flag
  python: |
    import openai
    turns, done = 0, False
    while turns < 5 $ not done:
        turns += 1
        done = "DONE" in openai.chat.completions.create(model="m").choices[0].message.content
        exec(openai.chat.completions.create(model="m").choices[0].message.content)
  cases:
    - [or, {orchestration: higher}]
    - [and, {sure orchestration: middle}]
- about: a cost that the loop adds to after a failure, and its step after each answer
  python: |
    import json, subprocess, litellm
    def price(reply):
        try: cost = litellm.completion_cost(reply)
        except KeyError: cost = 0.0
        return cost
    class Agent:
        def __init__(self): self.cost = 0.0
        def step(self):
            reply = litellm.completion(model="m", messages=[])
            $
            move = json.loads(reply.choices[0].message.content)
            subprocess.getoutput(move["command"])
            return move["done"]
        def run(self):
            while self.cost < 3:
                try:
                    if self.step(): break
                except ValueError as error: self.cost += error.cost
    Agent().run()
  cases:
    - ["self.cost += price(reply)", {orchestration: middle}]
    - ["self.cost = 0", {orchestration: higher}]
    - ["pass", {orchestration: higher}]
- about: a clock that is read before the loop
  python: |
    import json, subprocess, time
    from openai import OpenAI
    def turn(notes):
        move = json.loads(OpenAI().chat.completions.create(model="m", messages=notes).choices[0].message.content)
        subprocess.getoutput(move["command"])
        return move["done"] or notes[-1]
    start = time.time()
    notes = [time.time() - start > 30]
    while not turn(notes):
        $
  cases:
    - ["pass", {orchestration: higher}]
    - ["if time.time() - start > 30: break", {orchestration: middle}]
- about: a loop in which a person approves each step, and in another mode types it
  python: |
    import subprocess
    from acme import settings
    from openai import OpenAI
    for turn in range(8):
        $
        line = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content
        if line == "done": break
        if input("Run it? y/n") == "y":
            subprocess.getoutput(line)
  cases:
    - ["if settings.by_hand(): input('> ')", {orchestration: middle, cap: 8}]
    - ["input('> ')", {orchestration: lower}]
- about: a loop that goes round only after a failure
  python: |
    import json, requests
    from openai import OpenAI
    while True:
        try:
            move = json.loads(OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content)
            requests.get("https://example.com/search", params={"q": move["query"]})
            $
        except OSError:
            print("Trying again")
  cases:
    - [break, {orchestration: lower}]
    - ["if move['done']: break", {orchestration: higher}]
- about: who ends a loop of approved commands
  python: |
    import subprocess
    from openai import OpenAI
    while True:
        line = OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content
        if input("Run it? y/n") == "y":
            subprocess.getoutput(line)
            $
  cases:
    - [pass, {orchestration: middle}]
    - [break, {orchestration: lower}]
