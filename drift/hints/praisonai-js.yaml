elsewhere:
  Agents: &later in the repository, after release 1.0.19
  createAutonomyManager: *later
  DoomLoopTracker: *later
  ApprovalManager: *later
  tool: *later
  MCP: *later
  createCodeExecutionTool: *later
  bedrockCodeInterpreter: *later
  createBedrockCodeInterpreterTool: *later
  createCodeModeTool: *later
  tavily*: *later
  exaSearch: *later
  perplexitySearch: *later
  firecrawl*: *later
  crw*: *later
  valyu*: *later
  bedrockBrowser*: *later
  parallelSearch: *later
  airweaveSearch: *later
