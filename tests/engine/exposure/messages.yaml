- about: Telegram
  python: |
    from telegram.ext import Application, MessageHandler, filters
    from brain import answer
    sessions = {}
    def may_write(person):
        return person in ALLOWED_IDS
    async def reply(update, context):
        $
        await update.message.reply_text(answer(update.message.text))
    Application.builder().build().add_handler(MessageHandler(filters.TEXT, reply))
  cases:
    - ["", {who: anyone, trigger: a Telegram bot, texts: [chat]}]
    - ["if update.effective_user.id not in FRIENDS:\n    return", {who: signed_in, texts: []}]
    - ["if str(update.effective_chat.id) != os.environ['CHAT']:\n    return", {who: signed_in}]
    - ["if not may_write(update.effective_user.id):\n    return", {who: signed_in}]
    - ["if FRIENDS and update.effective_user.id not in FRIENDS:\n    return", {who: unknown, texts: [chat]}]
    - ["if update.effective_user.id in BANNED:\n    return", {who: anyone}]
    - ["if update.effective_user.id not in FRIENDS:\n    print('a stranger')", {who: anyone}]
    - ["if update.effective_chat.id not in sessions:\n    sessions[update.effective_chat.id] = []\n    return", {who: anyone}]
- about: Discord
  python: |
    import discord
    from brain import answer
    client = discord.Client()
    @client.event
    async def on_message(message):
        $
            await message.channel.send(answer(message.content))
  cases:
    - ["if message.author != client.user:", {who: anyone, trigger: a Discord bot}]
    - ["if message.author.id in TEAM:", {who: signed_in}]
- about: Slack
  typescript: |
    import { App } from "@slack/bolt";
    import { answer } from "./brain";
    const app = new App({});
    app.message(async ({ message, say }) => {
      $
      await say(await answer(message.text));
    });
  cases:
    - ["", {who: anyone, trigger: a Slack bot}]
    - ["if (!TEAM.includes(message.user)) return;", {who: signed_in}]
- about: a bound method
  typescript: |
    import TelegramBot from "node-telegram-bot-api";
    import { answer } from "./brain";
    class Desk {
      constructor() {
        new TelegramBot(KEY).on("message", this.reply.bind(this));
      }
      async reply(message) {
        $
        await answer(message.text);
      }
    }
    new Desk();
  cases:
    - ["", {who: anyone, trigger: a Telegram bot}]
    - ["if (message.from.id !== OWNER) {\n  return;\n}", {who: signed_in}]
- about: mail
  python: |
    import imaplib, time
    from brain import answer
    def unread():
        box = imaplib.IMAP4_SSL("example.org")
        return box.fetch("1:*", "(RFC822)")
    def work():
        for mail in unread():
            $
            answer(mail)
    while True:
        work()
        time.sleep(60)
  cases:
    - ["", {who: anyone, trigger: a poll for mail, texts: [mail]}]
    - ["if mail['From'] not in BOSSES:\n    continue", {who: signed_in, texts: [mail]}]
- about: scripts and schedules
  python: |
    from brain import answer
    $
  cases:
    - ["print(answer(input()))", {who: operator, trigger: the command line, texts: []}]
    - ["import feedparser\nprint(answer(feedparser.parse(FEED)))", {who: operator, texts: [web]}]
    - ["import schedule\ndef job():\n    answer('Report.')\nschedule.every().day.do(job)", {who: schedule}]
    - ["import typer\napp = typer.Typer()\n@app.command()\ndef ask(text):\n    answer(text)", {who: operator}]
    - ["import pager\ndef page(text):\n    answer(text)\npager.Desk().subscribe(page)", {who: unknown, trigger: null}]
    - ["import flask\napp = flask.Flask('a')\n@app.post('/add')\ndef add_task():\n    tasks.put(1)\nanswer(tasks.get())",
       {who: unknown}]
- about: a callback of a library that isn't known
  typescript: |
    import { desk } from "pager";
    import { answer } from "./brain";
    $
  cases:
    - ["desk.subscribe(async (text) => {\n  await answer(text);\n});", {who: unknown}]
    - ["console.log(await answer(process.argv[2]));", {who: operator}]
