import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { type Said, WIRES } from "./model-wires.js";

export interface Received {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

export interface Answer extends Said {
  /** Fails with this, and with `text` as the message. */
  readonly status?: number;
  readonly headers?: Record<string, string>;
  /** Changes the chunks before they are sent. */
  readonly edit?: (chunks: string[]) => string[];
  /** What happens after them, in place of a clean close. */
  readonly ending?: "stall" | "reset";
}

const LISTINGS: readonly (readonly [RegExp, unknown])[] = [
  [/\/v1\/models$/, { data: [{ id: "served.gguf" }] }],
  [/\/api\/tags$/, { models: ["coder", "embedder", "big:cloud"].map((name) => ({ name })) }],
  [/\/api\/show\n.*embedder/, { capabilities: ["embedding"] }],
  [/\/api\/show\n/, { capabilities: ["completion", "tools"] }],
  [/\/props$/, { default_generation_settings: { n_ctx: 8192 } }],
];

export const PROVIDER_NAMES = ["anthropic", "openai", "google", "mistral", "ollama", "llamacpp", "other"];

/** A loopback server that speaks every provider's wire format, until the test ends. */
export async function startModelServer(
  script: (request: Received, count: number) => Answer | Promise<Answer>,
) {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const request = { path: incoming.url ?? "", headers: incoming.headers, body: await text(incoming) };
    const [, listing] =
      LISTINGS.find(([path]) => path.test([request.path, request.body].join("\n").trim())) ?? [];
    if (listing) return response.end(JSON.stringify(listing));
    respond(response, request, await script(request, requests.push(request) - 1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const endpoints = Object.fromEntries(PROVIDER_NAMES.map((name) => [name, `${url}/${name}/v1`]));
  const lines = Object.entries(endpoints).map(([name, endpoint]) => `${name} = "${endpoint}"\n`);
  return { url, requests, endpoints, toml: `[provider.endpoints]\n${lines.join("")}` };
}

function respond(response: ServerResponse, { path }: Received, answer: Answer): void {
  const [, wire] = WIRES.find(([pattern]) => pattern.test(path)) ?? [];
  if (answer.status || !wire) {
    const error = { type: "error", message: answer.text ?? "It went wrong" };
    response.writeHead(answer.status ?? 404, answer.headers).end(JSON.stringify({ type: "error", error }));
    return;
  }
  const { edit = (chunks) => chunks, ending } = answer;
  response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
  response.write(edit(wire(answer)).join(""), () => {
    if (ending === "reset") response.destroy();
    else if (!ending) response.end();
  });
}
