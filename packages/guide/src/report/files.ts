import type { FileRole } from "@gromit/fact/contract";
import { compareText, plural } from "@gromit/text/internal";
import type { ReportInput } from "../contract.js";
import { type Content, type Html, html } from "./html.js";
import { folded, grouped } from "./parts.js";
import { drawLegend, drawTreemap, heatSteps } from "./treemap/draw-treemap.js";

const SHOWN = 10;
const MAX_LISTED = 1000;
const VIEWS: Readonly<Record<string, (role: FileRole) => boolean>> = {
  Source: (role) => role === "source",
  Tests: (role) => role === "test",
  "All files": () => true,
};

/** The treemaps, and a table that says the same to a keyboard or a screen reader. */
export function files({ sourcemap, churn }: ReportInput): Content {
  const commits = new Map(Object.entries(churn));
  const all = sourcemap.entries
    .filter(({ lines }) => lines > 0)
    .map((entry) => ({ ...entry, commits: commits.get(entry.path) ?? 0 }));
  if (all.length === 0) return false;

  const views = Object.entries(VIEWS)
    .map(([title, admits]) => ({ title, own: all.filter(({ role }) => admits(role)) }))
    .filter(({ own }) => own.length > 0)
    .map(({ title, own }, at) => {
      const steps = heatSteps(own);
      return html`<input type="radio" name="view" id="view-${at}" ${at === 0 && "checked"}><label for="view-${at}">${title}</label>
        <div class="view">${drawTreemap(own, steps)}
        <p class="note">Area is lines. ${steps.length > 0 ? drawLegend(steps) : "No history is known for these files."}</p></div>`;
    });

  const isSource = ({ role }: { role: FileRole }) => Number(role === "source");
  const listed = all
    .sort(
      (left, right) =>
        isSource(right) - isSource(left) ||
        right.commits - left.commits ||
        right.lines - left.lines ||
        compareText(left.path, right.path),
    )
    .slice(0, MAX_LISTED)
    .map(
      ({ path, role, language, lines, commits }) =>
        html`<tr class="item"><td>${path}<td>${language} ${role !== "source" && role}<td>${grouped(lines)}<td>${grouped(commits)}`,
    );
  const unlisted = all.length - listed.length;
  return [
    html`<figure class="treemap" role="radiogroup" aria-label="Files to show">${views}</figure>`,
    folded(listed, SHOWN, "file", table),
    unlisted > 0 &&
      html`<p class="note">Source files come first, busiest first. The table and the search leave out ${plural(unlisted, "other file")}.</p>`,
  ];
}

function table(items: readonly Html[]): Html {
  return html`<div class="scroll"><table><thead><tr><th>File<th>Language<th>Lines<th>Commits<tbody>${items}</table></div>`;
}
