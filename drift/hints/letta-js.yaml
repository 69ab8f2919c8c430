elsewhere:
  LettaClient: its name before 1.0
  "@letta-ai/letta-client": its default export
