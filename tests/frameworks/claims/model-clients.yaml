- about: a smolagents model that is called directly
  python: |
    from smolagents import InferenceClientModel, PythonInterpreterTool
    InferenceClientModel().generate([{"role": "user", "content": "Hi"}], $)
  cases:
    - ['tools_to_call_from=[PythonInterpreterTool()]', {status: graded, actions: higher}]
    - ['None, None, [PythonInterpreterTool()]', {status: graded, actions: higher}]
    - ['stop_sequences=["END"]', {status: no_agent}]
- about: a LlamaIndex index over SQL tables
  python: |
    from llama_index.core.indices.struct_store import SQLStructStoreIndex
    SQLStructStoreIndex([], sql_database=database).as_query_engine($).query("How many?")
  cases:
    - ['', {actions: middle}]
    - ['query_mode="sql"', {actions: lower}]
