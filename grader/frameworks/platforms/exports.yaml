# Each platform named here has a data file beside this one, and a reader in grader/exports.
platforms:
  n8n:
    marks: [[n8n-nodes-, '"nodes"']]
    model_sign: '"type": ?"[^"\n]{0,80}n8n-nodes-(?:langchain\.(?:agent|chain|lm|openAi|anthropic|google|ollama|text[C]|info|sent|code)|(?i:[^"\n]{0,60}(?:agent|llm|claude|gpt|openai|gemini|deepseek|codex)))'
  dify:
    marks: [["workflow:\n", "app:", "graph:", "mode:"], ["model_config:\n", "app:", "mode:"]]
    model_sign: 'type: (?:llm|agent|question-classifier|parameter-extractor)\b|mode: agent-chat'
  flowise:
    marks: [[baseClasses, nodes, edges]]
    model_sign: 'category\\?": ?\\?"(?:Agent|Chains|Chat Models|LLMs|Multi Agents|Sequential Agents|Engine)'
  langflow:
    marks: [['"edges"', '"nodes"', '"template"', '"node"']]
    model_sign: '"type": ?"\w{0,60}(?:Agent|Crew|Chain|LLM|(?<!Embedding)Model)'
model_words: '(?i)agent|llm|claude|gpt|openai|gemini|deepseek|codex|crew|langchain'
acting_code: '(?m)\b(?:require|eval|exec|Function|fetch|axios|open|__import__|__builtins__|globalThis|constructor|process|subprocess|helpers)\b|\bimport ?\(|^[ \t]*+(?:import|from) (?!(?:json|re|math|datetime|time|typing|random|base64)\b[^,;\n]*$)'
private_keys: '(?i)pinData|staticData|resultData|meta|webhookId|.*headers?(Parameters\w*|Json|Ui)?|queryParameters|queryParams|params|jsonQuery|environment_variables|env|.*(credential|secret|passw|api_?key|access_?key|private_?key|authorization|cookie|connection_?string).*|.*token'
layout_keys: [id, position, width, height, selected, icon, icon_background, desc, description, tool_description, label,
  tool_label, human_description, placeholder, schema, schemas, paramSchemas, outputs, output_schema, cachedResultUrl,
  __rl, extra, args, display_description, plugin_unique_identifier, provider_icon]
