import { TASK, type Trial, withWorld, write } from "./world.js";

const MIB = 1024 * 1024;
const DEPTH = 50_000;
/** The JavaScript heap that every case must do with. */
const CAP = { NODE_OPTIONS: "--max-old-space-size=512" };

const nested = (open: string, close: string) => open.repeat(DEPTH) + close.repeat(DEPTH);
const ALIASES = [
  "a0: &a0 [x]",
  ...Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`),
].join("\n");
const INSPECT = ["project", "inspect"];

interface Case {
  readonly files?: Readonly<Record<string, string>>;
  readonly app?: string;
  readonly args?: readonly string[];
  readonly input?: string;
  /** Defaults to 0: the rest of the work goes on. */
  readonly code?: number;
  readonly says: RegExp;
}

/** A function, since they take much memory. */
const casesToTry = (): Readonly<Record<string, Case>> => ({
  "a file of 50 MiB": { files: { "big.js": "let a;\n".repeat((50 * MIB) / 7) }, says: /big\.js.*4 MiB/ },
  "a line of 3 MiB": { files: { "line.js": "a=1;".repeat((3 * MIB) / 4) }, says: /line\.js.*minified/ },
  "nested code": {
    files: { "deep.js": `x = ${nested("[\n", "]\n")}`, "deep.py": `x = ${nested("(\n", ")\n")}` },
    says: /Inspected/,
  },
  "nested JSON": {
    files: { "a/package.json": `{"scripts": ${nested("[\n", "]\n")}}` },
    says: /a\/package\.json.*nested/,
  },
  "nested YAML": {
    files: { ".github/workflows/a.yml": `jobs: ${nested("[\n", "]\n")}` },
    says: /a\.yml.*nested/,
  },
  "nested TOML": { files: { "Cargo.toml": `a = ${nested("[\n", "]\n")}` }, says: /Cargo\.toml.*nested/ },
  "nested XML": { files: { "pom.xml": nested("<a>\n", "</a>\n") }, says: /pom\.xml.*nested/ },
  "YAML aliases in CI": {
    files: { ".github/workflows/b.yml": `${ALIASES}\njobs: *a30` },
    says: /b\.yml.*alias/i,
  },
  "YAML aliases in a rule file": {
    files: { ".claude/rules/a.md": `---\n${ALIASES}\npaths: *a30\n---\nRule\n` },
    args: ["rules", "src/retry.js"],
    says: /a\.md/,
  },
  "YAML aliases in doctrine": {
    args: ["doctrine", "import", "-"],
    input: `${ALIASES}\nrules: *a30`,
    code: 2,
    says: /alias/i,
  },
  "YAML aliases in the team file": {
    // Under one key, since only a file's first ten mistakes are named.
    files: {
      ".gromit/memory.yaml": `anchors:\n${ALIASES.replace(/^/gm, "  ")}\nrules: [*a30]\n---\nnotes: ${nested("[", "]")}`,
    },
    args: ["doctrine", "list"],
    says: /alias.*nested/is,
  },
  "a note of 3 MiB": {
    args: ["remember", "-"],
    input: "a".repeat(3 * MIB),
    code: 2,
    says: /2000 characters/,
  },
  "nested doctrine": { args: ["doctrine", "import", "-"], input: nested("[", "]"), code: 2, says: /nested/ },
  "a query of 900,000 characters": {
    args: ["brief", "-"],
    input: `${TASK}\n${"word ".repeat(180_000)}`,
    says: /src\/retry\.js/,
  },
  "a query of 2 MiB": { args: ["find", "-"], input: "a".repeat(2 * MIB), code: 2, says: /1,000,000|million/ },
  "a query of 50 MiB": { args: ["brief", "-"], input: "a".repeat(50 * MIB), code: 2, says: /4 MiB/ },
  "a message of 100 MiB": { app: "plan-cli", args: ["serve"], input: "a".repeat(100 * MIB), says: /16 MiB/ },
  "a nested message": {
    app: "plan-cli",
    args: ["serve"],
    input: `{"jsonrpc":"2.0","id":1,"method":"task/restore","params":{"task":${nested("[", "]")}}}`,
    says: /-32602/,
  },
});

export const limits: Trial = async ({ isShort, fail }) => {
  const cases = Object.entries(casesToTry());
  let slowest = 0;
  for (const [name, { files = {}, app = "cli", args = INSPECT, input, code = 0, says }] of cases) {
    await withWorld(async ({ repo, run }) => {
      write(repo, files);
      const started = performance.now();
      const { code: ended, output } = await run(app, args, { input, env: CAP });
      slowest = Math.max(slowest, performance.now() - started);
      if (ended !== code || !says.test(output) || /unexpected\. Set|call stack/.test(output))
        fail(`${name} ended with ${ended}: ${output}`);
    });
  }
  return `${cases.length} oversized inputs in a heap of 512 MB${isShort ? "" : `; the slowest took ${(slowest / 1000).toFixed(1)} s`}`;
};
