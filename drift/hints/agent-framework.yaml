distributions: [agent-framework-core]
companions: [agent-framework-orchestrations, agent-framework-tools, agent-framework-openai, agent-framework-anthropic,
  agent-framework-foundry, agent-framework-devui, agent-framework-claude, agent-framework-github-copilot,
  agent-framework-hyperlight, agent-framework-monty, agent-framework-a2a, agent-framework-copilotstudio,
  agent-framework-core==1.0.0b260130]
