import { createHash } from "node:crypto";
import { isQuotation } from "@gromit/text/internal/prose";
import type { ReportInput } from "../contract.js";
import { facts } from "./facts.js";
import { files } from "./files.js";
import { type Content, type Html, html, toText, trusted } from "./html.js";
import { commands, glossary, notes, rules, statements } from "./knowledge.js";
import { modules } from "./modules.js";
import { type Cite, createCite, grouped } from "./parts.js";
import { SCRIPT } from "./script.js";
import { STYLES } from "./styles.js";

/** The sections in order. One with nothing in it is left out. */
const SECTIONS: Readonly<Record<string, (input: ReportInput, cite: Cite) => Content>> = {
  Overview: ({ architecture }, cite) =>
    statements([...architecture.overview, ...architecture.components], "fact", cite),
  Commands: commands,
  Rules: rules,
  Modules: modules,
  "Size and churn": files,
  Risks: ({ risks }, cite) => statements(risks.risks, "risk", cite),
  Contributing: ({ risks }, cite) => statements(risks.invariants.filter(isQuotation), "requirement", cite),
  Invariants: ({ risks }, cite) =>
    statements(
      risks.invariants.filter((invariant) => !isQuotation(invariant)),
      "invariant",
      cite,
    ),
  Glossary: glossary,
  Notes: (input, cite) => [notes(input), statements(input.architecture.notes, "note", cite)],
  Facts: facts,
};

/** One self-contained HTML page. Equal input gives equal text. */
export function renderReport(input: ReportInput): string {
  const cite = createCite(input.facts);
  const sections = Object.entries(SECTIONS)
    .map(([title, render]) => ({
      title,
      id: title.toLowerCase().replaceAll(" ", "-"),
      body: html`${render(input, cite)}`,
    }))
    .filter(({ body }) => toText(body) !== "");

  return toText(html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy()}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${input.project} · Gromit report</title>
      <style>${trusted(STYLES)}</style>
    </head>
    <body>
      ${header(input)}
      <nav><div>
        <search><input id="search" type="search" placeholder="Search ( / )" aria-label="Search the report" autocomplete="off" disabled>
        <output for="search"></output></search>
        <div class="links">${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</div>
      </div></nav>
      <main>
        ${sections.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`)}
        ${sections.length === 0 && html`<h2>Nothing is known about this project yet</h2>`}
      </main>
      <script>${trusted(SCRIPT)}</script>
    </body>
    </html>
    `);
}

function header({ project, gitSha, sourcemap, architecture, facts }: ReportInput): Html {
  const totals = {
    file: sourcemap.entries.length,
    "source line": sourcemap.entries.reduce(
      (sum, { role, lines }) => sum + (role === "source" ? lines : 0),
      0,
    ),
    "source module": architecture.modules.filter(({ role }) => role === "source").length,
    fact: facts.length,
  };
  return html`<header>
    <p class="muted">Gromit report · ${gitSha ? html`the work tree at <code>${gitSha.slice(0, 12)}</code>` : "no commits yet"}</p>
    <h1>${project}</h1>
    <ul class="totals">${Object.entries(totals).map(
      ([noun, count]) => html`<li><b>${grouped(count)}</b> ${noun}${count !== 1 && "s"}</li>`,
    )}</ul>
  </header>`;
}

/** Forbids every request, and every script and style but the page's own. */
function policy(): Html {
  const only = (source: string) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  return trusted(
    `default-src 'none'; script-src ${only(SCRIPT)}; style-src ${only(STYLES)}; base-uri 'none'; form-action 'none'`,
  );
}

/** Whether a page is one that `renderReport` made, in any release. */
export function isReport(page: string): boolean {
  return page.startsWith("<!doctype html>") && page.slice(0, 2000).includes(" · Gromit report</title>");
}
