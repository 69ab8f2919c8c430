name: langflow
title: Langflow
language: json
---
# What its nodes do is in ../platforms/langflow.yaml.
searches: ['"last_tested_version" "edges" "template" extension:json']
example: |
  {"data": {"nodes": [
    {"id": "agent", "data": {"type": "Agent", "node": {"template": {}}}},
    {"id": "sums", "data": {"type": "CalculatorComponent", "node": {"template": {}}}}],
   "edges": [{"source": "sums", "target": "agent", "data": {"targetHandle": {"fieldName": "tools"}}}]}}
