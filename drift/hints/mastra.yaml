companions: ["@mastra/mcp", "@mastra/rag"]
skip: ["dist/_types/*"] # copies of other packages' types
elsewhere:
  E2BDesktopSandbox: &provider in its provider's own package, and known from the documentation in @mastra/core
  BlaxelSandbox: *provider
  DaytonaSandbox: *provider
  ModalSandbox: *provider
  RailwaySandbox: *provider
  GCSFilesystem: *provider
