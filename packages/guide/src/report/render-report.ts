import type { ReportInput } from "../contract.js";
import { html, toText } from "./html.js";

/** One self-contained HTML page. Equal input gives equal text. */
export function renderReport({ project, facts }: ReportInput): string {
  return toText(html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'">
    <title>${project}</title>
    <h1>${project}</h1>
    <ul>${facts.map(({ category, content, source }) => html`<li>${content} (${category}; ${source})</li>`)}</ul>
    </html>`);
}
