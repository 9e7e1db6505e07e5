import type { Command, Statement } from "@gromit/fact/contract";
import { formatCitation } from "@gromit/fact/internal/plain";
import type { ReportInput } from "../contract.js";
import { type Content, html } from "./html.js";
import { badge, type Cite, folded, prose, row, rows } from "./parts.js";

const SHOWN = 15;

export function statements(list: readonly Statement[], noun: string, cite: Cite): Content {
  const items = list.map((statement) => row(prose(statement.summary), cite(statement)));
  return folded(items, SHOWN, noun);
}

export function commands({ validation, hiddenCommands = [] }: ReportInput, cite: Cite): Content {
  const describe = (command: Command) =>
    row(
      html`<span class="kind">${command.kind}</span> <code class="run">${command.run}</code>
      ${command.cwd !== "." && html`<span class="muted">in <code>${command.cwd}</code></span>`}
      ${command.scope && describeScope(command.scope)}
      ${command.default && html`<span class="badge">a default, not stated</span>`}
      ${command.rewrites && html`<span class="badge caution">rewrites files</span>`}`,
      cite(command),
    );
  const hidden = hiddenCommands.map(({ id, run }) =>
    row(
      html`<span class="kind">hidden</span> <code class="run">${run}</code>`,
      html`<span class="origin">${badge("declared")} ${id}</span>`,
    ),
  );
  const isLead = ({ primary, category }: Command) => primary || category === "declared";
  const shown = [...validation.commands.filter(isLead).map(describe), ...hidden];
  const others = validation.commands.filter((command) => !isLead(command));
  return folded([...shown, ...others.map(describe)], shown.length, "command");
}

export function rules({ rules }: ReportInput): Content {
  return rows(
    rules.map(({ id, summary, scope }) =>
      row(
        html`${prose(summary)}
        ${scope.length > 0 && describeScope(scope)}`,
        html`<span class="origin">${badge("declared")} ${id}</span>`,
      ),
    ),
  );
}

export function glossary({ glossary }: ReportInput, cite: Cite): Content {
  const items = glossary.terms.map((term) =>
    row(html`<dfn>${term.term}</dfn> ${prose(term.definition)}`, cite(term)),
  );
  return folded(items, SHOWN, "term");
}

export function notes({ notes = [] }: ReportInput): Content {
  const items = notes.map(({ id, content, status, reason, evidence, author, beside }) =>
    row(
      html`${prose(content)}
      ${status !== "current" && html`<span class="badge${status !== "accepted" && " caution"}">${status}</span>`}
      ${reason && html`<span class="muted">${reason}</span>`}
      ${beside && html`<span class="muted">On the same lines as ${beside.join(", ")}.</span>`}`,
      html`<span class="origin">${badge("inferred")} ${[`by ${author}`, ...evidence.map(formatCitation), id].join(" · ")}</span>`,
    ),
  );
  return folded(items, SHOWN, "note");
}

function describeScope(scope: readonly string[]): Content {
  return html`<span class="muted">for ${scope.map((glob) => html`<code>${glob}</code> `)}</span>`;
}
