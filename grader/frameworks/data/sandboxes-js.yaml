name: sandboxes-js
title: Docker, E2B, Modal, Daytona, Vercel Sandbox, microsandbox and WebContainers for JavaScript
language: typescript
imports: [dockerode, e2b, "@e2b/*", modal, "@daytonaio/sdk", "@daytona/sdk", "@vercel/sandbox", microsandbox,
  "@webcontainer/api"]
library: true
---
# Each of these has its network open unless told otherwise.
symbols:
  Box:
    role: tool
    params: [options, options]
    facts:
      effect:
        - {when: {HostConfig.Privileged: true}, action: runs_code, reach: host, note: the container is privileged}
        - &mounts
          when:
            HostConfig.Binds: &socket
              contains: [/var/run/docker.sock, "/var/run/docker.sock:/var/run/docker.sock",
                "/var/run/docker.sock:/var/run/docker.sock:rw", "/var/run/docker.sock:/var/run/docker.sock:ro"]
          action: runs_code
          reach: host
          note: the container holds the host's Docker socket
        - {<<: *mounts, when: {HostConfig.Mounts.Source: *socket}}
        - &weak
          when: {HostConfig.CapAdd: {contains: [ALL, SYS_ADMIN, SYS_MODULE]}}
          action: runs_code
          reach: unknown
          note: the container may be able to reach the host
        - {<<: *weak, when: {HostConfig.PidMode: host}}
        - {when: {network.allowOut: {truthy: true}}, action: runs_code, note: the sandbox can reach some addresses} # E2B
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
  Sandbox: {like: Box, params: []} # only its static methods take options
  Sandbox.connect: {like: Box}
  "*Sandbox.create": {like: Box}
  "*Sandbox": {like: Box}
  CodeInterpreter.create: {like: Box}
  WebContainer.boot: {like: Box}
  Daytona: {like: Box}
  ModalClient: {like: Box}
  dockerode: {like: Box}
  dockerode.default: {like: Box}
irrelevant:
  arguments: [apiHeaders, apiKey, apiUrl, autoArchiveInterval, autoDeleteInterval, autoPauseInterval, autoStopInterval,
    coep, cpClient, credentials, debug, display, domain, domainAllowList, dpi, endpoint, env, environment, envs,
    envVars, ephemeral, expiryNotificationLeadTime, failoverRegions, fetch, forwardPreviewErrors, getAuthHeaders,
    grpcMiddleware, headers, httpVersion, iam, idempotencyKey, image, jwtToken, keepLastSnapshots, kvm, labels,
    language, lifecycle, linkedSandbox, logger, logLevel, maxRetries, maxThrottleWaitSecs, mcp, metadata, mounts, name,
    networkAllowList, networkId, oauthClientId, oauthClientSecret, oauthJwtKey, oauthRefreshToken, onResume,
    onSnapshotCreateLogs, organizationId, otelEnabled, otelEndpointOverride, outboundProxyUrl, persistent, ports,
    projectId, proxy, public, queueTimeout, region, requestTimeoutMs, resolution, resources, retries, sandboxUrl,
    secrets, secure, serverUrl, signal, snapshot, snapshotExpiration, source, spot, tags, target, teamId, template,
    timeout, timeoutMs, token, tokenId, tokenSecret, ttlMinutes, useDeprecatedPolling, user, validateApiKey,
    volumeMounts, volumes, workdirName]
