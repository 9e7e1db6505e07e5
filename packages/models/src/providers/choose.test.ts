import { once } from "node:events";
import { createServer } from "node:net";
import { expect, it } from "vitest";
import { openModel } from "../index.js";
import { choose } from "./choose.js";

const settings = { default: "anthropic", model: "from-settings" };

it.each([
  [{ settings }, "anthropic", "from-settings"],
  [{ settings, env: { GROMIT_PROVIDER: "", GROMIT_MODEL: "from-env" } }, "anthropic", "from-env"],
  [{ settings, env: { GROMIT_MODEL: "from-env" }, model: "from-flag" }, "anthropic", "from-flag"],
  [{ settings, env: { GROMIT_PROVIDER: "Ollama" } }, "ollama", "qwen3:8b"],
  [
    { settings, env: { GROMIT_PROVIDER: "openai", GROMIT_MODEL: "x" }, provider: "ollama" },
    "ollama",
    "qwen3:8b",
  ],
  [{ settings, env: { GROMIT_MODEL: "from-env" }, provider: "ollama" }, "ollama", "from-env"],
  [{ settings: { model: "mine" }, provider: "openai" }, "openai", "mine"],
])("chooses from %j", (options, providerName, name) => {
  expect(choose(options)).toMatchObject({ providerName, name });
});

it.each([
  ["google", {}, { GOOGLE_API_KEY: "b" }, "b"],
  ["google", {}, { GEMINI_API_KEY: "a\n", GOOGLE_API_KEY: "b" }, "a"],
  ["openai", { openai: "${MINE}" }, { MINE: "c", OPENAI_API_KEY: "d" }, "c"],
  ["llamacpp", {}, { OPENAI_API_KEY: "d" }, undefined],
])("finds the key of %s in %j and %j", (provider, api_keys, env, key) => {
  expect(choose({ provider, settings: { api_keys }, env }).key()).toBe(key);
});

it.each([
  ["ollama", {}, "http://localhost:11434/v1"],
  ["google", { google: "https://proxy.example/" }, "https://proxy.example/v1beta"],
  ["mine", { Mine: "http://${HOST}/api/v1/chat/completions" }, "http://box.example/api/v1"],
  ["openai", {}, "http://other.example/v1"],
])("finds the address of %s in %j", (provider, endpoints, endpoint) => {
  const env = { HOST: "box.example", OPENAI_BASE_URL: "http://other.example" };
  expect(choose({ provider, settings: { endpoints }, env }).endpoint).toBe(endpoint);
});

it.each([
  ["anthropic", { ANTHROPIC_BASE_URL: "http://box.example/team/" }, "http://box.example/team/v1"],
  ["anthropic", { ANTHROPIC_BASE_URL: "http://box.example/v1/team" }, "http://box.example/v1/team/v1"],
  ["anthropic", { ANTHROPIC_BASE_URL: "http://box.example/team/v1" }, "http://box.example/team/v1"],
  ["google", { GOOGLE_GEMINI_BASE_URL: "http://box.example" }, "http://box.example/v1beta"],
  ["google", { GOOGLE_GEMINI_BASE_URL: "http://box.example/team" }, "http://box.example/team/v1beta"],
  ["google", { GOOGLE_GEMINI_BASE_URL: "http://box.example/v1alpha" }, "http://box.example/v1alpha"],
  ["openai", { OPENAI_BASE_URL: "http://box.example/team" }, "http://box.example/team"],
  ["openai", { OPENAI_API_BASE: "http://box.example/v1" }, "http://box.example/v1"],
])("reads the address of %s in %j as the vendor's client does", (provider, env, endpoint) => {
  expect(choose({ provider, env }).endpoint).toBe(endpoint);
});

it("sends a key from the environment nowhere but to the address that the environment names for it", () => {
  const env = { OPENAI_API_KEY: "a", OPENAI_BASE_URL: "http://gateway.example/v1" };
  const findKey = (openai, api_keys) =>
    choose({ provider: "openai", env, settings: { endpoints: { openai }, api_keys } }).key();
  expect(findKey("http://gateway.example/other")).toBe("a");
  expect(() => findKey("http://box.example")).toThrow(/OPENAI_API_KEY is for the address in OPENAI_BASE_URL/);
  expect(findKey("http://box.example", { openai: "${OPENAI_API_KEY}" })).toBe("a");

  const vertex = { GOOGLE_API_KEY: "b", GOOGLE_VERTEX_BASE_URL: "http://gateway.example" };
  expect(choose({ provider: "google", env: vertex }).key).toThrow(/GOOGLE_VERTEX_BASE_URL/);
  expect(choose({ provider: "google", env: { ...vertex, GEMINI_API_KEY: "c" } }).key()).toBe("c");
});

it.each([
  ["anthropic", undefined, 1_000_000],
  ["anthropic", "claude-opus-4-6", 1_000_000],
  ["anthropic", "claude-sonnet-4-5", 200_000],
  ["anthropic", "claude-haiku-4-5", 200_000],
  ["openai", undefined, 272_000],
  ["openai", "gpt-5.2-chat-latest", 128_000],
  ["openai", "gpt-4o", 128_000],
])("knows the context of %s's %s", async (provider, model, contextSize) => {
  expect(await openModel({ provider, model })).toMatchObject({ contextSize });
});

it.each([
  [{}, /No model provider/],
  [{ default: "constructor" }, /^provider\.default: "constructor" is not a provider/],
  [{ default: "mistral" }, /no key for mistral/],
  [{ default: "openai", api_keys: { openai: "${UNSET}" } }, /^provider\.api_keys\.openai: .*UNSET/],
  [{ default: "openai", api_keys: { openai: "$SECRET" } }, /write a variable as/],
  [{ default: "openai", api_keys: { openai: "Bearer SECRET" } }, /no spaces/],
  [{ default: "x", endpoints: { x: "localhost:1" } }, /^provider\.endpoints\.x: .*http/],
  [{ default: "x", endpoints: { x: "http://me:SECRET@box.example" } }, /no password/],
])("names the mistake in %j, and quotes no key", (settings, message) => {
  const use = () => choose({ settings, env: { ANTHROPIC_API_KEY: "SECRET" } }).key();
  expect(use).toThrow(message);
  expect(use).not.toThrow("SECRET");
});

it("says where it looked for a server that isn't running", async () => {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const llamacpp = `http://127.0.0.1:${server.address().port}/v1`;
  await once(server.close(), "close");
  await expect(
    openModel({ provider: "llamacpp", settings: { endpoints: { llamacpp } } }),
  ).rejects.toMatchObject({
    code: "MODEL_UNAVAILABLE",
    message: expect.stringContaining(llamacpp),
  });
});
