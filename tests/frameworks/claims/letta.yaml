- about: letta
  python: |
    from letta_client import Letta
    client = Letta()
    $
  cases:
    - ['client.blocks.create(label="human")', {status: no_agent}]
    - ['client.agents.messages.create(agent_id=known, input="Hi")', {actions: middle, sure actions: null, cap: 50}]
    - ['client.agents.messages.create(agent_id=known, input="Hi", max_steps=6)', {cap: 6}]
    - ['client.agents.create(tools=["web_search"])', {actions: middle, environment: middle}]
    - ['client.agents.create(tools=["run_code"])', {actions: higher, environment: middle}]
    - ['client.agents.create(tools=["deploy"])', {sure actions: null}]
- about: letta-js
  typescript: |
    import Letta from "@letta-ai/letta-client";
    await new Letta().agents.create({ $ });
  cases:
    - ["", {actions: middle, environment: lower}]
    - ['tools: ["run_code"]', {actions: higher}]
