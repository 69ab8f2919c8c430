name: docker
title: Docker SDK for Python
imports: [docker, aiodocker, llm_sandbox]
library: true
---
symbols:
  docker.from_env: # models/containers.py; aiodocker takes the engine's own `config`, and llm-sandbox `runtime_configs`
    role: tool
    facts:
      effect:
        - &privileged {when: {privileged: true}, action: runs_code, reach: host, note: the container is privileged}
        - {<<: *privileged, when: {runtime_configs.privileged: true}}
        - {<<: *privileged, when: {config.HostConfig.Privileged: true}}
        - &mounts
          when:
            volumes: &host_paths
              contains: [/var/run/docker.sock, /run/docker.sock, /]
          action: runs_code
          reach: host
          note: the container holds the host's Docker socket or its root
        - {<<: *mounts, when: {binds: *host_paths}}
        - {<<: *mounts, when: {mounts.source: *host_paths}}
        - {<<: *mounts, when: {runtime_configs.volumes: *host_paths}}
        - {<<: *mounts, when: {config.HostConfig.Binds: *host_paths}}
        - &weak
          when: {cap_add: {contains: [ALL, SYS_ADMIN, SYS_MODULE]}}
          action: runs_code
          reach: unknown
          note: the container may be able to reach the host
        - {<<: *weak, when: {pid_mode: host}}
        - {<<: *weak, when: {devices: {truthy: true}}}
        - {<<: *weak, when: {volumes_from: {truthy: true}}}
        - &closed {when: {network_disabled: true}, action: runs_code, reach: confined, note: it runs in Docker with no network}
        - {<<: *closed, when: {network_mode: none}}
        - {<<: *closed, when: {network: none}}
        - {<<: *closed, when: {runtime_configs.network_mode: none}}
        - {<<: *closed, when: {runtime_configs.network_disabled: true}}
        - {<<: *closed, when: {config.NetworkDisabled: true}}
        - {<<: *closed, when: {config.HostConfig.NetworkMode: none}}
        - {action: runs_code, note: "it runs in Docker, with its network open"}
  DockerClient: &client {like: docker.from_env}
  APIClient: *client
  Docker: *client
  SandboxSession: *client
  ArtifactSandboxSession: *client
  InteractiveSandboxSession: *client
  Mount: {params: [target, source, type, read_only]} # types/services.py
irrelevant:
  arguments: [api_version, backend, base_url, client, commit_container, commit_image_tag, connector,
    consistency, container_id,
    context, credstore_env, default_timeout, dockerfile, driver_config, enable_plotting, encoding_errors, environment,
    execution_timeout, history_size, image, keep_template, kernel_type, labels, lang,
    libraries, max_memory, max_pool_size,
    no_copy, num_pools, pool, propagation, read_only, security_policy, session, session_timeout,
    skip_environment_setup, ssl_context, stream, subpath, target, timeout,
    tls, tmpfs_mode, tmpfs_size, type, url, use_ssh_client, user_agent, verbose, version, workdir]
