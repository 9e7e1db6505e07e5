import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { tempFolder } from "@gromit/testing";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { renderReport } from "./render-report.js";

const { CHROMIUM_PATH, PATH = "", CI } = process.env;
const CHROMIUM =
  CHROMIUM_PATH ||
  PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const HOSTILE = `"'></title></svg></script><img src=x onerror=alert(1)>&amp;<!--`;
const EMPTY = {
  project: "shop",
  gitSha: null,
  architecture: { overview: [], modules: [], dependencies: [], components: [], notes: [] },
  sourcemap: { directories: [], entries: [] },
  validation: { commands: [] },
  glossary: { terms: [] },
  risks: { risks: [], invariants: [] },
  rules: [],
  facts: [],
  churn: {},
};
const entry = (path, lines = 100) => ({ path, lines, language: "TypeScript", role: "source" });

/** A project with `text` wherever a repository or a plugin can put some. */
function projectSaying(text) {
  const sourced = { fact_id: text, category: "observed", source: text };
  const said = { ...sourced, summary: text, paths: [text] };
  const module = { ...sourced, name: text, language: text, description: text, role: "source", files: 1 };
  const cited = (path) => [{ path, start_line: 3, end_line: 9 }];
  return {
    project: text,
    gitSha: "0123456789abcdef",
    architecture: {
      overview: [said],
      modules: [text, "api", "db"].map((path) => ({ ...module, path })),
      dependencies: [
        { from: "api", to: "db", imports: 4 },
        { from: text, to: "api", imports: 1 },
      ],
      components: [said],
      notes: [said],
    },
    sourcemap: {
      directories: [],
      entries: [entry(`${text}/${text}`), entry("db/refund.ts"), entry("constructor")],
    },
    validation: { commands: [{ ...sourced, kind: "test", run: text, cwd: text, primary: true }] },
    glossary: { terms: [{ ...sourced, term: text, definition: `\`${text}\`` }] },
    risks: {
      risks: [{ fact_id: "f-1", category: "inferred", source: "a-model", summary: "A refund can race" }],
      invariants: [said],
    },
    rules: [{ id: text, summary: text, scope: [text] }],
    facts: [
      { id: text, category: "observed", kind: text, content: text, source: text, evidence: cited(text) },
      {
        id: "f-1",
        category: "inferred",
        kind: "risk",
        content: "A refund can race",
        source: "a-model",
        evidence: cited("db/refund.ts"),
      },
    ],
    churn: { "db/refund.ts": 12 },
  };
}

it("gives equal text for equal input, and leaves out empty sections", () => {
  const titles = (input) =>
    renderReport(input)
      .match(/(?<=<h2>)[^<]+/g)
      .join();
  const input = projectSaying("cart");
  expect(renderReport(input)).toBe(renderReport(input));
  expect(input).toEqual(projectSaying("cart"));
  expect(titles(input)).toBe(
    "Overview,Commands,Rules,Modules,Size and churn,Risks,Invariants,Glossary,Notes,Facts",
  );
  expect(titles(EMPTY)).toBe("Nothing is known about this project yet");
});

it("stays small however many files there are, and says what it left out", () => {
  const entries = Array.from({ length: 50_000 }, (_, n) =>
    entry(`p${n % 9}/m${n % 70}/f${n}.ts`, 1 + (n % 900)),
  );
  const page = renderReport({ ...EMPTY, sourcemap: { directories: [], entries } });
  expect(page.length).toBeLessThan(600_000);
  expect(page).toContain("leave out 49,000 other files");
});

it.runIf(CHROMIUM || CI)("works in a browser, offline, with a repository's text as text", async () => {
  expect(CHROMIUM, "Install chromium, or set CHROMIUM_PATH").toBeTruthy();
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: OFFLINE });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const [requests, complaints] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  for (const event of ["console", "pageerror", "dialog"]) page.on(event, (what) => complaints.push(what));
  const folder = tempFolder({ "report.html": renderReport(projectSaying(HOSTILE)) });
  const url = pathToFileURL(join(folder, "report.html")).href;
  await page.goto(url);
  const shown = async (selector) =>
    (await page.locator(`${selector}:visible`).allInnerTexts()).map((text) => text.replace(/\s+/g, " "));

  expect(await page.title()).toBe(`${HOSTILE} · Gromit report`);
  expect(await shown("h1")).toEqual([HOSTILE]);
  expect(await shown(".run")).toEqual([HOSTILE]);
  expect(await page.locator(".node title").allTextContents()).toEqual([HOSTILE, "api", "db"]);
  expect(await page.locator("img, [onerror]").count()).toBe(0);
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).toMatch(/^default-src 'none';/);

  // Search, from the keyboard.
  await page.keyboard.type("/REFUND");
  expect(await shown("h2")).toEqual(["Size and churn", "Risks", "Facts"]);
  expect(await shown(".item")).toEqual([
    "db/refund.ts TypeScript 100 12",
    "A refund can race inferred db/refund.ts:3-9",
    "A refund can race inferred risk · a-model, db/refund.ts:3-9 · f-1",
  ]);
  expect(await page.locator(".wide .mark:not(.miss) text").allTextContents()).toEqual([
    "db/refund.ts",
    "db/refund.ts",
  ]);
  expect(await shown("output")).toEqual(["3 matches"]);
  await page.keyboard.type(" absent");
  expect(await shown("output")).toEqual(["0 matches"]);
  await page.keyboard.press("Escape");
  expect(await shown("h2")).toHaveLength(10);

  // A source leads to its fact, a module picks out its edges, and arrows change the treemap.
  expect(await shown(".fact")).toEqual([]);
  await page.locator("#risks a").press("Enter");
  expect(await shown(".fact:target")).toEqual([expect.stringContaining("A refund can race")]);
  await page.locator(".node").nth(1).press("Tab");
  expect(await page.locator(".edge:not(.miss) title").allTextContents()).toEqual([
    "api imports db in 4 files",
  ]);
  await page.getByLabel("Source", { exact: true }).press("ArrowRight");
  expect(await page.locator(".view").last().isVisible()).toBe(true);

  for (const [colorScheme, colours] of [
    ["light", "rgb(31, 35, 40) on rgb(247, 246, 243)"],
    ["dark", "rgb(230, 232, 236) on rgb(20, 22, 26)"],
  ]) {
    await page.emulateMedia({ colorScheme });
    const { color, backgroundColor } = await page.evaluate(() => ({ ...getComputedStyle(document.body) }));
    expect(`${color} on ${backgroundColor}`).toBe(colours);
  }

  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await page.locator(".narrow:visible").count()).toBe(1);

  expect(requests).toEqual([url]);
  expect(complaints).toEqual([]);
});
