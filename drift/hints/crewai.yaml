companions: [crewai-tools]
skip: ["*/cli/*", "*/mypy.py", "*/example.py"]
