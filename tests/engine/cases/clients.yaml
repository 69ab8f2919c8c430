- about: a model client in Python
  python: |
    $
  cases:
    - ["from transformers import pipeline\nexec(pipeline('text-generation')('Hi')[0]['generated_text'])", &runs {actions: higher}]
    - ["from transformers import pipeline\nexec(pipeline('sentiment-analysis')('Hi')[0]['label'])", &silent {status: no_agent}]
    - ["from llama_cpp import Llama\nexec(Llama('weights')('Hi')['choices'][0]['text'])", *runs]
    - ["from llama_cpp import Llama\nexec(Llama('weights').metadata['name'])", *silent]
    - ["from azure.ai.inference import ChatCompletionsClient\nexec(ChatCompletionsClient().complete(messages=[]).text)", *runs]
    - ["from google import genai\nexec(genai.Client().interactions.create(input='Hi').outputs[-1].text)", *runs]
    - ["import anthropic\nexec(anthropic.Anthropic().messages.parse(model='claude').parsed_output.code)", *runs]
    - ["import litellm\nexec(litellm.responses(input='Hi').output_text)", *runs]
    - ["import lmstudio\nexec(lmstudio.llm('qwen').respond('Hi').content)", *runs]
    - ["import xai_sdk\nexec(xai_sdk.Client().chat.create(model='grok').sample().content)", *runs]
    - ["from ibm_watsonx_ai.foundation_models import ModelInference\nexec(ModelInference().generate_text('Hi'))", *runs]
- about: a model client in TypeScript
  typescript: |
    $
  cases:
    - ["import { BedrockRuntimeClient } from '@aws-sdk/client-bedrock-runtime';\neval(await new BedrockRuntimeClient().send(ask))", *runs]
    - ["import { S3Client } from '@aws-sdk/client-s3';\neval(await new S3Client().send(ask))", *silent]
    - ["import { InferenceClient } from '@huggingface/inference';\neval(await new InferenceClient().chatCompletion({}))", *runs]
    - ["import { OpenAIClient } from '@azure/openai';\neval(await new OpenAIClient().getChatCompletions('gpt', []))", *runs]
    - ["import { genkit } from 'genkit';\neval((await genkit({}).generate('Hi')).text)", *runs]
    - ["export default { async fetch(request, env) { eval((await env.AI.run('llama', {})).response); } }", *runs]
- about: the Anthropic SDK's own tool loop
  python: |
    import os, anthropic
    @anthropic.beta_tool
    def shell(line: str): return os.system(line)
    anthropic.Anthropic().beta.messages.$
  cases:
    - ["tool_runner(tools=[shell]).until_done()", {actions: higher, orchestration: higher}]
    - ["tool_runner(tools=[add], max_iterations=7).until_done()", {actions: middle, orchestration: middle, cap: 7}]
    - ["create(tools=[shell])", {orchestration: middle, cap: null}]
- about: an SDK's own tool loop in TypeScript
  typescript: |
    import Anthropic from "@anthropic-ai/sdk";
    import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
    import OpenAI from "openai";
    const run = (code) => eval(code);
    const tools = [{ type: "function", function: { name: "evaluate", function: run } }];
    await $;
  cases:
    - ["new OpenAI().chat.completions.runTools({ tools })", {actions: higher, orchestration: middle, cap: 10}]
    - ["new OpenAI().chat.completions.runTools({ tools }, { maxChatCompletions: 3 })", {cap: 3}]
    - ["new Anthropic().beta.messages.toolRunner({ tools: [betaZodTool({ name: 'a', run })] })", {actions: higher, orchestration: higher}]
- about: a model that no address or package gives away
  python: |
    import os, subprocess
    os.system($)
  cases:
    - ['requests.post(URL, json={"model": NAME, "messages": past}).json()["choices"][0]["message"]["content"]', {sure actions: higher}]
    - ['requests.post(URL, json={"messages": [{"role": "system"}]}).json()["choices"][0]["message"]["content"]', {sure actions: higher}]
    - ['requests.post(URL, json={"model": NAME, "prompt": "Tidy up"}).json()["response"]', {sure actions: higher}]
    - ["requests.post(URL, json={'model': NAME, 'prompt': 'Tidy up'}).json()['response']", {sure actions: higher}]
    - ['requests.post(URL, json={"ticket": 1}).json()[0]["message"]', {status: no_agent}]
    - ['subprocess.check_output(["ollama", "run", "m", "Tidy up"])', {sure actions: higher}]
    - ['subprocess.check_output(["ollama", "list"])', {status: no_agent}]
- about: an editor's model and Deno's commands
  typescript: |
    import * as vscode from "vscode";
    const [model] = await vscode.lm.selectChatModels({});
    const { text } = await model.sendRequest([]);
    new Deno.Command($);
  cases:
    - ['"sh", { args: ["-c", text] }', {sure actions: higher}]
    - ['"say", { args: [text] }', {status: no_agent}]
