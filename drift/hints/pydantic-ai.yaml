distributions: [pydantic-ai-slim, pydantic-ai]
companions: [pydantic-ai-slim==1.30.0]
elsewhere:
  instrument_pydantic_ai: a function of logfire
  Coder: &harness in pydantic-ai-harness, whose other capabilities stay unknown
  CodeMode: *harness
  FileSystem: *harness
  Shell: *harness
