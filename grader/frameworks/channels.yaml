# The ways in which code comes to other code without calling it. A call in `sends` comes to the functions that a call in
# `listens` is handed or decorates, or that wait in a call in `takes`, if both calls have the same key.
channels:
  events:
    sends: [emit, publish, dispatch, send, invoke, add_event, postMessage]
    listens: ["on", once, subscribe, addListener, add_listener, handle]
  routes:
    sends: [fetch, post, WebSocket]
    listens: [post, route, api_route, websocket]
    # In a file of this name, this function listens, and the folder is its address: Next.js and SvelteKit.
    files: {route: POST, +server: POST}
  queues:
    sends: [put, put_nowait]
    takes: [get, get_nowait]
  registries:
    sends: [get, create, resolve]
    listens: [register]
  # The key is the definition's own name or dotted path, as in `work.delay()` and `send_task("app.work")`.
  names:
    sends: [delay, apply_async, send_task, enqueue, import_string, locate]
