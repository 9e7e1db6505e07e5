import type { Category, Fact, Sourced } from "@gromit/fact/contract";
import { formatCitation } from "@gromit/fact/internal/plain";
import { plural } from "@gromit/text/internal";
import { type Content, type Html, html } from "./html.js";

// The small pieces that the sections share. The script searches elements of class `item`.

/** Renders an entry's origin, as a link to the fact behind it. */
export type Cite = (entry: Sourced) => Html;

export function createCite(facts: readonly Fact[]): Cite {
  const byId = new Map(facts.map((fact) => [fact.id, fact]));
  return ({ fact_id, category, source }) => {
    const fact = byId.get(fact_id);
    const cited = fact?.evidence.find(({ path }) => path === source || category === "inferred");
    // A declared command has no place in the repository, unless that is the team file.
    if (source === "declared") return html`<span class="origin">${badge(category)} ${fact_id}</span>`;
    const place = cited ? formatCitation(cited) : source === "." ? "the repository" : source;
    const origin = fact ? html`<a href="#fact-${fact_id}">${place}</a>` : place;
    return html`<span class="origin">${category !== "observed" && badge(category)} ${origin}</span>`;
  };
}

export function badge(category: Category): Html {
  return html`<span class="badge ${category}">${category}</span>`;
}

/** A sentence, with what it puts in backticks set as code. No other Markdown is read. */
export function prose(text: string): Content {
  return text.split(/(?<!`)`([^`\n]+)`(?!`)/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));
}

export function row(content: Content, origin: Content): Html {
  return html`<li class="item"><div>${content}</div> ${origin}</li>`;
}

export function rows(items: readonly Html[]): Content {
  return items.length > 0 && html`<ul class="rows">${items}</ul>`;
}

/** Shows the first few items, and folds the rest away until they are asked or searched for. */
export function folded(items: readonly Html[], shown: number, noun: string, wrap = rows): Content {
  const rest = items.slice(shown);
  return [
    shown > 0 && wrap(items.slice(0, shown)),
    rest.length > 0 &&
      html`<details><summary>${plural(rest.length, `more ${noun}`)}</summary>${wrap(rest)}</details>`,
  ];
}

export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}
