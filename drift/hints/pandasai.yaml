companions: [pandasai-docker]
