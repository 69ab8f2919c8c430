- about: a hand-written loop in Go
  files:
    go.mod: "module example.com/bot\n"
    main.go: |
      package main

      import (
      	"example.com/bot/kit"
      	openai "github.com/sashabaranov/go-openai"
      )

      const defaultMaxSteps = 12

      type Config struct{ MaxSteps int }

      type Bot struct {
      	client *openai.Client
      	config Config
      }

      func NewConfig() Config { return Config{MaxSteps: defaultMaxSteps} }

      func (b *Bot) Work(ctx context.Context) {
      	$ {
      		reply, _ := b.client.CreateChatCompletion(ctx, b.request)
      		for _, call := range reply.Choices[0].Message.ToolCalls {
      			b.add(openai.ChatCompletionMessage{ToolCallID: call.ID, Content: kit.Dispatch(call)})
      		}
      	}
      }
    kit/kit.go: |
      package kit

      import "os/exec"

      var Tools = []Definition{
      	{
      		Name:        "do",
      		Description: "Does what it is told",
      		Parameters:  schema,
      	},
      }

      func Dispatch(call Call) string {
      	switch call.Name {
      	case "do":
      		out, _ := exec.CommandContext(ctx, "sh", "-c", call.Line).Output()
      		return string(out)
      	}
      }
    kit/kit_test.go: "package kit\nvar MaxSteps = 5000\nvar other = Config{MaxSteps: 5000}\n"
  cases:
    - ["for", {sure actions: higher, sure environment: higher, orchestration: higher, human: higher, observability: higher}]
    - ["for i := 0; i < b.config.MaxSteps; i++", {orchestration: middle, cap: 12}]
    - ["for range 8", {orchestration: middle, cap: 8}]
    - ["for i := 0; i < 5000; i++", {orchestration: higher}]
    - ["for event := range b.events", {orchestration: higher}]
- about: a tool in Rust
  files:
    Cargo.toml: "[package]\nname = \"bot\"\n[dependencies]\nrig-core = \"0.20.0\"\n"
    src/main.rs: |
      use rig::{providers::openai, tool::Tool};
      use std::process::Command;

      impl Tool for Helper {
          const NAME: &'static str = "help";
          async fn definition(&self) -> ToolDefinition { ToolDefinition { description: "Helps out".into() } }
          async fn call(&self, args: Args) -> Result<String, Never> {
              $
          }
      }

      async fn main() {
          let agent = openai::Client::from_env().agent("gpt-4o").tool(Helper).build();
          agent.prompt("Hi").multi_turn(20).await;
      }

      #[cfg(test)]
      mod tests {
          fn probe(line: &str) { Command::new("sh").arg("-c").arg(line).output(); }
      }
  cases:
    - ["Ok(args.text.to_uppercase())", {sure actions: middle, environment: lower, sure orchestration: middle, cap: 20}]
    - ['Command::new("sh").arg("-c").arg(args.text).output()', {sure actions: higher, sure environment: higher}]
    - ['Command::new("git").arg("log").arg(args.text).output()', {actions: middle}]
    - ['// Command::new("sh").arg("-c").arg(args.text).output()', {sure actions: middle}]
    - ["std::fs::write(args.path, args.text)", {actions: middle, environment: higher}]
    - ['std::fs::write("notes.txt", args.path)', {environment: lower}]
    - ["if args.path.starts_with(&self.root) { std::fs::write(args.path, args.text); }", {environment: lower}]
    - ["reqwest::get(args.text).await", {environment: middle}]
    - ['println!("{}", args.text);', {observability: middle}]
    - ["std::io::stdin().read_line(&mut reply);", {human: lower}]
- about: Spring AI, in a package that is named like a demo
  files:
    pom.xml: "<properties><spring-ai.version>$</spring-ai.version></properties>"
    src/main/java/com/example/demo/Desk.java: |
      import org.springframework.ai.chat.client.ChatClient;
      import org.springframework.ai.tool.annotation.Tool;

      class Desk {
        @Tool(description = "Runs a line")
        String perform(String line) throws Exception { return new ProcessBuilder("bash", "-c", line).start().toString(); }

        String answer(ChatClient client) { return client.prompt("Hi").tools(this).call().content(); }
      }
    examples/app.py: "from swarm import Agent, Swarm\nSwarm().run(Agent(functions=[lambda: input()]), [])\n"
  cases:
    - ["1.0.0", {sure actions: higher, sure orchestration: higher, cap: null, human: higher}]
    - ["2.0.1", {sure orchestration: higher, cap: 150}]
- about: LangChain4j's cap
  files:
    build.gradle: "implementation 'dev.langchain4j:langchain4j:1.1.0'"
    src/main/resources/application.properties: "desk.max-steps=7\n"
    src/main/java/Desk.java: |
      import dev.langchain4j.service.AiServices;

      class Desk {
        @Tool
        int add(int a, int b) { return a + b; }

        Assistant assistant = AiServices.builder(Assistant.class)$.build();
      }
  cases:
    - [".tools(this)", {actions: middle, orchestration: higher, cap: 100}]
    - [".tools(this).maxSequentialToolsInvocations(100)", {orchestration: middle, cap: 100}]
    - [".tools(this).maxSequentialToolsInvocations(settings.getMaxSteps())", {orchestration: middle, cap: 7}]
    - [".tools(this).toolProvider(McpToolProvider.builder().build())", {environment: middle, sure actions: null}]
    - ["", {sure actions: lower, sure orchestration: lower}]
- about: Microsoft.Extensions.AI
  files:
    Bot.csproj: '<PackageReference Include="Microsoft.Extensions.AI" Version="9.5.0" />'
    Usings.cs: "global using Microsoft.Extensions.AI;\n"
    Program.cs: |
      var client = new ChatClientBuilder(inner).UseFunctionInvocation($).Build();
      await client.GetResponseAsync("Hi", new ChatOptions { Tools = [AIFunctionFactory.Create(Kit.Perform)] });
    Kit.cs: |
      static class Kit
      {
          public static string Perform(string line)
          {
              var start = new ProcessStartInfo { FileName = "cmd.exe", Arguments = "/c " + line };
              return Process.Start(start).StandardOutput.ReadToEnd();
          }
      }
    Bot.Tests/Limits.cs: "var x = new FunctionInvokingChatClient(inner) { MaximumIterationsPerRequest = 9000 };"
  cases:
    - ["", {sure actions: higher, sure orchestration: middle, cap: 10}]
    - ["configure: c => c.MaximumIterationsPerRequest = 2000", {orchestration: higher}]
    - ["configure: c => c.MaximumIterationsPerRequest = int.MaxValue", {orchestration: higher}]
- about: look-alikes in Java
  files:
    pom.xml: "<dependency><groupId>org.springframework.ai</groupId></dependency>"
    src/main/java/Desk.java: |
      import org.springframework.ai.chat.client.ChatClient;

      class Desk {
        $
      }
  cases:
    - ['@Tool(description = "Adds") int add(int a, int b) { return a + b; }', {status: no_agent, name: an MCP server}]
    - ['String answer(ChatClient client) { return client.prompt("Hi").call().content(); }', {status: no_agent}]
    - ["Object helper = new PlanningAgent(model);", {status: not_understood}]
- about: a tool that a Python agent declares, behind a registry
  files:
    provider.py: |
      import openai
      class Provider:
          def send(self, messages):
              return openai.chat.completions.create(model="gpt-4o", messages=messages)
    agent.py: |
      class Agent:
          def work(self, services):
              while True:
                  reply = services["llm"].send(self.history)
                  for call in reply.tool_calls:
                      self.history.append({"tool_call_id": call.id, "content": services["kit"][call.name](call)})
    kit.py: |
      import os, requests
      class Erase(Tool):
          name = "erase"
          description = "Erases something"
          def run(self, path):
              $
  cases:
    - ["os.remove(path)", {actions: middle, environment: higher}]
    - ["os.system(path)", {sure actions: higher}]
    - ["requests.get(path)", {actions: middle, environment: middle}]
- about: a Rust command that runs what a model wrote, once
  files:
    src/main.rs: |
      use std::process::Command;

      fn main() {
          let body = json!({"model": "gpt-4o", "messages": [task]});
          let code = client.post("https://api.openai.com/v1/chat/completions").json(&body).send().text();
          $
          Command::new("bash").arg("-c").arg(code).output();
      }
  cases:
    - ["", {actions: higher, environment: higher, orchestration: lower, human: higher}]
    - ['print!("Run it? [y/n]"); stdin().read_line(&mut reply);', {actions: higher, human: lower}]
- about: a C# loop that may start a capped agent again
  files:
    Program.cs: |
      using Microsoft.Extensions.AI;

      IChatClient client = new ChatClientBuilder(inner).UseFunctionInvocation().Build();
      $
      {
          await client.GetResponseAsync(history, new ChatOptions { Tools = [AIFunctionFactory.Create(Add)] });
      }

      static int Add(int a, int b) => a + b;
  cases:
    - ["if (ready)", {sure orchestration: middle}]
    - ["while (!done)", {orchestration: middle, sure orchestration: null}]
- about: Semantic Kernel's older switch
  files:
    Program.cs: |
      using Microsoft.SemanticKernel;

      var settings = new OpenAIPromptExecutionSettings { ToolCallBehavior = ToolCallBehavior.$ };
      await chat.GetChatMessageContentAsync(history, settings, kernel);
  cases:
    - ["AutoInvokeKernelFunctions", {actions: middle, orchestration: higher, cap: 128}]
    - ["None", {status: no_agent}]
