name: sandboxes-js
title: Docker, E2B, Modal, Daytona, Vercel Sandbox, microsandbox and WebContainers for JavaScript
language: typescript
imports: [dockerode, e2b, "@e2b/*", modal, "@daytonaio/sdk", "@daytona/sdk", "@vercel/sandbox", microsandbox,
  "@webcontainer/api"]
library: true
---
# Each of these has its network open unless told otherwise.
symbols:
  Sandbox:
    role: tool
    params: [options, options]
    facts:
      effect:
        - {when: {HostConfig.Privileged: true}, action: runs_code, reach: host, note: the container is privileged}
        - &closed # E2B
          when: {allowInternetAccess: false}
          action: runs_code
          reach: confined
          note: it runs in a sandbox with no network
        - {<<: *closed, when: {blockNetwork: true}} # Modal
        - {<<: *closed, when: {networkBlockAll: true}} # Daytona
        - {<<: *closed, when: {networkPolicy: deny-all}} # Vercel
        - {<<: *closed, when: {NetworkDisabled: true}} # Docker
        - {<<: *closed, when: {HostConfig.NetworkMode: none}}
        - {action: runs_code, note: "it runs in a sandbox, with its network open"}
    methods:
      create: {params: [options, options, options]}
      createContainer: {params: [options]}
  Sandbox.connect: {like: Sandbox}
  "*Sandbox.create": {like: Sandbox}
  "*Sandbox": {like: Sandbox}
  CodeInterpreter.create: {like: Sandbox}
  WebContainer.boot: {like: Sandbox}
  Daytona: {like: Sandbox}
  ModalClient: {like: Sandbox}
  dockerode: {like: Sandbox}
  dockerode.default: {like: Sandbox}
