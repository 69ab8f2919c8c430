companions: [autogen-core, autogen-ext]
