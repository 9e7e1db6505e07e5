import type { Architecture } from "@gromit/fact/contract";
import { listSome, plural } from "@gromit/text/internal";
import type { ReportInput } from "../contract.js";
import { drawGraph } from "./graph/draw-graph.js";
import { type Content, type Html, html } from "./html.js";
import { type Cite, folded, prose } from "./parts.js";

const SHOWN = 6;
const MAX_NEIGHBOURS = 4;

export function modules({ architecture }: ReportInput, cite: Cite): Content {
  const isSource = ({ role }: { role: string }) => Number(role === "source");
  const sorted = architecture.modules.toSorted(
    (left, right) => isSource(right) - isSource(left) || right.files - left.files,
  );
  const anchors = new Map(sorted.map(({ path }, at) => [path, `module-${at}`]));
  const dependencies = architecture.dependencies.toSorted((left, right) => right.imports - left.imports);

  const neighbours = (label: string, own: Architecture["dependencies"], end: "from" | "to"): Content => {
    const names = own.map((edge) => `${edge[end]} (${edge.imports})`);
    return names.length > 0 && html`<p class="muted"><b>${label}</b> ${listSome(names, MAX_NEIGHBOURS)}</p>`;
  };
  const describe = (module: Architecture["modules"][number]): Html => {
    const { path, name, files, role, language, description } = module;
    return html`<li class="item" id="${anchors.get(path)}" tabindex="-1"><div>
      <dfn>${path}</dfn> <span class="muted">${name !== path && `${name} · `}${plural(files, `${role} file`)} · ${language}</span>
      ${description !== "" && html`<p>${prose(description)}</p>`}
      ${neighbours(
        "Imports",
        dependencies.filter(({ from }) => from === path),
        "to",
      )}
      ${neighbours(
        "Imported by",
        dependencies.filter(({ to }) => to === path),
        "from",
      )}
      </div> ${cite(module)}</li>`;
  };
  return [drawGraph(architecture, anchors), folded(sorted.map(describe), SHOWN, "module")];
}
