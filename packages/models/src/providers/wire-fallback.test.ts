import { startModelServer } from "@gromit/testing";
import { expect, it } from "vitest";
import { openModel } from "../index.js";

const ASK = { messages: [{ role: "user", text: "Hello" }] };

/** OpenAI behind a proxy, which gives these answers in turn. */
async function setUp(...answers) {
  const { url, requests } = await startModelServer((_, count) => answers[count] ?? { text: "Hi" });
  const env = { OPENAI_BASE_URL: url, OPENAI_API_KEY: "k" };
  const model = await openModel({ provider: "openai", env, retries: 0 });
  return { ask: () => model.generate(ASK), paths: () => requests.map(({ path }) => path) };
}

it("speaks the Responses API to a proxy, and keeps to it once it has answered", async () => {
  const { ask, paths } = await setUp({ text: "Hi" }, { status: 404 });
  expect((await ask()).text).toBe("Hi");
  await expect(ask()).rejects.toThrow("HTTP 404");
  expect(paths()).toEqual(["/v1/responses", "/v1/responses"]);
});

it.each([404, 400])("keeps to Chat Completions where Responses gets HTTP %i", async (status) => {
  const { ask, paths } = await setUp({ status });
  expect([(await ask()).text, (await ask()).text]).toEqual(["Hi", "Hi"]);
  expect(paths()).toEqual(["/v1/responses", "/v1/chat/completions", "/v1/chat/completions"]);
});

it("reports the first error when both fail, and settles on neither", async () => {
  const { ask, paths } = await setUp(
    { status: 400, text: "The input exceeds the context window" },
    { status: 400, text: "Function tools are not supported" },
    { status: 429 },
  );
  await expect(ask()).rejects.toMatchObject({ code: "MODEL_CONTEXT_EXCEEDED" });
  await expect(ask()).rejects.toMatchObject({ code: "MODEL_RATE_LIMITED" });
  expect(paths()).toEqual(["/v1/responses", "/v1/chat/completions", "/v1/responses"]);
});
