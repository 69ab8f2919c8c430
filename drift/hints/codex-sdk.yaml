skip: ["openai_codex/generated/*"] # the messages of its protocol
