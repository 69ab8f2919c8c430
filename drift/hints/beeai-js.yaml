distributions: [beeai-framework]
elsewhere:
  BeeAgent: the name of ReActAgent in bee-agent-framework
