name: n8n
title: n8n
language: json
---
# What its nodes do is in ../platforms/n8n.yaml.
searches: ['"n8n-nodes-langchain" "connections" extension:json']
example: |
  {"nodes": [
    {"name": "Chat", "type": "@n8n/n8n-nodes-langchain.chatTrigger"},
    {"name": "Agent", "type": "@n8n/n8n-nodes-langchain.agent"},
    {"name": "Calculator", "type": "@n8n/n8n-nodes-langchain.toolCalculator"}],
   "connections": {
    "Chat": {"main": [[{"node": "Agent"}]]},
    "Calculator": {"ai_tool": [[{"node": "Agent"}]]}}}
