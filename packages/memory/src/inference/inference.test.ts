import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { GromitError } from "@gromit/errors";
import { createModelInferrer } from "@gromit/infer";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, openProjects, renderPacket } from "../index.js";

const RETRY = "src/net/retry.js";
const claim = (kind, subject, content, path = RETRY, start_line = 5) => ({
  kind,
  subject,
  content,
  evidence: [{ path, start_line, end_line: start_line }],
});
const RISK = claim("risk", "retry", "The loop has no exit");
const TERM = claim("term", "Invoice", "A list of prices", "src/billing/invoice.js", 3);

const MODULES = Object.fromEntries(
  ["billing", "net", "ui"].map((name) => [`src/${name}/package.json`, JSON.stringify({ name })]),
);

/** `says` holds what the model answers for each module, and may be changed. */
async function setUp(files = {}) {
  const repo = createTestRepo({ ...SHOP, ...MODULES, ...files }, { name: "shop" });
  const home = tempFolder();
  const says = { "src/net": [RISK], "src/billing": [TERM] };
  const asked = [];
  async function generate({ messages: [{ text }] }) {
    const [, module] = /^# Module `(.*)`/.exec(text);
    asked.push(module);
    const answer = says[module] ?? [];
    const facts = typeof answer === "function" ? await answer() : answer;
    return { text: JSON.stringify({ facts }), usage: { input: 100, output: 10 } };
  }
  const inferrer = createModelInferrer({
    model: { provider: "fake", name: "m", contextSize: 8192, generate },
  });
  const memory = await openMemory({ repo: repo.root, home, inferrer });
  await memory.inspect();
  const inferred = (filter) => memory.facts.list({ category: "inferred", ...filter });
  const [[risk], [term]] = [await inferred({ kind: "risk" }), await inferred({ kind: "term" })];
  const told = async () => (await memory.guide()) + renderPacket(await memory.brief("retry invoice"));
  return { ...repo, home, says, asked, memory, inferred, risk, term, told };
}

it("asks again only about modules that changed, and previews just those", async () => {
  const { memory, asked, write, home } = await setUp();
  expect(asked.splice(0)).toEqual(["src/billing", "src/net", "src/ui"]);
  const stored = () => readFileSync(join(home, "projects/shop/inferred/facts.json"), "utf8");
  const before = stored();
  rmSync(join(home, "projects/shop/cache"), { recursive: true });
  expect((await memory.inspect()).inference.modules).toEqual({ answered: 0, unchanged: 3, unanswered: 0 });
  expect(stored()).toBe(before);

  write({ "src/ui/theme.js": "export const palette = {};\n" });
  expect((await memory.previewInference()).requests).toMatchObject([{ module: "src/ui" }]);
  expect(asked).toEqual([]);
  expect((await memory.inspect()).inference.tokens).toEqual({ input: 100, output: 10 });
  expect(asked).toEqual(["src/ui"]);
});

it("says why it believes a fact of each category", async () => {
  const { memory, risk, git } = await setUp();
  expect(await memory.facts.why(risk.id.slice(0, 8).toUpperCase())).toMatchObject({
    status: "current",
    evidence: [
      { path: RETRY, start_line: 5, text: "  for (let attempt = 0; ; attempt++) {", changed: false },
    ],
    provenance: {
      provider: "fake",
      model: "m",
      extractor_version: "1",
      git_sha: git("rev-parse", "HEAD"),
      input_hashes: { [RETRY]: expect.any(String) },
    },
  });
  const [command] = await memory.facts.list({ kind: "command" });
  expect((await memory.facts.why(command.id)).provenance.extractor).toBe("package-json");
  const rule = await memory.doctrine.add({ summary: "Be brief", scope: ["src/ui"] });
  expect(await memory.facts.why(rule.id)).toMatchObject({ category: "declared", provenance: null });
  expect(await memory.facts.list({ path: "src/net", category: "declared" })).toEqual([]);
  await expect(memory.facts.why("f-nothing")).rejects.toMatchObject({ code: "FACT_NOT_FOUND" });
  await expect(memory.facts.reject(command.id)).rejects.toThrow(/is observed/);
});

it("keeps a fact whose lines or file moved, and withholds one whose lines changed", async () => {
  const { memory, write, git, risk, told, inferred } = await setUp();
  write({ [RETRY]: `// one\r\n// two\r\n${SHOP[RETRY].replaceAll("\n", "\r\n")}` });
  expect((await memory.facts.why(risk.id)).evidence).toMatchObject([{ start_line: 7, changed: false }]);
  git("mv", RETRY, "src/retry.js");
  expect((await memory.facts.why(risk.id)).evidence).toMatchObject([{ path: "src/retry.js", start_line: 7 }]);
  expect(await told()).toContain("no exit");
  git("mv", "src/retry.js", RETRY);

  write({ [RETRY]: SHOP[RETRY].replace("; ;", "; attempt < 5;") });
  expect(await told()).not.toContain("no exit");
  expect((await memory.status()).stale_facts).toMatchObject([{ id: risk.id }]);
  expect(await inferred({ status: "stale", path: RETRY })).toHaveLength(1);
  await expect(memory.facts.accept(risk.id)).rejects.toThrow(/stale/);
  await memory.inspect();
  expect([(await memory.status()).stale_facts, await told()]).toEqual([
    [],
    expect.stringContaining("no exit"),
  ]);
});

it("follows a file that was renamed and edited, by lines that are long and in no other neighbour", async () => {
  const { memory, says, write, git, risk, inferred } = await setUp();
  const BACKOFF = "src/net/backoff.js";
  says["src/net"] = [RISK, claim("risk", "backoff", "It has no ceiling", BACKOFF, 1)];
  await memory.inspect({ force: true });
  git("rm", "-q", RETRY, BACKOFF);
  write({
    "src/net/again.js": `// Renamed\n${SHOP[RETRY]}`,
    "src/net/wait.js": `// Renamed\n${SHOP[BACKOFF]}`,
  });
  expect(await inferred({ kind: "risk", status: "current" })).toMatchObject([
    { evidence: [{ path: "src/net/wait.js", start_line: 2 }] },
  ]);
  expect((await memory.status()).stale_facts).toMatchObject([{ id: risk.id }]);

  write({ "src/net/twin.js": `// Copied\n${SHOP[BACKOFF]}` });
  expect((await memory.status()).stale_facts).toHaveLength(2);
});

it("keeps decisions across passes, and a rejected fact out however it is worded", async () => {
  const { memory, says, risk, term, told, inferred } = await setUp();
  await memory.facts.reject(risk.id);
  expect(await memory.facts.accept(term.id)).toMatchObject({ category: "inferred", status: "accepted" });
  says["src/net"] = [
    claim("risk", "retries", "It may spin for ever"),
    claim("risk", "backoff", "Grows", RETRY, 9),
  ];
  says["src/billing"] = [claim("summary", "billing", "Bills people", "src/billing/invoice.js", 1)];

  for (const _ of [1, 2]) expect((await memory.inspect({ force: true })).inference.facts.repeated).toBe(1);
  expect((await inferred()).map(({ content }) => content)).toEqual([
    "Invoice: A list of prices",
    "Bills people",
    "Grows",
  ]);
  expect(await told()).not.toMatch(/no exit|for ever/);
  expect(await told()).toContain("A list of prices (inferred;");
  await memory.facts.accept(risk.id);
  expect(await told()).toContain("no exit");
});

it("lets a rule beat a fact by id or by subject, until it is removed", async () => {
  const { memory, says, risk, term, told, inferred } = await setUp();
  const byId = await memory.doctrine.add({ summary: "Callers abort it", overrides: [risk.id.slice(0, 9)] });
  await memory.doctrine.add({ summary: "Invoice: a drawing", scope: ["src/ui"] });
  expect(await told()).toContain("A list of prices");
  const byTerm = await memory.doctrine.add({ summary: "An invoice is a demand for payment" });

  says["src/net"] = [claim("risk", "retry", "It may spin for ever")];
  await memory.inspect({ force: true });
  expect(await told()).not.toMatch(/no exit|for ever|list of prices/);
  expect((await memory.facts.why(term.id)).related).toEqual([
    { relation: "overridden_by", id: byTerm.id, content: byTerm.summary },
  ]);
  expect(await inferred({ kind: "risk" })).toMatchObject([
    { overridden_by: byId.id },
    { overridden_by: byId.id },
  ]);
  await memory.doctrine.remove(byTerm.id);
  expect(await told()).toContain("list of prices");
  await expect(memory.doctrine.add({ summary: "x", overrides: ["f-000000"] })).rejects.toThrow(
    /no inferred fact/,
  );
});

it("lets an observed term beat an inferred one", async () => {
  const glossary = "# Glossary\n\n- **Invoices**: What a customer is asked to pay.\n";
  const { memory, term, told } = await setUp({ "GLOSSARY.md": glossary });
  expect((await memory.facts.why(term.id)).related).toMatchObject([
    { content: expect.stringContaining("asked to pay") },
  ]);
  expect(await told()).not.toContain("list of prices");
  expect((await memory.status()).facts.inferred).toBe(1);
});

it("keeps what was answered before an interruption, and goes on from there", async () => {
  const { memory, says, asked, write, inferred } = await setUp();
  write({ "src/billing/tax.js": "export const tax = 1;\n", "src/net/pool.js": "export const pool = 1;\n" });
  const stop = new AbortController();
  says["src/billing"] = [claim("summary", "billing", "Bills people", "src/billing/tax.js", 1)];
  says["src/net"] = async () => {
    stop.abort();
    throw stop.signal.reason;
  };
  await expect(memory.inspect({ signal: stop.signal })).rejects.toMatchObject({ name: "AbortError" });
  expect((await inferred()).map(({ content }) => content)).toEqual(["Bills people", RISK.content]);

  asked.length = 0;
  says["src/net"] = [claim("risk", "pool", "Invented", "src/net/pool.js", 99)];
  expect((await memory.inspect()).inference.facts).toMatchObject({ stored: 0, dropped: 1 });
  expect([asked, (await inferred()).length]).toEqual([["src/net"], 2]);
});

it("goes on past one module's failure, but not past a refused key", async () => {
  const { memory, says } = await setUp();
  for (const [code, answered] of [
    ["MODEL_DECLINED", 2],
    ["MODEL_KEY_REFUSED", 0],
  ]) {
    says["src/billing"] = () => Promise.reject(new GromitError(code, "No.", { remedy: "Ask." }));
    const { inference, facts } = await memory.inspect({ force: true });
    expect(inference).toMatchObject({ complete: false, modules: { answered } });
    expect(facts.filter(({ category }) => category === "inferred")).toHaveLength(2);
  }
});

it("marks stale a fact whose lines were edited while the model was thinking", async () => {
  const { memory, says, write } = await setUp();
  says["src/net"] = () => {
    write({ [RETRY]: "export const retry = 1;\n" });
    return [RISK];
  };
  const { facts, inference } = await memory.inspect({ force: true });
  expect([inference.complete, facts.some(({ content }) => content === RISK.content)]).toEqual([true, false]);
  expect((await memory.status()).stale_facts).toHaveLength(1);
});

it("forgets a module that is gone, and asks before a detach loses facts", async () => {
  const { memory, git, home } = await setUp();
  git("rm", "-rq", "src/billing");
  await memory.inspect();
  expect((await memory.status()).stale_facts).toEqual([]);
  await expect(openProjects({ home }).detach("shop")).rejects.toThrow(/1 inferred fact/);
});
