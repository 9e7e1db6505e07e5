import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { matchGlobs, parseFrontmatter } from "@gromit/conventions";
import { BUILT_IN_EXTRACTORS, runExtractors } from "@gromit/extract";
import { formatDiff, readPatch } from "@gromit/patch";
import { createPlanServer, serveStreams } from "@gromit/plan-server";
import { createSegmentBuilder, openIndex, updateIndex } from "@gromit/search/internal";
import { findTask, parseSpec } from "../internals.js";

interface Target {
  /** In the long form. */
  readonly runs: number;
  /** `read` may refuse with a `GromitError`, and throws anything else only for a fault. */
  open(): Promise<{ samples: readonly string[]; read(input: string): unknown }>;
}

const target = (runs: number, samples: readonly string[], read: (input: string) => unknown): Target => ({
  runs,
  open: async () => ({ samples, read }),
});

const extracting = (path: string, language: string) => async (input: string) => {
  const repo = {
    files: [{ path, language, role: "config" as const, lines: 9, hash: "1" }],
    readText: async () => input,
  };
  const failure = (await runExtractors(BUILT_IN_EXTRACTORS, { repo })).find(({ failed }) => failed);
  if (failure) throw new Error(failure.warnings.at(-1)?.message);
};

const request = (method: string, params: object) =>
  JSON.stringify({ jsonrpc: "2.0", id: 1, method, params: { taskId: "t", nodeId: "root", ...params } });
const CALLS = [
  request("task/start", { objective: "Stop" }),
  request("domain/propose", {
    expectedRevision: 0,
    candidates: [{ label: "a", rationale: "b", touchedPaths: ["src"] }],
  }),
  request("domain/challenge", { expectedRevision: 1, verdict: { kind: "accept" } }),
  request("node/select", { expectedRevision: 2, candidateId: "c1" }),
  request("node/refine", { expectedRevision: 3, children: [{ kind: "file", path: "src/a", reason: "c" }] }),
  `[${request("patch/attach", { expectedRevision: 4, nodeId: "n4", patch: "@@\n+x\n" })},${request("tree/get", {})}]`,
];

async function serve(input: string): Promise<void> {
  const output = new PassThrough();
  const said = text(output);
  await serveStreams(createPlanServer(), { input: Readable.from([Buffer.from(input)]), output });
  output.end();
  const internal = /.*"code":-32603.*/.exec(await said);
  if (internal) throw new Error(internal[0]);
}

/** The reader itself, with no checksum in front of it. */
async function openIndexReader() {
  const stored = new Map<string, Uint8Array>();
  const createStorage = (entries: typeof stored) => ({
    write: (name: string, bytes: Uint8Array) => void entries.set(name, bytes),
    remove: (name: string) => void entries.delete(name),
    list: (folder: string) =>
      [...entries.keys()]
        .filter((name) => name.startsWith(`${folder}/`))
        .map((name) => name.slice(folder.length + 1)),
    open(name: string) {
      const bytes = entries.get(name);
      return (
        bytes && {
          size: bytes.length,
          read: (at: number, length: number) => bytes.slice(at, at + length),
          close() {},
        }
      );
    },
  });
  const files = ["retry", "invoice"].map((key) => ({ path: `${key}.js`, role: "source" as const, key }));
  const view = { folder: "view", files, fingerprint: "1" };
  await updateIndex({ ...view, storage: createStorage(stored) }, async () => {
    const builder = createSegmentBuilder();
    for (const { key } of files)
      builder.add({
        key,
        text: `function ${key}() {\n  never stops\n}\n`,
        definitions: [{ name: key, start_line: 1, end_line: 3 }],
      });
    return [builder.finish()];
  });

  const names = [...stored.keys()];
  return {
    samples: [...stored.values()].map((bytes, at) => at + Buffer.from(bytes).toString("latin1")),
    async read(input: string) {
      const entries = new Map(stored).set(
        names[Number(input[0])] ?? "",
        Uint8Array.from(Buffer.from(input.slice(1), "latin1")),
      );
      await openIndex({ ...view, storage: createStorage(entries) })?.search("retry never stops");
    },
  };
}

export const TARGETS: Readonly<Record<string, Target>> = {
  frontmatter: target(
    50_000,
    [
      "---\ndescription: Use: it\nglobs: *.ts, src/**/{a,b}.js\nalwaysApply: false\n---\nBody\n",
      '---\npaths:\n  - "src/[a-z]*/**"\n  - &x !(b)\napplyTo: ["**"]\n---\n',
    ],
    (input) => matchGlobs(parseFrontmatter(input).frontmatter?.globs ?? [], "src/net/retry.ts"),
  ),
  Makefile: target(
    10_000,
    [
      "GO ?= go\nALL := $(GO) ${X}\n.PHONY: test\ntest lint: build\n\t@cd a && $(ALL) test ./... \\\n\t  -v\ndefine X\n$(ALL)\nendef\nbuild:\n\t$(MAKE) test\n",
    ],
    extracting("Makefile", "Makefile"),
  ),
  "CI steps": target(
    10_000,
    [
      'on: [push]\njobs:\n  a: &job\n    defaults: {run: {working-directory: web}}\n    steps:\n      - run: |\n          if x; then npm test; fi\n          cat <<E\n          E\n          pytest -k "${{ matrix.k }}" | tee log\n  b: *job\n',
    ],
    extracting(".github/workflows/ci.yml", "YAML"),
  ),
  specs: target(
    50_000,
    [
      "# Plan\n\n## 2.1 Tasks\n\n- [ ] T001 [P] Do it (FR-1)\n  - Acceptance: done\n1. **T002** More\n\n```\n# not\n```\n<!-- x -->\nTitle\n===\n| a | b |\n",
    ],
    (input) => findTask(parseSpec(input), "T001", "spec.md"),
  ),
  diffs: target(
    50_000,
    [
      '```diff\ndiff --git a/f "b/g\\303"\nrename from f\nrename to g\n--- a/f\n+++ b/g\n@@ -1,3 +1,3 @@\n a\n-b\n+B\n c\n\\ No newline at end of file\n```\nAssumption: x',
      "*** Begin Patch\n*** Add File: n\n+x\n*** Update File: f\n@@\n a\n+y\n*** End Patch",
    ],
    async (input) =>
      (
        await readPatch(input, { path: "f", read: async (path) => (path === "f" ? "a\nb\nc" : undefined) })
      ).changes.map((change) => formatDiff(change)),
  ),
  "JSON-RPC": target(10_000, [CALLS.join("\n")], serve),
  "the index": { runs: 20_000, open: openIndexReader },
};
