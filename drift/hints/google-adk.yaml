# The tools of the command line's own assistant, which applications don't import.
skip: [google/adk/cli/built_in_agents/*]
elsewhere:
  ExecuteTool: in a private module of tools/environment
  EditFileTool: in a private module of tools/environment
  ReadFileTool: in a private module of tools/environment
