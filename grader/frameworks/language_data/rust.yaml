title: Rust
example_file: main.rs
manifests: [Cargo.lock, Cargo.toml]
own_packages: '\[(?:package|lib)\][^\[]*?\nname = "([^"]+)"'
calls:
  model: ["*.chat.create", "*.chat.create_stream", "*.responses.create", "*.responses.create_stream", "*.messages.create",
    "*.create_byot", "*.create_stream_byot", "*.exec_chat", "*.exec_chat_stream", "*.send_chat_messages",
    "*.send_chat_messages_stream", "*.send_chat_messages_with_history", "*.chat_completion", "*.generate_content",
    "*.converse", "*.converse_stream", "*.chat_with_tools", "*.completion_request", "*LlamaBatch.new", "*.send_chat_request"]
  evaluates: ["*rhai*.eval", "*mlua*.load", "*boa_engine*.eval", "*.execute_script"]
  shell: ["*.run_script"]
  spawns: ["*process.Command.new", "?.Command.new", "*CommandBuilder.new", duct.cmd]
  writes_path: ["*fs.write", "*File.create", "*fs.rename", "*fs.copy", "*OpenOptions.new"]
  deletes_path: ["*fs.remove_file", "*fs.remove_dir_all", "*fs.remove_dir"]
  reads_path: ["*fs.read_to_string", "*fs.read", "*fs.read_dir", "*File.open", "*WalkDir.new", "*WalkBuilder.new"]
  checks_path: ["*.starts_with", "*.strip_prefix"]
  sql: ["*sqlx.query", "*sqlx.query_as", "*rusqlite*.prepare", "*rusqlite*.execute", "*postgres*.query"]
  http: ["*reqwest.get", "*reqwest*.new", "*reqwest*.builder", "*ureq.get", "*ureq.post"]
  asks: ["*.read_line", "*.readline", "*Confirm.new", "*Confirm.with_theme", "*cliclack.confirm", "*cliclack.select",
    "*inquire*.prompt", "*Question.new", "*.interact", "*.interact_text"]
  logs: [println, print, eprintln, info, "*.info"]
packages:
  http: [reqwest, ureq]
  service: [lettre, octocrab, kube, serenity, teloxide, headless_chrome, chromiumoxide, fantoccini, thirtyfour,
    solana_client, alloy, ethers]
sessions: [ratatui, cursive, tauri, egui, eframe, iced, gpui, dioxus, rustyline, reedline]
plain_methods: [new, default, from, into, clone, to_string, to_owned, as_str, as_ref, unwrap, unwrap_or, expect, map, map_err,
  iter, into_iter, collect, push, push_str, insert, get, len, is_empty, contains, lock, read, write, next, recv, join, fmt,
  trim, take, filter, extend, remove, parse, build, flush, ok, drop]
