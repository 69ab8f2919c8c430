"""Small workflow exports."""

import json

PRIVATE = ("Harbour account", "Mrs Ada Pinned", "ferry-pass", "tide-word")


def n8n(kind="@n8n/n8n-nodes-langchain.agent", indent=1, disabled=False):
    start = {"name": "Start 🚢", "type": "n8n-nodes-base.manualTrigger", "position": [0, 0]}
    fields = [{"name": "API key", "value": PRIVATE[3]}, {"name": "port", "value": "Oban"}]
    fetch = {
        "name": "Timetable",
        "type": "n8n-nodes-base.httpRequestTool",
        "parameters": {"headerParameters": {"parameters": [{"name": "X-Pass", "value": PRIVATE[2]}]}, "fields": fields},
        "credentials": {"httpAuth": {"id": "7", "name": PRIVATE[0]}},
    }
    planner = {"name": "Planner", "type": kind, "disabled": disabled, "parameters": {"options": {"maxIterations": 4}}}
    pinned = {"Start": [{"json": {"customer": PRIVATE[1], "type": "@n8n/n8n-nodes-langchain.lmChatOpenAi"}}]}
    wiring = {"Timetable": {"ai_tool": [[{"node": "Planner"}]]}}
    return json.dumps({"pinData": pinned, "nodes": [start, fetch, planner], "connections": wiring}, indent=indent)


DIFY = f"""\
app:
  mode: workflow
kind: app
workflow:
  environment_variables:
    - {{name: harbour, value: {PRIVATE[2]}}}
  graph:
    nodes:
      - data:
          type: start
      - data:
          type: %s
"""
FLOWISE = '{"nodes": [{"data": {\n"category": "%s", "baseClasses": [], "credential": "tide-word"}}], "edges": []}'
LANGFLOW = """{"data": {"nodes": [{"data": {
"type": "%s", "node": {"template": {"api_key": {"value": "tide-word"}, "max_iterations": {"value": 15}}}}}]}}"""
