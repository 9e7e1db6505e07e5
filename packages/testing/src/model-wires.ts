/** What a scripted model says. */
export interface Said {
  readonly text?: string;
  /** An input that is a string is sent as it is. */
  readonly calls?: readonly { id: string; name: string; input: unknown }[];
  readonly finish?: "length" | "declined";
  /** The wire's own word for why the reply ended, in place of the usual one. */
  readonly reason?: string;
  /** Anthropic's reply starts with a thinking block that has this signature. */
  readonly signature?: string;
}

export const USAGE = { input: 30, cached: 10, output: 7 };
export const SIGNATURE = "c2lnbmVk";

const data = (value: unknown) => `data: ${JSON.stringify(value)}\n\n`;
const event = (type: string, rest: object = {}) => `event: ${type}\n${data({ type, ...rest })}`;
const halves = (text = "") => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)].filter(Boolean);
const argumentsOf = (input: unknown) => (typeof input === "string" ? input : JSON.stringify(input));

/** Picks a wire's word for each way to end: done, calls, out of tokens, declined. */
function reasonOf({ finish, reason, calls = [] }: Said, words: string) {
  return reason ?? words.split(" ")[finish === "declined" ? 3 : finish ? 2 : Math.min(1, calls.length)];
}

function chat(said: Said, { inHalves }: { inHalves: boolean }): string[] {
  const chunk = (delta: object, finish_reason?: string, usage?: object) =>
    data({ id: "c", created: 1, model: "m", choices: [{ index: 0, delta, finish_reason }], usage });
  const calls = (said.calls ?? []).flatMap(({ id, name, input }, index) =>
    (inHalves ? halves(argumentsOf(input)) : [argumentsOf(input)]).map((part, at) => ({
      index,
      ...(at === 0 && { id, type: "function" }),
      function: { ...(at === 0 && { name }), arguments: part },
    })),
  );
  const usage = {
    prompt_tokens: USAGE.input,
    completion_tokens: USAGE.output,
    total_tokens: USAGE.input + USAGE.output,
    prompt_tokens_details: { cached_tokens: USAGE.cached },
  };
  return [
    ...halves(said.text).map((content) => chunk({ role: "assistant", content })),
    ...calls.map((call) => chunk({ tool_calls: [call] })),
    `${chunk({}, reasonOf(said, "stop tool_calls length content_filter"), usage)}data: [DONE]\n\n`,
  ];
}

function anthropic(said: Said): string[] {
  const usage = { input_tokens: USAGE.input - USAGE.cached, cache_read_input_tokens: USAGE.cached };
  const blocks = [
    ...(said.signature
      ? [[{ type: "thinking", thinking: "" }, "signature_delta", "signature", said.signature] as const]
      : []),
    ...(said.text ? [[{ type: "text", text: "" }, "text_delta", "text", said.text] as const] : []),
    ...(said.calls ?? []).map(
      ({ id, name, input }) =>
        [
          { type: "tool_use", id, name, input: {} },
          "input_json_delta",
          "partial_json",
          argumentsOf(input),
        ] as const,
    ),
  ];
  return [
    event("message_start", { message: { id: "m", model: "m", role: "assistant", usage } }),
    ...blocks.flatMap(([content_block, type, key, text], index) => [
      event("content_block_start", { index, content_block }),
      ...(key === "signature" ? [text] : halves(text)).map((part) =>
        event("content_block_delta", { index, delta: { type, [key]: part } }),
      ),
      event("content_block_stop", { index }),
    ]),
    event("message_delta", {
      delta: { stop_reason: reasonOf(said, "end_turn tool_use max_tokens refusal") },
      usage: { output_tokens: USAGE.output },
    }),
    event("message_stop"),
  ];
}

function responses(said: Said): string[] {
  const content = [{ type: "output_text", text: said.text }];
  const message = { output_index: 0, item: { type: "message", id: "msg", role: "assistant", content } };
  const text = [
    event("response.output_item.added", message),
    ...halves(said.text).map((delta) => event("response.output_text.delta", { item_id: "msg", delta })),
    event("response.output_item.done", message),
  ];
  const calls = (said.calls ?? []).flatMap(({ id, name, input }, at) => {
    const item = { type: "function_call", id: `fc_${at}`, call_id: id, name, arguments: "" };
    const done = { ...item, arguments: argumentsOf(input), status: "completed" };
    return [
      event("response.output_item.added", { output_index: at + 1, item }),
      event("response.output_item.done", { output_index: at + 1, item: done }),
    ];
  });
  const usage = {
    input_tokens: USAGE.input,
    input_tokens_details: { cached_tokens: USAGE.cached },
    output_tokens: USAGE.output,
    total_tokens: USAGE.input + USAGE.output,
  };
  const incomplete_details = (said.finish ?? said.reason) && {
    reason: reasonOf(said, "- - max_output_tokens content_filter"),
  };
  return [
    event("response.created", { response: { id: "r", created_at: 1, model: "m" } }),
    ...(said.text ? text : []),
    ...calls,
    event(incomplete_details ? "response.incomplete" : "response.completed", {
      response: { id: "r", usage, incomplete_details },
    }),
  ];
}

function google(said: Said): string[] {
  const chunk = (parts: object[], rest?: object) => ({
    candidates: [{ content: { role: "model", parts }, ...rest }],
  });
  const usageMetadata = {
    promptTokenCount: USAGE.input,
    cachedContentTokenCount: USAGE.cached,
    candidatesTokenCount: USAGE.output,
  };
  return [
    ...halves(said.text).map((text) => chunk([{ text }])),
    ...(said.calls ?? []).map(({ name, input }) =>
      chunk([{ functionCall: { name, args: input }, thoughtSignature: SIGNATURE }]),
    ),
    {
      ...chunk([{ text: "" }], { finishReason: reasonOf(said, "STOP STOP MAX_TOKENS SAFETY") }),
      usageMetadata,
    },
  ].map(data);
}

function googleAtOnce({ text }: Said): string[] {
  return [
    JSON.stringify({ candidates: [{ content: { role: "model", parts: [{ text }] }, finishReason: "STOP" }] }),
  ];
}

function ollama(said: Said): string[] {
  const line = (message: object, rest?: object) =>
    `${JSON.stringify({ model: "m", created_at: "2026-01-01T00:00:00Z", done: false, message: { role: "assistant", content: "", ...message }, ...rest })}\n`;
  const counts = { prompt_eval_count: USAGE.input, eval_count: USAGE.output };
  return [
    ...halves(said.text).map((content) => line({ content })),
    ...(said.calls ?? []).map(({ name, input }) =>
      line({ tool_calls: [{ function: { name, arguments: input } }] }),
    ),
    line({}, { done: true, done_reason: reasonOf(said, "stop stop length stop"), ...counts }),
  ];
}

/** By the end of a request's path: the chunks of a reply. Only with the last is the reply whole. */
export const WIRES: readonly (readonly [RegExp, (said: Said) => string[]])[] = [
  [/\/messages(?:\?|$)/, anthropic],
  [/\/responses$/, responses],
  [/:streamGenerateContent/, google],
  [/:generateContent/, googleAtOnce],
  [/\/api\/chat$/, ollama],
  [/^\/mistral\/.*completions$/, (said) => chat(said, { inHalves: false })],
  [/\/chat\/completions$/, (said) => chat(said, { inHalves: true })],
];
