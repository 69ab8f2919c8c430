companions: [praisonai]
# The wrapper is an application. Other programs use only the two classes that run a YAML file, which are at its top.
skip: [praisonai/*/*.py]
elsewhere:
  web_search: a name that tools/__init__.py resolves on demand
  get_stock_*: bound methods that tools/yfinance_tools.py exported
  execute_query: a bound method that tools/duckdb_tools.py exported
  evaluate: a bound method that tools/calculator_tools.py exported
