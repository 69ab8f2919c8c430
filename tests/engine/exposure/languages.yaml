- about: Spring
  files:
    src/main/java/Desk.java: |
      import org.springframework.ai.chat.client.ChatClient;
      import org.springframework.ai.tool.annotation.Tool;

      @RestController
      class Desk {
          private final ChatClient client;

          Desk(ChatClient.Builder builder) {
              this.client = builder.defaultTools(new Clock()).build();
          }

          $
          String chat(String text) {
              return client.prompt().user(text).call().content();
          }
      }

      class Clock {
          @Tool(description = "Tells the time")
          String now() { return "noon"; }
      }
  cases:
    - ['@PostMapping("/chat")', {who: anyone, trigger: POST /chat}]
    - ["@PreAuthorize(\"hasRole('STAFF')\")\n@PostMapping(\"/chat\")", {who: signed_in}]
    - ["", {who: unknown}]
- about: Go
  files:
    main.go: |
      package main

      import (
          "net/http"

          "github.com/tmc/langchaingo/agents"
          "github.com/tmc/langchaingo/chains"
      )

      func chat(w http.ResponseWriter, r *http.Request) {
          executor := agents.NewExecutor(agents.NewOneShotAgent(model, tools))
          chains.Run(r.Context(), executor, r.FormValue("text"))
      }

      func closed(next http.HandlerFunc) http.HandlerFunc {
          return func(w http.ResponseWriter, r *http.Request) {
              if r.Header.Get("Authorization") != key {
                  http.Error(w, "no", http.StatusUnauthorized)
                  return
              }
              next(w, r)
          }
      }

      func main() {
          $
      }
  cases:
    - ['http.HandleFunc("/chat", chat)', {who: anyone}]
    - ['http.HandleFunc("/chat", closed(chat))', {who: signed_in}]
    - ["chat(nil, nil)", {who: operator}]
    - ["chat(nil, nil)\nhttp.ListenAndServe(address, flows)", {who: unknown}]
- about: C#
  files:
    Program.cs: |
      using Microsoft.Agents.AI;

      var app = WebApplication.Create();
      app.MapPost("/chat", async (string text) =>
      {
          var agent = new ChatClientAgent(client, tools: [AIFunctionFactory.Create(Now)]);
          return await agent.RunAsync(text);
      })$;
  cases:
    - ["", {who: anyone, trigger: POST /chat}]
    - [.RequireAuthorization(), {who: signed_in}]
- about: Rust
  files:
    src/main.rs: |
      use rig::providers::openai;

      async fn chat(text: String) -> String {
          let agent = openai::Client::from_env().agent("gpt-5").tool(Clock).build();
          agent.prompt(text).await.unwrap()
      }

      fn main() {
          $
      }
  cases:
    - ['let app = Router::new().route("/chat", post(chat));', {who: anyone}]
    - ["chat(line);", {who: operator}]
