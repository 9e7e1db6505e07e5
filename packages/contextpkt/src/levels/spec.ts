import { GromitError } from "@gromit/errors";
import { foldersAbove, inlineCode } from "@gromit/text/internal";
import { type Candidate, quotation } from "../budget/candidate.js";
import { outlineItem } from "../code/outline.js";
import { relevantFiles } from "../code/relevant-files.js";
import type { CompileOptions, ProjectView } from "../contract.js";
import { moduleItem, risksSection, termItem } from "../sections/knowledge.js";
import { listSpecPassages, notesSection } from "../sections/notes.js";
import { collectSubjects, conventionsSection, doctrineSection } from "../sections/rules.js";
import { listUnsearchedItems } from "../sections/unsearched.js";

const DEFINITIONS_PER_OUTLINE = 10;

export async function selectForSpec(view: ProjectView, options: CompileOptions): Promise<Candidate[]> {
  const { spec } = options;
  if (!spec) {
    throw new GromitError("INVALID_ARGUMENT", "A spec packet needs a spec.", {
      remedy: "Name the file, as in `--spec docs/plan.md`.",
    });
  }
  const { architecture, glossary } = view;
  const { files } = await relevantFiles(view, spec.text, { ...options, isBroad: true });
  const subjects = collectSubjects(view, files, spec.text);

  const outlines = files.map((file) => ({ ...outlineItem(file, DEFINITIONS_PER_OUTLINE, ""), position: 1 }));
  const modules = subjects.files.flatMap((file) =>
    foldersAbove(file)
      .flatMap((folder) => architecture.modules.filter(({ path }) => path === folder))
      .slice(0, 1),
  );
  const spoken = ` ${stripToWords(spec.text)} `;
  const terms = glossary.terms.filter(({ term }) =>
    [" ", "s "].some((end) => spoken.includes(` ${stripToWords(term)}${end}`)),
  );

  const places: Candidate = {
    name: "architecture",
    tier: "main",
    items: [...outlines, ...[...new Set(modules)].map((module) => moduleItem(module, architecture))],
    arrange: (chosen) =>
      chosen.some(({ shows }) => shows)
        ? [{ label: "", text: "Files that bear on it:", position: 0.5 }, ...chosen]
        : chosen,
  };

  return [
    {
      name: "spec-text",
      tier: "core",
      required: true,
      items: [
        quotation(
          { label: spec.path },
          { caption: `From ${inlineCode(spec.path)}:`, body: spec.text.trim() },
        ),
        ...listUnsearchedItems(view.unsearched, options.within),
      ],
    },
    places,
    doctrineSection(view, subjects),
    await conventionsSection(view, subjects),
    await notesSection(view, { sections: [places], passages: listSpecPassages(spec.text) }),
    { name: "glossary", tier: "extra", items: terms.map(termItem) },
    risksSection(view, subjects.files),
  ];
}

function stripToWords(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}
