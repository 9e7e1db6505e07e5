import type { Fact } from "@gromit/fact/contract";
import { formatCitation } from "@gromit/fact/internal/plain";
import { compareText } from "@gromit/text/internal";
import type { ReportInput } from "../contract.js";
import { type Content, type Html, html } from "./html.js";
import { badge, grouped, prose, rows } from "./parts.js";

/** Every fact, folded by kind. */
export function facts({ facts }: ReportInput): Content {
  const kinds = [...new Set(facts.map(({ kind }) => kind))].sort(compareText);
  return (
    facts.length > 0 && [
      html`<p class="note">A person wrote what is ${badge("declared")}. Gromit extracted what is ${badge("observed")}.
      A model wrote what is ${badge("inferred")}, and it may be wrong.</p>`,
      kinds.map((kind) => {
        const own = facts.filter((fact) => fact.kind === kind);
        return html`<details class="kinds"><summary>${kind} <span class="muted">${grouped(own.length)}</span></summary>
        ${rows(own.map(describe))}</details>`;
      }),
    ]
  );
}

function describe({ id, kind, category, content, source, evidence }: Fact): Html {
  const isSourceCited = source === "." || evidence.some(({ path }) => path === source);
  const places = [...(isSourceCited ? [] : [source]), ...evidence.map(formatCitation)];
  return html`<li class="item fact" id="fact-${id}" tabindex="-1"><div>${prose(content)}</div>
    <span class="origin">${badge(category)} ${[kind, places.join(", ") || "the repository", id].join(" · ")}</span></li>`;
}
