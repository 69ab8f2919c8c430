name: dify
title: Dify
language: yaml
---
# What its nodes do is in ../platforms/dify.yaml.
searches: ['"kind: app" "use_icon_as_answer_icon" extension:yml']
example: |
  app: {name: Sums, mode: agent-chat}
  kind: app
  model_config:
    agent_mode:
      enabled: true
      tools: [{provider_id: maths, tool_name: eval_expression, enabled: true}]
