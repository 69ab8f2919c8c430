- about: where steps go
  python: |
    import json, logging
    import streamlit as st
    from openai import OpenAI
    log = logging.getLogger(__name__)
    logging.basicConfig(level=logging.INFO)
    messages = [{"role": "user", "content": st.chat_input()}]
    for turn in range(5):
        message = OpenAI().chat.completions.create(model="gpt-4o", messages=messages, tools=SCHEMAS).choices[0].message
        if not message.tool_calls:
            st.markdown(message.content)
            break
        for call in message.tool_calls:
            result = fetch_page(**json.loads(call.function.arguments))
            messages.append({"role": "tool", "content": result})
            $
  cases:
    - ["", {observability: higher}]
    - ["with st.expander(call.function.name): st.code(result)", {observability: lower}]
    - ["st.toast('Searching...')", {observability: higher}]
    - ["log.info('%s(%s)', call.function.name, call.function.arguments)", {observability: middle}]
    - ["log.info('turn %d', turn)", {observability: higher}]
    - ["print(f'\\033[32m{call.function.name}\\033[0m', result)", {observability: middle}]
    - ["with open('trace.jsonl', 'a') as file: file.write(call.model_dump_json())", {observability: middle}]
- about: a framework's result
  python: |
    import asyncio, chainlit as cl
    from agents import Agent, Runner, function_tool, set_tracing_disabled
    set_tracing_disabled(True)
    agent = Agent(name="helper", tools=[function_tool(add)])
    @cl.on_message
    async def reply(message):
        result = await Runner.run(agent, message.content)
        $
  cases:
    - ["await cl.Message(result.final_output).send()", {observability: higher}]
    - ["print(result.final_output)", {observability: higher}]
    - ["print(result.new_items)", {observability: middle}]
    - ["for item in result.new_items: await cl.Message(str(item.raw_item)).send()", {observability: lower}]
- about: a page in front of a Python agent
  files:
    web/src/Chat.tsx: |
      export function Chat() {
        const [events, setEvents] = useState([]);
        useEffect(() => {
          new EventSource("/chat").onmessage = (message) => setEvents((old) => [...old, JSON.parse(message.data)]);
        }, []);
        return <ul>{events.map((event) => $)}</ul>;
      }
  python: |
    import json
    from fastapi import FastAPI
    from fastapi.responses import StreamingResponse
    from openai import OpenAI
    app = FastAPI()
    def events(messages):
        while True:
            message = OpenAI().chat.completions.create(model="gpt-4o", messages=messages, tools=SCHEMAS).choices[0].message
            for call in message.tool_calls or []:
                yield json.dumps({"type": "tool_call", "name": call.function.name})
                messages.append(add(**json.loads(call.function.arguments)))
            if not message.tool_calls:
                yield json.dumps({"type": "answer", "text": message.content})
                return
    @app.get("/chat")
    def chat(question: str):
        return StreamingResponse(events([question]))
  cases:
    - ['event.type === "tool_call" ? <code>{event.name}</code> : <p>{event.text}</p>', {observability: lower}]
    - ['event.type === "answer" && <p>{event.text}</p>', {observability: higher}]
- about: a page in front of a TypeScript agent
  at: ai==5.0.0
  files:
    app/page.tsx: |
      import { useChat } from "@ai-sdk/react";
      export default function Page() {
        const { messages } = useChat();
        return messages.flatMap((message) => message.parts).map((part) => $);
      }
  typescript: |
    import { streamText, tool } from "ai";
    export async function POST(request: Request) {
      const { messages } = await request.json();
      return streamText({ model, messages, tools: { add: tool({ execute: add }) } }).toUIMessageStreamResponse();
    }
  cases:
    - ['part.type === "tool-add" ? <pre>{JSON.stringify(part.input)}</pre> : <p>{part.text}</p>', {observability: lower}]
    - ['part.type === "text" && <p>{part.text}</p>', {observability: higher}]
    - ['/* TODO: show tool-call parts */ part.type === "text" && <p>{part.text}</p>', {observability: higher}]
- about: an interface that is only mentioned
  python: |
    import json, openai
    $
    for call in openai.chat.completions.create(model="gpt-4o", tools=SCHEMAS).choices[0].message.tool_calls:
        add(**json.loads(call.function.arguments))
  cases:
    - ["# import streamlit as st\n# st.write(tool_calls)", {observability: higher}]
    - ["import streamlit as st\nst.title('Sums')", {observability: higher}]
- about: the final answer of a run's events
  at: google-adk==1.18.0
  python: |
    from google.adk.agents import Agent
    from google.adk.runners import InMemoryRunner
    answer = ""
    for event in InMemoryRunner(agent=Agent(name="a", tools=[add])).run():
        $
    print(answer)
  cases:
    - ["print(event.content)", {observability: middle}]
    - ["if event.is_final_response(): print(event.content.parts[0].text)", {observability: higher}]
    - ["if event.content and event.is_final_response(): answer = event.content.parts[0].text", {observability: higher}]
    - ["if not event.is_final_response(): continue\nprint(event.content)", {observability: higher}]
    - ["if not event.is_final_response(): print(event.content)", {observability: middle}]
- about: the last message
  typescript: |
    import { createReactAgent } from "@langchain/langgraph/prebuilt";
    const { messages } = await createReactAgent({ llm, tools: [add] }).invoke({});
    console.log($);
  cases:
    - ["messages", {observability: middle}]
    - ["messages[messages.length - 1].content", {observability: higher}]
    - ["messages.at(-1).content", {observability: higher}]
    - ["messages.pop().content", {observability: higher}]
- about: the final answer of a hand-written loop
  python: |
    import json, subprocess
    from openai import OpenAI
    def solve():
        while True:
            move = json.loads(OpenAI().chat.completions.create(model="m", messages=[]).choices[0].message.content)
            $
            subprocess.getoutput(move["command"])
    print(solve())
  cases:
    - ["if move['done']: return move['answer']", {observability: higher}]
    - ["if move['done']:\n  print(move['answer'])\n  break", {observability: higher}]
    - ["print(move)\nif move['done']: break", {observability: middle}]
    - ["if move['done']: break\nelse: print(move['command'])", {observability: middle}]
