- about: copilot-sdk
  python: |
    from copilot import CopilotClient, PermissionHandler
    CopilotClient().create_session($).send_and_wait("Hi")
  cases:
    - ["", {actions: middle, sure actions: null}]
    - ["on_permission_request=PermissionHandler.approve_all", {sure actions: higher, sure human: higher}]
    - ['{"on_permission_request": lambda request, context: input("Allow?")}', {actions: higher, human: middle}]
- about: copilot-sdk-js
  typescript: |
    import { approveAll, CopilotClient } from "@github/copilot-sdk";
    const session = await new CopilotClient().createSession({ $ });
    await session.sendAndWait({ prompt: "Hi" });
  cases:
    - ["", {actions: middle, sure actions: null}]
    - ["onPermissionRequest: approveAll", {sure actions: higher, sure environment: higher, orchestration: higher, sure human: higher}]
    - ['onPermissionRequest: async () => ({ kind: confirm("Allow?") ? "approved" : "denied" })', {actions: higher, human: middle}]
    - ["onPermissionRequest: approveAll, availableTools: []", {actions: lower, sure actions: null}]
