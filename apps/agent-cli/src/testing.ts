// What the agent command's tests share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  CHECKOUT,
  createTestRepo,
  run,
  SHOP,
  startModelServer,
  tempFolder,
  writeFiles,
} from "@gromit/testing";

export const AGENT = ["node", join(CHECKOUT, "apps/agent-cli/dist/bin.js")];
export const SUM = "src/billing/sum.js";
export const TASK = "Fix the failing test of sum";

const FILES = {
  ...SHOP,
  [SUM]: "export const sum = (a, b) => a - b;\n",
  "test/sum.test.js":
    'import { sum } from "../src/billing/sum.js";\nif (sum(2, 1) !== 3) throw new Error("wrong sum");\n',
};

export const calling = (name: string, input: object, id = `call_${name}_with_a_long_id`) => ({
  calls: [{ id, name, input }],
});

/** A model that goes by the history alone, and so can take over at any step. */
export function fixer({ body }: { body: string }) {
  if (/Edited src|\|export const sum = \(a, b\) => a \+ b/.test(body.replaceAll("\\u003e", ">")))
    return { text: "It **adds** now." };
  if (body.includes("has changed since")) return calling("read", { path: SUM });
  if (body.includes("Every request needs a timeout"))
    return calling("edit", { path: SUM, old: "a - b", new: "a + b" });
  return calling("read", { path: "src/net/backoff.js" });
}

export async function setUp(script: Parameters<typeof startModelServer>[0] = fixer, settings = "") {
  const repo = createTestRepo(FILES, { name: "shop" });
  const server = await startModelServer(script);
  const home = tempFolder();
  const keys = ["anthropic", "openai", "google", "mistral"]
    .map((name) => `${name} = "\${MY_KEY}"\n`)
    .join("");
  writeFiles(home, { "config.toml": `${settings}\n${server.toml}[provider.api_keys]\n${keys}` });
  const place = {
    cwd: repo.root,
    env: { GROMIT_HOME: home, MY_KEY: "plainkey-0123456789", XDG_RUNTIME_DIR: tempFolder() },
  };
  const agent = (args: string, ...more: string[]) => run([...AGENT, ...args.split(" "), ...more], place);

  return {
    ...repo,
    ...server,
    home,
    place,
    agent,
    read: (path: string) => readFileSync(join(repo.root, path), "utf8"),
    json: async (args: string) => JSON.parse((await agent(`${args} --json`)).stdout),
    async events(args: string, ...more: string[]) {
      const { stdout } = await agent(`--json ${args}`, ...more);
      return stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    },
  };
}
