import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  createTestRepo,
  fingerprintFolder,
  GROMIT,
  PROVIDER_NAMES,
  run,
  SHOP,
  startModelServer,
  tempFolder,
  USAGE,
  writeFiles,
} from "@gromit/testing";
import { expect, it } from "vitest";

const KEY = "plainkey-0123456789";
const SECRET = `ghp_${"a1B2".repeat(9)}`;
const RISK = {
  kind: "risk",
  subject: "retry",
  content: "The loop has no exit",
  evidence: [{ path: "src/net/retry.js", start_line: 5, end_line: 5 }],
};
const saying = (...facts) => ({ text: JSON.stringify({ facts }) });

async function setUp(script = () => saying(RISK)) {
  const code = { "src/net/retry.js": `${SHOP["src/net/retry.js"]}const token = "${SECRET}";\n` };
  const repo = createTestRepo({ "package.json": SHOP["package.json"], ...code }, { name: "shop" });
  const server = await startModelServer(script);
  const home = tempFolder();
  const keys = PROVIDER_NAMES.map((name) => `${name} = "\${MY_KEY}"\n`).join("");
  writeFiles(home, {
    "config.toml": `[provider]\ntimeout_seconds = 2\n${server.toml}[provider.api_keys]\n${keys}`,
  });
  const env = { GROMIT_HOME: home, MY_KEY: KEY, GROMIT_DEBUG: "1" };
  const gromit = (line, more) =>
    run(["node", GROMIT, ...(line.split?.(" ") ?? line)], {
      cwd: repo.root,
      ...more,
      env: { ...env, ...more?.env },
    });
  const json = async (line) => JSON.parse((await gromit(`${line} --json`)).stdout);
  const stored = () =>
    readdirSync(join(home, "projects"), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"))
      .join("");
  return { ...repo, ...server, home, gromit, json, stored };
}

it.each(PROVIDER_NAMES)("infers through %s, and keeps keys and secrets to itself", async (provider) => {
  const invented = [
    { ...RISK, evidence: [{ path: "made-up.js" }] },
    { ...RISK, evidence: [{ path: "src/net/retry.js", start_line: 400 }] },
    { ...RISK, fact_ids: ["f-000000000000"] },
  ];
  const { gromit, requests, stored, root } = await setUp(() => saying(RISK, ...invented));
  const before = fingerprintFolder(root);
  const { code, stdout, stderr } = await gromit(`project inspect --infer --provider ${provider}`);

  expect([code, requests.length]).toEqual([0, 1]);
  expect(stdout).toContain(`1 fact stored, 3 dropped. Tokens: ${USAGE.input} in, ${USAGE.output} out.`);
  expect(stderr).toContain("[1/1] Asking about");
  expect(JSON.stringify(requests[0].headers)).toContain(KEY);
  expect(requests[0].body + stdout + stderr + stored()).not.toMatch(new RegExp(`${KEY}|${SECRET}`));
  expect(fingerprintFolder(root)).toEqual(before);
});

it("sends nothing unless it is asked to, and then exactly what a dry run printed", async () => {
  const { gromit, json, requests } = await setUp();
  const env = { GROMIT_PROVIDER: "other", ANTHROPIC_API_KEY: KEY };
  for (const line of ["project inspect", "brief retry", "project report"])
    expect((await gromit(line, { env })).code).toBe(0);
  expect((await gromit("project inspect --provider other")).code).toBe(2);
  const { stdout } = await gromit("project inspect --infer --dry-run", { env });
  const [preview] = (await json("project inspect --infer --dry-run --provider other")).requests;
  expect(requests).toEqual([]);

  for (const _ of [1, 2]) await gromit("project inspect --infer", { env });
  const [{ messages, response_format }, ...more] = requests.map(({ body }) => JSON.parse(body));
  expect([messages.map(({ content }) => content), more]).toEqual([[preview.system, preview.prompt], []]);
  expect(response_format.json_schema.schema).toEqual(preview.format);
  expect(stdout).toContain(preview.prompt);
  expect(stdout).toMatch(/Nothing was sent\. other\/served\.gguf would get 1 request: [\d,]+ bytes/);
});

const AT_ONCE = { "retry-after": "0" };
it.each([
  ["a long rate limit", { status: 429, headers: { "retry-after": "600" } }, /600|10 min/],
  ["an outage", { status: 500, headers: AT_ONCE }, /500/],
  ["a refused key", { status: 401, text: `Bad key ${KEY}` }, /401/],
  ["a stall", { text: "{", edit: (chunks) => chunks.slice(0, 1), ending: "stall" }, /timeout_seconds/],
  ["a cut stream", { ...saying(), edit: (chunks) => chunks.slice(0, -2) }, /ended|cut/],
  ["malformed JSON", { text: '{"facts": [{' }, /not JSON/],
])("keeps earlier facts after %s", async (_, failure, message) => {
  const { gromit, json } = await setUp((_, count) => (count === 0 ? saying(RISK) : failure));
  await gromit("project inspect --infer --provider anthropic");
  const { code, stdout, stderr } = await gromit("project inspect --infer --provider anthropic --force");
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stdout + stderr).not.toContain(KEY);
  expect((await json("facts list --category inferred")).facts).toMatchObject([{ status: "current" }]);
});

it("names the line of a mistake in the settings, and still stores what it observed", async () => {
  const { gromit, home } = await setUp();
  writeFiles(home, { "config.toml": '[provider]\n\ndefault = "antropic"\n' });
  const { code, stderr } = await gromit("project inspect --infer");
  expect([code, stderr]).toEqual([1, expect.stringContaining("config.toml: line 3: provider.default")]);
  expect(existsSync(join(home, "projects/shop/artifacts/validation.json"))).toBe(true);
});

it("reviews a fact, and fails a check once it or a rule has drifted", async () => {
  const { gromit, json, git } = await setUp();
  await gromit("project inspect --infer --provider other");
  const [{ id }] = (await json("facts list --kind risk --category inferred")).facts;
  expect((await gromit(`facts why ${id}`)).stdout).toMatch(
    /other\/served\.gguf, prompt version 1.* 5 {4}for \(let/s,
  );
  expect((await gromit(`facts accept ${id}`)).stdout).toContain("inferred, accepted");
  await gromit(["doctrine", "add", "Go through src/net/retry.js"]);
  expect((await gromit("project status --check")).code).toBe(0);

  git("rm", "-q", "src/net/retry.js");
  expect((await gromit("project status")).code).toBe(0);
  const { code, stdout } = await gromit("project status --check");
  expect([code, stdout]).toEqual([1, expect.stringMatching(/no exit.*Not there: src\/net\/retry\.js/s)]);
  await gromit(`facts reject ${id}`);
  expect((await json("project status")).stale_facts).toEqual([]);
});

it.each(["yaml", "json"])("shares doctrine as %s", async (format) => {
  const [mine, theirs] = [await setUp(), await setUp()];
  await mine.gromit(["doctrine", "add", "Größe: no \u001b[31m \u202e colour", "--scope", "*.js"]);
  const { stdout } = await mine.gromit(`doctrine export --format ${format}`);
  theirs.write({ "team.txt": Buffer.from(`\ufeff${stdout.replaceAll("\n", "\r\n")}`, "utf16le") });
  expect((await theirs.gromit("doctrine import team.txt")).stdout).toContain("Added");
  expect((await theirs.gromit("doctrine import -", { input: stdout })).stdout).toBe("Unchanged: 1 rule.\n");
  expect(await theirs.json("doctrine list")).toEqual(await mine.json("doctrine list"));
  expect((await theirs.gromit("doctrine import absent.yaml")).stderr).toContain("absent.yaml doesn't exist");
});
