companions: [langfuse, agentops, weave, mlflow-skinny, openinference-instrumentation-langchain, openlit, traceloop-sdk,
  langtrace-python-sdk, opik, chainlit, langfuse==2.60.0]
arguments_only: true
