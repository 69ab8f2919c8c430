name: sandboxes
title: E2B, Modal, Daytona and microsandbox
imports: [swerex, e2b, e2b_code_interpreter, e2b_desktop, modal, daytona, daytona_sdk, microsandbox]
markers: [swerex, Sandbox, CodeInterpreter, Daytona]
library: true
---
# Each of these has its network open unless told otherwise.
symbols:
  Sandbox:
    role: tool
    facts:
      effect:
        - {when: {network.allow_out: {truthy: true}}, action: runs_code, note: the sandbox can reach some addresses} # E2B
        - &closed # E2B
          when: {allow_internet_access: false}
          action: runs_code
          reach: confined
          note: it runs in a sandbox with no network
        - {<<: *closed, when: {block_network: true}} # Modal
        - {<<: *closed, when: {params.network_block_all: true}} # Daytona
        - {<<: *closed, when: {network: {made_by: [Network.none]}}} # microsandbox
        - {action: runs_code, note: "it runs in a sandbox, with its network open"}
  Sandbox.create: {like: Sandbox}
  Sandbox.connect: {like: Sandbox}
  "*Sandbox.create": {like: Sandbox}
  "*Sandbox": {like: Sandbox}
  CodeInterpreter: {like: Sandbox}
  "*Daytona": {like: Sandbox, methods: {create: {params: [params]}}}
  CreateSandbox*Params: {}
  Network.none: {}
  NetworkPolicy.none: {like: Network.none}
  get_deployment: # SWE-ReX, whose default deployment is Docker
    role: tool
    params: [config]
    facts:
      effect:
        - &local {when: {config: {made_by: [LocalDeploymentConfig]}}, action: runs_code, reach: host, note: it runs on the host}
        - &container {action: runs_code, guessed: true, note: "it runs in a container, with its network open"}
  LocalDeploymentConfig: {}
  LocalDeployment: {role: tool, facts: {effect: [{<<: *local, when: null}]}}
  LocalRuntime: {like: LocalDeployment}
  DockerDeployment:
    role: tool
    facts:
      effect:
        - {<<: *local, when: {docker_args: {contains: [--privileged]}}, note: the container is privileged}
        - {when: {docker_args: {truthy: true}}, action: runs_code, reach: unknown, note: the application sets Docker's options}
        - {<<: *container, guessed: false}
  ModalDeployment: &remote {like: Sandbox}
  FargateDeployment: *remote
  DaytonaDeployment: *remote
  RemoteDeployment: {role: tool, facts: {effect: [{action: runs_code, reach: unknown, note: it runs wherever the server does}]}}
irrelevant:
  arguments: [analytics_api_url_provider, api_headers, api_key, api_url, app, auth_token, cidr_allowlist, client, cloud,
    connection_config, container_runtime, cpu, cpu_arch, cpu_count, cpu_type, create_timeout_seconds, custom_domain,
    cwd, debug, deployment_timeout, desktop, display, domain, dpi, encrypted_ports, env, env_vars, envd_access_token,
    envd_version, environment_name, envs, experimental_options, gpu, h2_ports, headers, host, http_client, http_version,
    iam, idempotency_key, idle_timeout, image, inbound_cidr_allowlist, include_oidc_identity_token, install_pipx, kvm,
    labels, language, lifecycle, lifecycle_policy, logger, mcp, memory, memory_mb, metadata, modal_sandbox_kwargs, name,
    network_policy, on_exit, on_resume, on_snapshot_create_logs, on_stderr, on_stdout, outbound_cidr_allowlist,
    outbound_domain_allowlist, outbound_policy, persistent, platform, port, ports, proxy, pty, pty_info, pull,
    python_standalone_dir, readiness_probe, region, remove_container, remove_images, request_timeout, resolution,
    resources, retries, runtime, runtime_timeout, sandbox_api, sandbox_domain, sandbox_dto, sandbox_id, sandbox_url,
    secrets, secure, spot, startup_timeout, subscription_manager, tags, template, timeout, toolbox_api,
    traffic_access_token, type, unencrypted_ports, user, validate_api_key, verbose, volume_mounts, volumes,
    wait_seconds, workdir]
