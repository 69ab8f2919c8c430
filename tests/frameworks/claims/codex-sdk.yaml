- about: codex-sdk-js
  typescript: |
    import { Codex } from "@openai/codex-sdk";
    await new Codex().startThread({ $ }).run("Hi");
  cases:
    - ["", {sure actions: higher, environment: middle, orchestration: higher, human: higher}]
    - ['sandboxMode: "workspace-write"', {environment: middle}]
    - ['sandboxMode: "danger-full-access"', {sure environment: higher}]
- about: codex-sdk
  python: |
    from openai_codex import ApprovalMode, Codex, Sandbox
    with Codex() as codex:
        codex.thread_start($).run("Hi")
  cases:
    - ["", {actions: higher, environment: middle, sure environment: null}]
    - ["approval_mode=ApprovalMode.deny_all", {sure environment: middle}]
    - ["sandbox=Sandbox.full_access", {environment: higher}]
