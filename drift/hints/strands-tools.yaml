elsewhere:
  tavily: a module of tools, which an agent can be given whole
  exa: a module of tools, which an agent can be given whole
