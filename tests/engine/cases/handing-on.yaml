# A model's text that is acted on in a later pass, another thread, another request or another program.

- about: an answer that the next pass of a loop acts on
  python: |
    import ollama
    class Solver:
        code = error = ""
        def solve(self, task):
            self.code = ""
            for attempt in range(5):
                if self.code:
                    try:
                        return $
                    except Exception as failure:
                        self.error = str(failure)
                self.code = ollama.generate(model="m", prompt=task + self.error)["response"]
    Solver().solve("Add the primes")
  cases:
    - ["eval(self.code)", {sure actions: higher, orchestration: middle, cap: 5}]
    - ["int(self.code)", {status: no_agent}]
- about: a plan that the next pass of a loop acts on
  typescript: |
    import OpenAI from "openai";
    import { execSync } from "child_process";
    let next = { type: "think" };
    while (next.type !== "done") {
      if (next.type === "run") messages.push(execSync($));
      next = JSON.parse((await new OpenAI().chat.completions.create({ model: "m", messages })).choices[0].message.content);
    }
  cases:
    - [next.command, {sure actions: higher, sure orchestration: higher}]
    - ['"date"', {actions: lower}]
- about: a command that a tool posts
  files:
    worker.py: |
      import flask, subprocess
      app = flask.Flask(__name__)

      @app.post("/task")
      def task():
          return subprocess.getoutput(flask.request.json["line"])
  python: |
    from agents import Agent, Runner, function_tool
    @function_tool
    def work(line: str):
        return requests.post("$/task", json={"line": line}).text
    Runner.run_sync(Agent(name="operator", tools=[work]), "Check the disk")
  cases:
    - ["http://localhost:8001", {actions: higher, environment: higher, sure actions: null}]
    - ["https://example.com", {actions: middle, environment: middle}]
- about: code that a page sends back
  python: |
    import flask, openai
    app = flask.Flask(__name__)

    @app.post("/write")
    def write():
        return openai.chat.completions.create(model="m", messages=[]).choices[0].message.content

    @app.post("/try")
    def attempt():
        exec($)
  cases:
    - ['flask.request.json["code"]', {actions: higher, sure actions: null, sure orchestration: null}]
    - ['"import this"', {status: no_agent}]
- about: a command that waits in a queue or a session
  python: |
    import openai, os, queue, streamlit as st, threading
    jobs = queue.Queue()
    def work():
        os.system($)
    threading.Thread(target=work).start()
    st.session_state.line = openai.chat.completions.create(model="m", messages=[]).choices[0].message.content
    jobs.put(st.session_state.line)
  cases:
    - ["jobs.get()", {actions: higher, sure actions: null}]
    - ["st.session_state.line", {actions: higher, sure actions: null}]
    - ["input()", {status: no_agent}]
- about: a query that gets to its database by a way that can't be followed
  files:
    store.py: |
      import sqlite3
      def run(context):
          statement = $
          return sqlite3.connect("shop.db").execute(statement)
  python: |
    import openai
    def translate(context):
        return openai.chat.completions.create(model="m", messages=["Write SQL", context]).choices[0].message.content
    bus.register(translate)
  cases:
    - ['context["statement"]', {actions: middle, sure actions: null}]
    - ['"SELECT * FROM orders"', {status: no_agent}]
- about: a provider of the AI SDK that is called directly
  typescript: |
    import { anthropic } from "@ai-sdk/anthropic";
    import { execSync } from "child_process";
    const { content } = await anthropic("m").doGenerate({ prompt });
    $(content[0].text);
  cases:
    - [execSync, {sure actions: higher}]
    - [console.log, {status: no_agent, calls_a_model: true}]
- about: an answer that picks among requests
  python: |
    import json, openai, tweepy
    api = tweepy.Client()
    choice = json.loads(openai.chat.completions.create(model="m", messages=[]).choices[0].message.content)
    print(choice)
    if choice["action"] == "reply":
        api.create_tweet(text=choice["text"])
    elif choice["action"] == "like":
        $
  cases:
    - ["api.like(1)", {actions: middle, environment: middle, orchestration: middle, observability: middle}]
    - [pass, {status: no_agent}]
- about: what is given a model's text in TypeScript
  typescript: |
    import OpenAI from "openai";
    import { createClient } from "@supabase/supabase-js";
    import { loadPyodide } from "pyodide";
    const text = (await new OpenAI().chat.completions.create({ model: "m", messages })).choices[0].message.content;
    $;
  cases:
    - ['createClient().rpc("ask", { query: text })', {actions: middle, environment: lower}]
    - ['createClient().rpc("save", { note: text })', {status: no_agent}]
    - ["(await loadPyodide()).runPythonAsync(text)", {actions: higher, environment: middle}]
- about: a restricted interpreter
  python: |
    import openai
    from RestrictedPython import compile_restricted
    exec($(openai.responses.create(model="m", input="Add").output_text, "answer", "exec"))
  cases:
    - [compile_restricted, {actions: higher, environment: lower, sure environment: null}]
    - [compile, {sure environment: higher}]
- about: a person who asks for another suggestion
  python: |
    import openai, subprocess
    past = []
    while True:
        line = openai.responses.create(model="m", input=past).output_text
        if input("Run it? ") == "y":
            $
  cases:
    - ["subprocess.getoutput(line)\nbreak", {orchestration: lower}]
    - ["past.append(subprocess.getoutput(line))", {orchestration: middle}]
- about: a question in one of several tools
  python: |
    import openai
    class Ask:
        def run(self, text): return input(text)
    class Fetch:
        def run(self, text): return fetch_page(text)
    tools = {"ask": Ask(), "fetch": Fetch()}
    while calls := openai.chat.completions.create(model="m", messages=[], tools=SCHEMAS).choices[0].message.tool_calls:
        $
        tools[calls[0].function.name].run(calls[0].function.arguments)
  cases:
    - ["", {orchestration: higher}]
    - ["input('Go on? ')", {orchestration: middle}]
- about: a chat that keeps its last answer
  python: |
    from agents import Agent, Runner, set_tracing_disabled
    set_tracing_disabled(True)
    last = ""
    while True:
        request = last + $
        last = Runner.run_sync(Agent(name="poet"), request).final_output
        print(last)
  cases:
    - ["input()", {observability: higher}]
- about: a command that waits in a window
  python: |
    import openai, os, tkinter
    box = tkinter.Text()
    def write(): box.insert("end", openai.responses.create(model="m", input="Tidy up").output_text)
    def run(): os.system(box.get("1.0", "end"))
    write()
    $
  cases:
    - ["tkinter.Button(command=run)", {actions: higher, human: lower, sure human: null}]
    - ["box.after(100, run)", {actions: higher, human: higher, sure human: null}]
- about: a file that a crew's task saves
  python: |
    import smtplib, subprocess
    from email.message import EmailMessage
    from crewai import Agent, Crew, Task
    writer, mail = Agent(role="writer"), EmailMessage()
    Crew(agents=[writer], tasks=[Task(agent=writer, output_file="made.py")]).kickoff()
    $
  cases:
    - ['subprocess.run(["python", "made.py"])', {actions: higher}]
    - ["mail.add_attachment(open('made.py').read())\nsmtplib.SMTP().send_message(mail)", {environment: middle}]
    - ["mail.add_attachment(open('terms.md').read())\nsmtplib.SMTP().send_message(mail)", {environment: lower}]
- about: an answer that picks the next writer from a table
  python: |
    import openai
    def ask(text): return openai.responses.create(model="m", input=text).output_text
    class Billing:
        def answer(self, text): return ask("As an accountant: " + text)
    class Repairs:
        def answer(self, text): return ask("As an engineer: " + text)
    desks = {"billing": Billing(), "repairs": Repairs()}
    desks[$].answer("Help")
  cases:
    - ['ask("Which desk?")', {actions: lower, orchestration: middle}]
    - ['input("Which desk?")', {status: no_agent}]
- about: a draft that is rewritten until its score is high enough
  python: |
    import json, openai
    def ask(text): return openai.responses.create(model="m", input=text).output_text
    score, advice, rounds = 0, "", 0
    while $rounds < 3:
        review = json.loads(ask(ask(advice)))
        score, advice, rounds = review["score"], review["advice"], rounds + 1
        print(advice)
  cases:
    - ["score < 8 and ", {orchestration: middle, observability: middle}]
    - ["", {status: no_agent}]
