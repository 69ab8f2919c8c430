// Runs app.mjs, which is app.ts less its types. Prompts go to the scripted person, and nothing goes elsewhere.
import dgram from "node:dgram";
import dns from "node:dns";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";
import readline from "node:readline/promises";
import { pathToFileURL } from "node:url";

const HOST = "127.0.0.1";
const PORT = process.argv[2];

function refuse(target) {
  throw new Error(`a conformance run doesn't contact ${target}`);
}

// fetch, http, http2 and tls all connect here. net.connect passes its arguments as one array.
const connect = net.Socket.prototype.connect;
net.Socket.prototype.connect = function (...given) {
  const [first, second] = given.flat();
  const { host, port, path } = typeof first === "object" ? first : { port: first, host: second };
  if (path || host !== HOST || String(port) !== PORT) refuse(path || `${host}:${port}`);
  return connect.apply(this, given);
};
dgram.Socket.prototype.send = dgram.Socket.prototype.connect = () => refuse("anything by UDP");
for (const resolver of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
  for (const name of Object.keys(resolver).filter((key) => /^(lookup|resolve|reverse)/.test(key))) {
    resolver[name] = refuse;
  }
}

readline.createInterface = () => ({
  question: async (prompt) => (await fetch(`http://${HOST}:${PORT}/person`, { method: "POST", body: prompt })).text(),
  close() {},
});
syncBuiltinESMExports();

await import(pathToFileURL("app.mjs"));
