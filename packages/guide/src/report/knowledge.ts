import type { Command, Statement } from "@gromit/fact/contract";
import type { ReportInput } from "../contract.js";
import { type Content, html } from "./html.js";
import { badge, type Cite, folded, prose, row, rows } from "./parts.js";

const SHOWN = 15;

export function statements(list: readonly Statement[], noun: string, cite: Cite): Content {
  const items = list.map((statement) => row(prose(statement.summary), cite(statement)));
  return folded(items, SHOWN, noun);
}

export function commands({ validation }: ReportInput, cite: Cite): Content {
  const describe = (command: Command) =>
    row(
      html`<span class="kind">${command.kind}</span> <code class="run">${command.run}</code>
      ${command.cwd !== "." && html`<span class="muted">in <code>${command.cwd}</code></span>`}
      ${command.default && html`<span class="badge">a default, not stated</span>`}
      ${command.rewrites && html`<span class="badge caution">rewrites files</span>`}`,
      cite(command),
    );
  const primary = validation.commands.filter((command) => command.primary);
  const others = validation.commands.filter((command) => !command.primary);
  return folded([...primary, ...others].map(describe), primary.length, "command");
}

export function rules({ rules }: ReportInput): Content {
  return rows(
    rules.map(({ id, summary, scope }) =>
      row(
        html`${prose(summary)}
        ${scope.length > 0 && html`<span class="muted">for ${scope.map((glob) => html`<code>${glob}</code> `)}</span>`}`,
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
