skip: ["agency_swarm/agency/genesis/*", "agency_swarm/agents/*/tools/*", "agency_swarm/ui/*", "agency_swarm/cli/*"]
elsewhere:
  set_tracing_disabled: a switch of the Agents SDK's
