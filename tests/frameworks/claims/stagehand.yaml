- about: stagehand-js
  at: "@browserbasehq/stagehand==3.0.8"
  typescript: |
    import { Stagehand } from "@browserbasehq/stagehand";
    const stagehand = new Stagehand({ env: "LOCAL" });
    await stagehand.init();
    $
  cases:
    - ['await stagehand.extract("the title");', {status: no_agent}]
    - ['await stagehand.act("click on login");', {actions: middle, environment: middle, orchestration: middle, observability: middle}]
    - ['await stagehand.page.act("click on login");', {actions: middle, environment: middle}]
    - ['await stagehand.agent().execute("Book it");', {sure actions: middle, cap: 20}]
    - ['await stagehand.agent().execute("Book it");', {at: "@browserbasehq/stagehand==2.5.2", cap: 10}]
    - ['await stagehand.agent().execute({ instruction: "Book it", maxSteps: 40 });', {cap: 40}]
    - ['await stagehand.agent({ integrations: [url] }).execute("Book it");', {sure actions: null}]
- about: stagehand
  python: |
    from stagehand import Stagehand
    stagehand = Stagehand($)
    stagehand.page.act("click on login")
    stagehand.agent().execute("Book it")
  cases:
    - ["", {actions: middle, environment: middle, cap: 15, observability: middle}]
    - ["verbose=0", {observability: higher}]
