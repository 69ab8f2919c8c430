- about: kaibanjs
  typescript: |
    import { Agent, Task, Team } from "kaibanjs";
    const agent = new Agent({ name: "a" });
    await new Team({ agents: [agent], tasks: [new Task({ agent, $ })] }).start();
  cases:
    - ["", {actions: lower, cap: 10, sure human: higher, observability: middle}]
    - ["externalValidationRequired: true", {human: middle}]
