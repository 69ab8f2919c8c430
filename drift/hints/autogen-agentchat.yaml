companions: [autogen-core, autogen-ext, autogen-agentchat==0.4.0.dev6]
