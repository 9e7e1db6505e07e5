import { describeNote } from "@gromit/fact/internal/plain";
import { indexBy } from "@gromit/text/internal";
import type { Candidate } from "../budget/candidate.js";
import type { FileRanges, ProjectView } from "../contract.js";

const MAX_SHARE = 0.1;
/** The end of a long task is mostly logs and templates, which have every word. */
const TASK_START_LENGTH = 600;
const MAX_PARAGRAPHS = 60;

interface Request {
  /** The packet's other sections. */
  readonly sections: readonly Candidate[];
  /** The words that a note may match. */
  readonly passages?: readonly string[];
  /** Files that the packet names whatever its budget, such as the tests of its proof. */
  readonly alwaysNamed?: readonly string[];
}

/** The notes that cite a file of the packet, or match its words. */
export async function notesSection(view: ProjectView, request: Request): Promise<Candidate> {
  const { sections, passages = [], alwaysNamed = [] } = request;
  const found = await view.notesFor?.({ passages, files: listFiles(sections, alwaysNamed) });
  const items = (found ?? []).map(({ note, concerns }) => ({
    label: note.id,
    text: describeNote(note),
    facts: [{ fact_id: note.id, category: "inferred" } as const],
    concerns: concerns?.some((path) => alwaysNamed.includes(path)) ? undefined : concerns,
  }));
  return { name: "notes", tier: "extra", maxShare: MAX_SHARE, items };
}

/** Its title, and its start. */
export function listTaskPassages(task: string): string[] {
  const start = task.slice(0, TASK_START_LENGTH);
  return [...new Set([start.split("\n", 1)[0] ?? "", start])];
}

/** A spec is about many things, so a note need match only one paragraph or item. */
export function listSpecPassages(spec: string): string[] {
  const paragraphs = spec.split(/\n(?:\n|(?=[-*] |\d{1,3}\. ))/);
  // A heading such as "Goals" would match every note with that word.
  const prose = paragraphs.filter((paragraph) => paragraph.trim().split(/\s+/).length > 3);
  return prose.slice(0, MAX_PARAGRAPHS).map((paragraph) => paragraph.slice(0, TASK_START_LENGTH));
}

function listFiles(sections: readonly Candidate[], alwaysNamed: readonly string[]): FileRanges[] {
  const shown = sections.flatMap(({ items }) => items.flatMap(({ shows }) => shows ?? []));
  const byPath = indexBy(shown, ({ path }) => [path]);
  return [...new Set([...byPath.keys(), ...alwaysNamed])].map((path) => ({
    path,
    ranges: (byPath.get(path) ?? []).flatMap(({ range }) => (range ? [range] : [])),
  }));
}
