- about: FastAPI
  files:
    security.py: |
      from typing import Annotated
      import jwt
      from fastapi import Depends, Header, HTTPException
      def caller(authorization: str = Header()):
          try:
              return jwt.decode(authorization, KEY)
          except jwt.PyJWTError:
              raise HTTPException(status_code=401)
      def if_configured(token: str = Header()):
          if KEY and token != KEY:
              raise HTTPException(status_code=401)
      def current_user(token: str = Header()):
          return token
      def database():
          return {}
      Caller = Annotated[dict, Depends(caller)]
  python: |
    from fastapi import Depends, FastAPI, UploadFile
    from brain import answer
    from security import Caller, caller, current_user, database, if_configured
    app = FastAPI()
    @app.post("/chat")
    def chat(text: str, $):
        return answer(text)
  cases:
    - ["", {who: anyone, trigger: POST /chat, texts: [chat]}]
    - ["db=Depends(database)", {who: anyone}]
    - ["user=Depends(caller)", {who: signed_in, texts: []}]
    - ["user: Caller", {who: signed_in}]
    - ["user: Caller, file: UploadFile", {who: signed_in, texts: [uploads]}]
    - ["user=Depends(if_configured)", {who: unknown}]
    - ["user=Depends(current_user)", {who: unknown}]
- about: FastAPI, a router
  files:
    routes/chat.py: |
      from fastapi import APIRouter
      from brain import answer
      router = APIRouter()
      @router.post("/chat")
      def chat(text: str):
          return answer(text)
    routes/admin.py: |
      from fastapi import APIRouter
      router = APIRouter()
    main.py: |
      import uvicorn
      from fastapi import Depends, FastAPI, Header, HTTPException
      from routes import admin, chat
      def check(key: str = Header()):
          if key != SECRET:
              raise HTTPException(403)
      app = FastAPI()
      $
  cases:
    - ["app.include_router(chat.router)", {who: anyone}]
    - ["app.include_router(chat.router, dependencies=[Depends(check)])", {who: signed_in}]
    - ["app.include_router(chat.router)\napp.include_router(admin.router, dependencies=[Depends(check)])", {who: anyone}]
    - ["app = FastAPI(dependencies=[Depends(check)])\napp.include_router(chat.router)", {who: signed_in}]
- about: Flask
  python: |
    from flask import Flask, abort, request
    from flask_login import login_required
    from brain import answer
    app = Flask(__name__)
    @app.route("/ask", methods=["POST"])
    $
        return answer(request.json["text"])
  cases:
    - ["def ask():", {who: anyone}]
    - ["@login_required\ndef ask():", {who: signed_in}]
    - ["def ask():\n    if request.headers.get('X-Key') != KEY:\n        abort(401)", {who: signed_in}]
    - ["def ask():\n    # if request.headers.get('X-Key') != KEY:\n    #     abort(401)", {who: anyone}]
    - ["def ask():\n    if not request.json:\n        abort(400)", {who: anyone}]
    - ["def ask():\n    if request.json['user_id'] not in PROFILES:\n        abort(404)", {who: anyone}]
    - ["def ask():\n    if ping(headers=KEY).status_code == 401:\n        abort(401)", {who: anyone}]
- about: Flask, before every request
  python: |
    from flask import Flask, abort, request
    from brain import answer
    app = Flask(__name__)
    @app.post("/hooks/github")
    def hook():
        return answer(request.json["text"])
    $
  cases:
    - ["app.run(host='0.0.0.0')", {who: anyone, texts: [issues]}]
    - ["app.run(host='127.0.0.1')", {who: unknown}]
    - ["@app.before_request\ndef check():\n    if not hmac.compare_digest(request.headers['S'], sign()):\n        abort(400)",
       {who: signed_in, texts: [issues]}]
- about: Express
  files:
    gate.ts: |
      export function gate(req, res, next) {
        if (req.headers.authorization !== process.env.KEY) {
          return res.status(401).end();
        }
        next();
      }
      export function timing(req, res, next) {
        next();
      }
  typescript: |
    import express from "express";
    import { answer } from "./brain";
    import { gate, timing } from "./gate";
    const app = express();
    $ async (req, res) => {
      res.json(await answer(req.body.text));
    });
  cases:
    - ['app.post("/chat",', {who: anyone, trigger: POST /chat}]
    - ['app.post("/chat", timing,', {who: anyone}]
    - ['app.post("/chat", gate,', {who: signed_in}]
    - ["app.use(gate);\napp.post('/chat',", {who: signed_in}]
    - ["app.use('/admin', gate);\napp.post('/chat',", {who: anyone}]
- about: Express, a function that registers several routes
  typescript: |
    import express from "express";
    import { answer } from "./brain";
    function gate(req, res, next) {
      if (req.headers.authorization !== KEY) return res.status(401).end();
      next();
    }
    function build(app) {
      app.get("/admin", gate, (req, res) => {
        if (!req.isAuthenticated()) return res.end();
      });
      app.post("/chat", $async (req, res) => {
        res.json(await answer(req.body.text));
      });
    }
    build(express());
  cases:
    - ["", {who: anyone}]
    - ["gate, ", {who: signed_in}]
- about: Next.js
  files:
    package.json: "{}"
    app/api/chat/route.ts: |
      import { auth } from "@clerk/nextjs/server";
      import { answer } from "../../../brain";
      export async function POST(request) {
        const session = await auth();
        $
        return Response.json(await answer(await request.text()));
      }
  cases:
    - ["", {who: anyone, trigger: POST /api/chat}]
    - ["if (!session?.user) return new Response('Unauthorized', { status: 401 });", {who: signed_in}]
    - ["if (!session) {\n  redirect('/login');\n}", {who: signed_in}]
    - ["if (!session) return new Response('No session was made', { status: 500 });", {who: anyone}]
- about: a socket
  typescript: |
    import { WebSocketServer } from "ws";
    import { answer } from "./brain";
    new WebSocketServer({ port: 80 }).on("connection", (socket, request) => {
      $
      socket.on("message", async (text) => {
        socket.send(await answer(text));
      });
    });
  cases:
    - ["", {who: anyone, trigger: a socket}]
    - ["if (request.headers.token !== KEY) {\n  return socket.close(1008);\n}", {who: signed_in}]
- about: pages
  python: |
    from brain import answer
    $
  cases:
    - ["import streamlit as st\nst.write(answer(st.chat_input()))", {who: anyone, trigger: a Streamlit page}]
    - ["import streamlit as st\nif not st.user.is_logged_in:\n    st.stop()\nst.write(answer(st.file_uploader('a')))",
       {who: signed_in, texts: [uploads]}]
    - ["import gradio as gr\ngr.ChatInterface(lambda m, h: answer(m)).launch()", {who: unknown}]
    - ["import gradio as gr\ngr.ChatInterface(lambda m, h: answer(m)).launch(share=True)", {who: anyone}]
    - ["import gradio as gr\ngr.ChatInterface(lambda m, h: answer(m)).launch(share=True, auth=USERS)", {who: signed_in}]
