import { inspect } from "node:util";
import { PROVIDER_NAMES, SIGNATURE, startModelServer, USAGE } from "@gromit/testing";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { openModel } from "./index.js";

const KEY = "key-that-must-not-leak";
const ASK = { messages: [{ role: "user", text: "Hello" }] };
const READ = { name: "read", description: "Reads a file", input: z.object({ path: z.string() }) };
const CALL = { id: "toolu_0123456789", name: "read", input: { path: "src/a.ts" } };

/** `responses` is OpenAI at its own address, which is sent to the loopback server instead. `openai` is a proxy without that API. */
async function setUp(wire, script, { settings, ...options } = {}) {
  const server = await startModelServer(script);
  const provider = wire === "responses" ? "openai" : wire;
  const model = await openModel({
    provider,
    model: wire === "other" ? "m" : undefined,
    settings: {
      endpoints: wire === "responses" ? {} : server.endpoints,
      api_keys: { [provider]: KEY },
      ...settings,
    },
    fetch: async (url, init) =>
      wire === "openai" && url.endsWith("/responses")
        ? new Response("No such route", { status: 404 })
        : fetch(server.url + new URL(url).pathname, init),
    retries: 0,
    ...options,
  });
  return { model, ...server, sent: (at = 0) => JSON.parse(server.requests[at].body) };
}

const failureOf = (promise) => promise.then(expect.unreachable, (error) => error);

it("takes a null in a call for a field that isn't used, unless the field is needed", async () => {
  const tool = { ...READ, input: READ.input.extend({ limit: z.number().optional() }) };
  const calls = [{ path: "a", limit: null }, { path: null }].map((input, at) => ({
    ...CALL,
    id: `c${at}`,
    input,
  }));
  const { model } = await setUp("other", () => ({ calls }));
  const reply = await model.generate({ ...ASK, tools: [tool] });
  expect(reply.calls.map(({ input, problem }) => problem ?? input)).toEqual([
    { path: "a" },
    expect.stringContaining("not valid: path"),
  ]);
});

describe.each([...PROVIDER_NAMES, "responses"])("%s", (wire) => {
  it("streams text, sends the key, and reports usage", async () => {
    const { model, requests } = await setUp(wire, () => ({ text: "Grüße" }));
    const pieces = [];
    const reply = await model.generate({ ...ASK, onText: (text) => pieces.push(text) });
    expect(pieces).toEqual(["Gr", "üße"]);
    expect(reply).toMatchObject({ text: "Grüße", finish: "stop", calls: [] });
    expect(reply.usage).toEqual({ ...USAGE, cached: wire === "ollama" ? 0 : USAGE.cached });
    expect(JSON.stringify(requests[0].headers)).toContain(KEY);
  });

  it("runs a tool loop through a stored history, and marks calls that mustn't run", async () => {
    const calls = [CALL, { ...CALL, id: "b", input: { path: 7 } }, { ...CALL, id: "c", name: "rm" }];
    const { model, requests } = await setUp(wire, (_, count) => (count === 0 ? { calls } : { text: "Done" }));
    const first = await model.generate({ ...ASK, tools: [READ] });
    expect(first.finish).toBe("calls");
    expect(first.calls.map(({ input, problem }) => problem ?? input)).toEqual([
      CALL.input,
      expect.stringMatching(/path: .*string/),
      'There is no tool named "rm".',
    ]);

    const result = { role: "tool", id: first.calls[0].id, text: "THE_FILE" };
    const messages = JSON.parse(JSON.stringify([...ASK.messages, first.message, result]));
    expect((await model.generate({ messages, tools: [READ] })).text).toBe("Done");
    expect(requests[1].body).toMatch(/THE_FILE.*interrupted.*interrupted/);
    expect(requests[1].body.includes(SIGNATURE)).toBe(wire === "google");
  });

  it("sends a schema without its fragile keywords, and still checks them", async () => {
    const texts = ['{"pattern": "v1"}', '{"pattern": "vx"}', '{"pattern": "v'];
    const { model, requests } = await setUp(wire, (_, count) => ({ text: texts[count] }));
    const schema = z.object({ pattern: z.string().max(5000).regex(/v\d/) });
    expect((await model.generateObject(schema, ASK)).value).toEqual({ pattern: "v1" });
    expect(requests[0].body).toContain('"pattern":{"type":"string"}');
    for (const message of [/wrong shape: pattern/, /not JSON/]) {
      expect(await failureOf(model.generateObject(schema, ASK))).toMatchObject({
        code: "MODEL_OUTPUT_INVALID",
        message: expect.stringMatching(message),
        usage: { output: USAGE.output },
      });
    }
  });

  it.each([undefined, "reset"])("fails on a stream that is cut at any chunk, and then %s", async (ending) => {
    let total = 1;
    const { model } = await setUp(wire, (_, count) => ({
      text: "Reading",
      calls: [CALL],
      ending,
      edit(chunks) {
        total = chunks.length;
        return [...chunks.slice(0, count >> 1), count % 2 ? chunks[count >> 1].slice(0, 30) : ""];
      },
    }));
    for (let count = 0; count < total * 2; count++)
      expect((await failureOf(model.generate({ ...ASK, tools: [READ] }))).code, count).toBe("MODEL_CUT_OFF");
    expect(total).toBeGreaterThan(3);
  });

  it("fails on a malformed chunk in the middle", async () => {
    const bad = wire === "ollama" ? '{"model": oops\n' : 'data: {"type": oops\n\n';
    const { model } = await setUp(wire, () => ({ text: "Hello", edit: (all) => all.toSpliced(1, 0, bad) }));
    expect((await failureOf(model.generate(ASK))).code).toBe("MODEL_CUT_OFF");
  });

  it("gives up on a stall, and stops when it is told to", async () => {
    const stall = { text: "Hello", edit: (chunks) => chunks.slice(0, -1), ending: "stall" };
    const impatient = await setUp(wire, () => stall, { settings: { timeout_seconds: 0.1 }, retries: 2 });
    expect((await failureOf(impatient.model.generate(ASK))).code).toBe("MODEL_STALLED");

    const { model } = await setUp(wire, () => stall);
    const stop = new AbortController();
    const asked = model.generate({ ...ASK, signal: stop.signal, onText: () => stop.abort("enough") });
    expect(await failureOf(asked)).toBe("enough");
  });

  it.each([
    [401, "MODEL_KEY_REFUSED", 1],
    [404, "MODEL_REQUEST_REFUSED", 1],
    [307, "MODEL_REQUEST_REFUSED", 1],
    [429, "MODEL_RATE_LIMITED", 3],
    [500, "MODEL_UNAVAILABLE", 3],
  ])("explains HTTP %i without the key", async (status, code, attempts) => {
    const answer = { status, text: `Bad: ${KEY}`, headers: { "retry-after": "0", location: "/elsewhere" } };
    const { model, requests } = await setUp(wire, () => answer, { retries: 2 });
    const error = await failureOf(model.generate(ASK));
    expect(error).toMatchObject({ code, message: expect.stringContaining(`HTTP ${status}`) });
    expect(inspect([error, model], { depth: null })).not.toContain(KEY);
    expect(requests).toHaveLength(attempts);
  });

  it("says when the reply ran out of tokens", async () => {
    const { model } = await setUp(wire, () => ({ text: "{}", finish: "length" }));
    expect((await model.generate(ASK)).finish).toBe("length");
    await expect(model.generateObject(z.object({}), ASK)).rejects.toThrow(/limit of tokens/);
  });
});

it.each(["anthropic", "openai", "responses", "google"])("reports that %s declined", async (wire) => {
  const { model } = await setUp(wire, () => ({ finish: "declined" }));
  expect((await failureOf(model.generate(ASK))).code).toBe("MODEL_DECLINED");
});

it.each([
  ["google", "UNEXPECTED_TOOL_CALL", "MODEL_CUT_OFF"],
  ["google", "MALFORMED_RESPONSE", "MODEL_CUT_OFF"],
  ["google", "MISSING_THOUGHT_SIGNATURE", "MODEL_REQUEST_REFUSED"],
  ["anthropic", "schema_enforcement_failed", "MODEL_OUTPUT_INVALID"],
  ["responses", "a_new_reason", "MODEL_CUT_OFF"],
  ["other", "abort", "MODEL_CUT_OFF"],
])("fails when %s ends a reply with %s, even after a call", async (wire, reason, code) => {
  const { model } = await setUp(wire, (_, count) => ({ reason, calls: count ? [CALL] : [] }));
  for (const request of [ASK, { ...ASK, tools: [READ] }])
    expect(await failureOf(model.generate(request))).toMatchObject({
      code,
      message: expect.stringContaining(reason),
      usage: { output: USAGE.output },
    });
});

it.each([
  ["eos_token", "stop"],
  ["STOP", "stop"],
  ["max_tokens", "length"],
])("takes a compatible server's %s for %s", async (reason, finish) => {
  const { model } = await setUp("other", () => ({ text: "Hi", reason }));
  expect(await model.generate(ASK)).toMatchObject({ text: "Hi", finish });
});

it("waits as long as Retry-After says, and fails at once if that is too long", async () => {
  const waits = [];
  const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
  const limited = (after) => ({ status: 429, headers: { "retry-after": after } });
  const answers = [limited("0.05"), { text: "Hi" }, limited("120"), limited(inAnHour)];
  const { model, requests } = await setUp("anthropic", (_, count) => answers[count], {
    retries: 2,
    onRetry: ({ waitMs }) => waits.push(waitMs),
  });
  expect((await model.generate(ASK)).text).toBe("Hi");
  expect(await failureOf(model.generate(ASK))).toMatchObject({
    retryAfterMs: 120_000,
    message: expect.stringContaining("120 s"),
  });
  expect((await failureOf(model.generate(ASK))).retryAfterMs).toBeGreaterThan(3_000_000);
  expect([waits, requests.length]).toEqual([[50], 4]);
});

it("asks again after a cut stream, unless its text was already shown", async () => {
  const script = (_, count) => ({
    text: "Hello",
    edit: (chunks) => chunks.slice(0, count % 2 ? undefined : 1),
  });
  const { model } = await setUp("other", script, { retries: 1, maxWaitMs: 1 });
  expect((await model.generate(ASK)).text).toBe("Hello");
  expect((await failureOf(model.generate({ ...ASK, onText() {} }))).code).toBe("MODEL_CUT_OFF");
});

it("repairs another provider's history for Mistral", async () => {
  const { model, sent } = await setUp("mistral", () => ({ text: "Done" }));
  const parts = [{ type: "reasoning", text: "PRIVATE" }, ...[1, 2].map(() => ({ type: "call", ...CALL }))];
  await model.generate({
    messages: [
      { role: "tool", id: "gone", text: "ORPHAN" },
      ...ASK.messages,
      { role: "assistant", parts, model: "anthropic/m" },
      ...["ONE", "TWO"].map((text) => ({ role: "tool", id: CALL.id, text })),
    ],
  });
  expect(sent().messages).toMatchObject([
    { role: "user" },
    { content: "", tool_calls: [{ id: "call00000" }, { id: "call00001" }] },
    { tool_call_id: "call00000", content: "ONE" },
    { tool_call_id: "call00001", content: "TWO" },
  ]);
});

it("asks OpenAI to store nothing, and for strict output only where that is allowed", async () => {
  const { model, sent } = await setUp("responses", () => ({ text: '{"a": "x"}' }));
  await model.generateObject(z.object({ a: z.string().nullable() }), ASK);
  await model.generateObject(z.object({ a: z.string().optional() }), ASK);
  expect([sent(0), sent(1)]).toMatchObject(
    [true, false].map((strict) => ({ store: false, text: { format: { strict } } })),
  );
});

it("bounds Anthropic's reply, and marks a conversation for its cache", async () => {
  const { model, sent, requests } = await setUp("anthropic", () => ({ text: "Hi" }));
  await model.generate({ ...ASK, system: "Be brief" });
  await model.generate({ ...ASK, system: "Be brief", tools: [READ] });
  expect(sent().max_tokens).toBe(16_000);
  expect(requests.map(({ body }) => body.split("cache_control").length - 1)).toEqual([0, 2]);
});

it("keeps a number a number for Gemini", async () => {
  const { model, sent } = await setUp("google", () => ({ text: '{"v": 1}' }));
  await model.generateObject(z.object({ v: z.literal(1) }), ASK);
  expect(sent().generationConfig.responseSchema.properties.v).toMatchObject({ type: "number" });
});

it("uses Ollama's own API with the context size set, and notices a prompt that was cut", async () => {
  const settings = { context_sizes: { ollama: 1000 } };
  const { model, sent, requests } = await setUp("ollama", () => ({ text: "Hi" }), { settings });
  await model.generate({ ...ASK, temperature: 0.2, maxTokens: 50 });
  expect(requests[0].path).toBe("/ollama/api/chat");
  expect(sent()).toMatchObject({
    model: "qwen3:8b",
    truncate: false,
    options: { num_ctx: 1000, num_predict: 50, temperature: 0.2 },
  });
  const long = { messages: [{ role: "user", text: "word ".repeat(6000) }] };
  expect((await failureOf(model.generate(long))).code).toBe("MODEL_CONTEXT_EXCEEDED");
});

it("takes llama-server's model and context size from the server, and asks it for usage", async () => {
  const tooLong = { status: 400, text: "request (9000 tokens) exceeds the available context size" };
  const { model, sent } = await setUp("llamacpp", () => tooLong);
  expect(model).toMatchObject({ id: "llamacpp/served.gguf", contextSize: 8192 });
  expect((await failureOf(model.generate(ASK))).code).toBe("MODEL_CONTEXT_EXCEEDED");
  expect(sent()).toMatchObject({ stream_options: { include_usage: true }, parallel_tool_calls: false });
});
