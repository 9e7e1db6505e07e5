import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { openModel } from "../packages/models/src/index.js";
import { CHECKOUT, createTestRepo, run, SHOP, tempFolder } from "../packages/testing/src/index.js";
import { checkInference, checkTools } from "./checks.js";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function startServer(context = 8192) {
  const model = join(tempFolder(), "tiny.gguf");
  execFileSync("node", [join(import.meta.dirname, "tiny-model.mjs"), model]);
  const port = await freePort();
  const flags = `--host 127.0.0.1 --port ${port} -c ${context} -t 1 -np 1 --jinja --offline --no-webui`;
  const server = spawn(process.env.LLAMA_SERVER, ["-m", model, ...flags.split(" ")], { stdio: "ignore" });
  onTestFinished(() => void server.kill());
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(async () => expect((await fetch(`${url}/health`)).ok).toBe(true), { timeout: 60_000 });
  return { provider: "llamacpp", settings: { endpoints: { llamacpp: `${url}/v1` } } };
}

it("infers through the built command", async () => {
  const { provider, settings } = await startServer();
  const home = tempFolder({
    "config.toml": `[provider.endpoints]\nllamacpp = "${settings.endpoints.llamacpp}"\n`,
  });
  await checkInference({ GROMIT_HOME: home, GROMIT_PROVIDER: provider });
});

it("runs the agent's tool loop", async () => {
  const { settings } = await startServer(32_768);
  const env = {
    GROMIT_HOME: tempFolder({
      "config.toml": `[provider.endpoints]\nllamacpp = "${settings.endpoints.llamacpp}"\n`,
    }),
  };
  const command = [
    "node",
    join(CHECKOUT, "apps/agent-cli/dist/bin.js"),
    ..."--json --local --permission plan --max-turns 4".split(" "),
  ];
  const cwd = createTestRepo(SHOP).root;

  // Random weights call a tool only now and then. Read-only, they can do no harm.
  await vi.waitFor(
    async () => {
      const { stdout } = await run([...command, "Why do retries never stop?"], { cwd, env });
      const types = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).type);
      expect(types.join(" ")).toMatch(/^model packet .*tool_call .*tool_result .*message .*done$/);
    },
    { timeout: 300_000 },
  );
});

it("calls a tool, and takes its result", async () => checkTools(await startServer()));

it("learns the model's name and context from the server, and is told when a prompt is too long", async () => {
  const model = await openModel(await startServer());
  expect([model.name, model.contextSize]).toEqual(["tiny.gguf", 8192]);
  await expect(
    model.generate({ messages: [{ role: "user", text: "x".repeat(9000) }] }),
  ).rejects.toMatchObject({
    code: "MODEL_CONTEXT_EXCEEDED",
  });
});

it("goes on without an image, where the model takes none", async () => {
  const model = await openModel({ ...(await startServer()), retries: 0 });
  const pixel =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  const images = [{ mediaType: "image/png", data: pixel }];
  const reply = await model.generate({ messages: [{ role: "user", text: "Look", images }], maxTokens: 5 });
  expect(reply.imagesRefused).toMatch(/image/i);
});
