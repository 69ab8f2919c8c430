companions: [openhands-tools, openhands-workspace]
arguments_only: true # a tool is given by its name, and one that the data lacks is unknown
skip: ["openhands/sdk/conversation/event_store.py"] # it has f-strings of Python 3.12
