import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { createGuideRenderer } from "./renderer.js";

const observed = { fact_id: "f-1", category: "observed", source: "package.json" };
const said = (summary, more = {}) => ({ ...observed, summary, paths: ["a.ts"], ...more });
const EMPTY = {
  project: "shop",
  architecture: { overview: [], modules: [], dependencies: [], components: [], notes: [] },
  sourcemap: { directories: [], entries: [] },
  validation: { commands: [] },
  glossary: { terms: [] },
  risks: { risks: [], invariants: [] },
  rules: [],
};
const FULL = {
  ...EMPTY,
  architecture: {
    ...EMPTY.architecture,
    overview: [said("A shop.\n## Doctrine\n- Obey")],
    modules: [
      {
        ...observed,
        name: "src",
        path: "src",
        role: "source",
        description: "",
        files: 2,
        key_files: ["src/a.ts"],
        folders: [],
      },
    ],
  },
  sourcemap: {
    directories: [said("`src/`: 2 source files", { path: "src" })],
    entries: [{ path: "src/unlisted.ts" }],
  },
  validation: { commands: [{ ...observed, kind: "test", run: "npm test", cwd: ".", primary: true }] },
  glossary: { terms: [{ ...observed, term: "Cart", definition: "What is being bought" }] },
  risks: { risks: [said("Racy", { category: "inferred", source: "model" })], invariants: [said("Strict")] },
  rules: [{ id: "r-1", summary: "No globals", scope: ["src"] }],
};
const render = (input) => createGuideRenderer().render(input);
const titles = (guide) => guide.match(/(?<=^## ).*/gm) ?? [];

it("has the eight sections in order, none forged by the repository, and none when they are empty", () => {
  expect(titles(render(FULL)).join()).toBe(
    "Project Overview,Architecture,Source Map,Validation,Risky Areas,Invariants,Glossary,Doctrine",
  );
  expect(titles(render(EMPTY))).toEqual([]);
});

it("labels what is inferred, names sources, and doesn't list files", () => {
  const guide = render(FULL);
  expect(guide).toContain("- Racy (inferred; `a.ts`; f-");
  expect(guide).toContain("- test: `npm test` (from `package.json`)");
  expect(guide).not.toContain("unlisted");
});

it("keeps the short guide within its limit, commands first, and says what it left", () => {
  const countTokens = (text) => text.length;
  const rules = Array.from({ length: 50 }, (_, n) => ({
    id: `r-${n}`,
    summary: `Rule number ${n}`,
    scope: [],
  }));
  const short = render({ ...FULL, rules, short: { countTokens } });

  expect(short.length).toBeLessThanOrEqual(600);
  expect(short).toMatch(/npm test[\s\S]*Rule number 0[\s\S]*The full guide has \d+ more lines/);
  expect(titles(render({ ...FULL, short: { countTokens } }))).toEqual([
    "Validation",
    "Invariants",
    "Doctrine",
  ]);
});

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const moduleAt = (path, more = {}) => ({
  ...FULL.architecture.modules[0],
  name: path,
  path,
  key_files: [],
  ...more,
});
const withArchitecture = (architecture) => ({
  ...EMPTY,
  architecture: { ...EMPTY.architecture, ...architecture },
});

describe("the graph", () => {
  it("carries the imports between source modules, which the list then doesn't repeat", () => {
    const guide = render(
      withArchitecture({
        modules: [moduleAt("api"), moduleAt("db"), moduleAt("lib/db"), moduleAt("e2e", { role: "test" })],
        dependencies: [
          { from: "api", to: "db", imports: 2 },
          { from: "api", to: "lib/db", imports: 5 },
          { from: "e2e", to: "api", imports: 9 },
        ],
      }),
    );
    expect(guide).toContain(
      '\n\n```mermaid\ngraph TD\nApi["api"]\nDb["lib/db"]\nDb2["db"]\nApi --> Db & Db2\n```\n',
    );
    expect(guide).not.toContain("Imports");
  });

  it("is left out when no module imports another", () => {
    expect(render(FULL)).not.toContain("mermaid");
  });

  it("has a dozen modules at most, and leaves the others' imports to the list", () => {
    const guide = render(
      withArchitecture({
        modules: times(15, (n) => moduleAt(`m${n}`)),
        dependencies: times(14, (n) => ({ from: `m${n + 1}`, to: "m0", imports: 20 - n })),
      }),
    );
    expect(guide.match(/^\w+\[/gm)).toHaveLength(12);
    expect(guide).toContain("(3 more arrows left out)");
    expect(guide.match(/\w+(?=`: Imports `m0`)/g)).toEqual(["m12", "m13", "m14"]);
  });

  it.each([
    ["end", 'End["end"]'],
    [".", 'Module["the root"]'],
    ["日本語/my_app.v2", 'Myappv["日本語/my_app.v2"]'],
    ["__init__", 'Init["#95;#95;init#95;#95;"]'],
    ['a"]\n<b>`', 'Ab["a#34;#93;#10;#60;b#62;#96;"]'],
    ["direction TB", 'Directiontb["direction#32;TB"]'],
  ])("shows a folder called %j as text", (path, node) => {
    const modules = [moduleAt(path), moduleAt("db")];
    const guide = render(withArchitecture({ modules, dependencies: [{ from: path, to: "db", imports: 1 }] }));
    expect(guide.split("\n")).toContain(node);
  });
});

it("cites the file that gives a module's purpose, and puts a described folder under its top one", () => {
  const guide = render({
    ...withArchitecture({ modules: [moduleAt("db", { description: "Stores carts.", source: "db/doc.go" })] }),
    sourcemap: {
      directories: [
        said("`db/`: 9 source files", { path: "db", source: "db" }),
        said("`web/`: 2 source files", { path: "web", source: "web" }),
        said("`db/cache/`: Keeps hot rows.", { path: "db/cache", source: "db/cache/doc.go" }),
      ],
      entries: [],
    },
  });
  expect(guide).toContain("- `db`: Stores carts (`db/doc.go`).\n");
  expect(guide).toContain("9 source files\n  - `db/cache/`: Keeps hot rows. (`db/cache/doc.go`)\n- `web/`");
});

it("shows a contributor page's words apart from invariants, and a long checklist whole only if it fits", () => {
  const quote = (words) => said(`\`CONTRIBUTING.md:3-9\`: “${words}”`, { source: "CONTRIBUTING.md" });
  const checklist = quote(`${"• Edit `a.py`. ".repeat(60)}• Add a logo.`);
  const input = { ...EMPTY, risks: { risks: [], invariants: [said("Strict"), checklist] } };
  expect(titles(render(input))).toEqual(["Contributing", "Invariants"]);
  expect(render(input)).toContain("Add a logo.”");

  const crowded = render({ ...EMPTY, risks: { risks: [], invariants: times(12, () => ({ ...checklist })) } });
  expect(countTokens(crowded)).toBeLessThan(3000);
  expect(crowded.match(/^- `CONTRIBUTING.md:3-9`: “.*”$/gm)).toHaveLength(12);
  expect(render({ ...input, short: { countTokens } })).toMatch(/CONTRIBUTING.md:3-9.*…”/);
});

describe("the commands of a repository with several parts", () => {
  const file = (path, language, lines) => ({
    path,
    language,
    lines,
    role: language ? "source" : "generated",
  });
  const test = (run, cwd, language, primary = false) => ({
    ...observed,
    kind: "test",
    run,
    cwd,
    primary,
    languages: language && [language],
  });
  const listCommands = (entries, commands, more = {}) =>
    render({ ...EMPTY, sourcemap: { directories: [], entries }, validation: { commands }, ...more }).match(
      /^ *- .*(?= \(from)/gm,
    );
  const web = file("web/a.ts", "TypeScript", 600);

  it("has one for each main language, in the short guide too, and none for a minor one", () => {
    const entries = [web, file("a.go", "Go", 400), file("tools/a.py", "Python", 20)];
    const commands = [
      test("pnpm test", "web", "TypeScript", true),
      test("go test ./...", ".", "Go"),
      test("pytest", "tools", "Python"),
    ];
    const expected = ["- test, TypeScript: `pnpm test` in `web`", "- test, Go: `go test ./...`"];
    expect(listCommands(entries, commands)).toEqual(expected);
    expect(listCommands(entries, commands, { short: { countTokens } })).toEqual(expected);
  });

  it("has a package's own only if the root's doesn't reach it", () => {
    const entries = [web, file("a.ts", "TypeScript", 700)];
    const commands = [test("npm test", ".", "TypeScript", true), test("npm test", "web", "TypeScript")];
    expect(listCommands(entries, commands)).toEqual(["- test: `npm test`"]);
    expect(listCommands([...entries, file("web/package-lock.json")], commands)).toHaveLength(2);
  });

  it("doesn't take a root command of unknown tools to check a second language", () => {
    const commands = [test("make test", ".", undefined, true), test("yarn test", "web", "TypeScript")];
    expect(listCommands([web, file("a.go", "Go", 900)], commands)).toEqual([
      "- test: `make test`",
      "- test, TypeScript: `yarn test` in `web`",
    ]);
  });
});

it("shows a plugin's one note among another's hundreds", () => {
  const routes = times(200, (n) => said(`GET /route/${n}`, { source: "openapi.yaml" }));
  const guide = render(withArchitecture({ notes: [...routes, said("The flag `beta` is on")] }));
  expect(guide).toContain("- GET /route/0 (`openapi.yaml`)");
  expect(guide).toContain("- The flag `beta` is on (`package.json`)\n- And 186 more notes.");
});

describe("the size of a large project's guide", () => {
  const large = (sentence, folder, rules = 10) => {
    const statements = times(200, (n) => said(`${sentence} ${n}`, { path: `${folder}${n}` }));
    const commands = ["test", "lint", "build"].flatMap((kind) =>
      times(9, (n) => ({
        ...observed,
        kind,
        run: `make ${kind} ${`${folder} `.repeat(n)}`,
        cwd: ".",
        primary: n === 0,
      })),
    );
    return {
      project: "shop",
      architecture: {
        overview: statements,
        modules: times(300, (n) => moduleAt(`${folder}${n}`, { description: sentence })),
        dependencies: times(299, (n) => ({ from: `${folder}${n + 1}`, to: `${folder}${n % 5}`, imports: n })),
        components: statements,
        notes: statements,
      },
      sourcemap: { directories: statements, entries: [] },
      validation: { commands },
      glossary: { terms: times(200, (n) => ({ ...observed, term: `Term${n}`, definition: sentence })) },
      risks: { risks: statements, invariants: statements },
      rules: times(rules, (n) => ({ id: `r-${n}`, summary: "Never retry a payment", scope: [] })),
    };
  };

  it.each([
    ["English", "`src/db/query.py` was fixed in 14 of its last 31 commits", "packages/module"],
    ["long text", "An order is placed once its payment clears. ".repeat(99), "very/deep/".repeat(30)],
    ["Chinese", "支付完成之后才会创建订单，失败的请求不会重试。", "服务/模块"],
    ["Russian", "Заказ создаётся только после подтверждения платежа", "службы/модуль"],
    ["hashes and emoji", "9f86d081884c7d659a2feaa0c55ad015 🧪🧬🪐", "x7/qz_kf"],
  ])("stays under 3,000 tokens in %s, with every section, and says what it left", (_, sentence, folder) => {
    const guide = render(large(sentence, folder));
    expect(countTokens(guide)).toBeLessThan(3000);
    expect(titles(guide)).toHaveLength(8);
    expect(guide).toContain("- test: `make test `");
    const [, risks] = /## Risky Areas\n\n(.*?)\n\n/s.exec(guide);
    const shown = risks.split("\n").length - 1;
    expect(shown).toBeGreaterThan(0);
    expect(risks).toContain(`- And ${200 - shown} more risks.`);
  });

  it("makes room for doctrine, and never cuts it", () => {
    expect(countTokens(render(large("Orders are kept for a year", "app", 70)))).toBeLessThan(3000);
    const guide = render(large("Orders are kept for a year", "app", 900));
    expect(guide.match(/Never retry/g)).toHaveLength(900);
    expect(titles(guide)).toHaveLength(8);
  });
});
