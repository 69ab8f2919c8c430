name: flowise
title: Flowise
language: json
---
# What its nodes do is in ../platforms/flowise.yaml.
searches: ['"baseClasses" "inputAnchors" "edges" extension:json']
example: |
  {"nodes": [
    {"id": "agent", "data": {"name": "toolAgent", "baseClasses": ["AgentExecutor"]}},
    {"id": "sums", "data": {"name": "calculator", "baseClasses": ["Tool"]}}],
   "edges": [{"source": "sums", "target": "agent", "targetHandle": "agent-input-tools-Tool"}]}
