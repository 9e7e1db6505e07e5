import { inlineCode, inlineText, plural, splitLines } from "@gromit/text/internal";
import { alsoChangeForWork } from "../also-change/for-work.js";
import type { Candidate, Item } from "../budget/candidate.js";
import { chunkFile } from "../code/chunks.js";
import { createRunFinder } from "../code/line-runs.js";
import type { RelevantFile } from "../code/relevant-files.js";
import { listTestsOfWork } from "../code/tests-of-work.js";
import type { CompileOptions, ProjectView, WorkUnderWay } from "../contract.js";
import { codeSection } from "../sections/code.js";
import { risksSection } from "../sections/knowledge.js";
import { leftoversSection } from "../sections/leftovers.js";
import { notesSection } from "../sections/notes.js";
import { proofSection } from "../sections/proof.js";
import { conventionsSection, doctrineSection } from "../sections/rules.js";
import { listUnsearchedItems } from "../sections/unsearched.js";

const MAX_FILES_SHOWN = 30;

const NO_CHANGES =
  "Nothing differs from that commit. To include committed work, name the branch that it started from.";

/** The packet for work under way: what changed, what depends on it, its rules and its narrowest tests. */
export async function selectForChanges(
  view: ProjectView,
  work: WorkUnderWay,
  options: CompileOptions,
): Promise<Candidate[]> {
  const task: Candidate = { name: "task", tier: "core", required: true, items: describeWork(view, work) };
  if (work.files.length === 0) return [task];

  const paths = work.files.map(({ path }) => path);
  const files = await changedCode(view, work);
  // The rules of every changed file apply, whether or not its code fits.
  const subjects = { files: [], planned: paths, text: "" };
  const risks = risksSection(view, paths);
  const code = codeSection(files, options);
  const alsoChange = await alsoChangeForWork(view, work);
  const proof = listTestsOfWork(view, work);
  const alwaysNamed = [...paths.slice(0, MAX_FILES_SHOWN), ...proof.tests.map(({ path }) => path)];
  return [
    task,
    code,
    leftoversSection(view, work),
    alsoChange,
    doctrineSection(view, subjects),
    await conventionsSection(view, subjects),
    await notesSection(view, { sections: [code, alsoChange], alwaysNamed }),
    { ...risks, items: risks.items.map((item) => ({ ...item, concerns: undefined })) },
    await proofSection(view, { files: paths, ...proof, criteria: [] }),
  ];
}

/** What was compared and what wasn't, and then each changed file. */
function describeWork(view: ProjectView, { base, files, incoming }: WorkUnderWay): Item[] {
  const since = base ? `since ${base.slice(0, 7)}` : "before the first commit";
  const sentences = [`Work under way ${since}: ${plural(files.length, "file")} changed.`];
  if (incoming)
    sentences.push(`That leaves out ${plural(incoming, "file")} that the merge in progress brings in.`);
  // Submodules are compared, although they aren't searched.
  const unreadable = view.unsearched?.filter(({ reason }) => reason === "unreadable") ?? [];
  const items = [{ label: "the task", text: sentences.join(" ") }, ...listUnsearchedItems(unreadable)];

  if (files.length === 0 && !incoming && unreadable.length === 0)
    return [...items, { label: "no changes", text: NO_CHANGES }];
  const listed = files.map(({ path, status, note }) => ({
    label: path,
    text: `- ${status}: ${inlineCode(path)}${note ? ` (${inlineText(note)})` : ""}`,
  }));
  return [...items, ...listed];
}

/** The definitions whose text the earlier version doesn't have, source files first. */
async function changedCode(view: ProjectView, work: WorkUnderWay): Promise<RelevantFile[]> {
  const present = work.files
    .flatMap(({ path }) => view.file(path) ?? [])
    .filter(({ skipped, role }) => !skipped && role !== "generated" && role !== "vendored");
  const sourceFirst = present.toSorted(
    (left, right) => Number(right.role === "source") - Number(left.role === "source"),
  );
  const files: RelevantFile[] = [];
  for (const file of sourceFirst.slice(0, MAX_FILES_SHOWN)) {
    const text = splitLines((await view.readText(file.path)) ?? "");
    const wasThere = createRunFinder(splitLines((await work.readBefore(file.path)) ?? ""));
    const chunks = chunkFile(text, view.definitionsOf(file.path))
      .filter(({ start, end }) => !wasThere(text.slice(start - 1, end)))
      .map((chunk) => ({ ...chunk, weight: 1 }));
    const { edits } = work.files.find(({ path }) => path === file.path) ?? {};
    const weight = file.role === "source" ? 1 : 0.3;
    // Short definitions come first, so that a small budget shows the most of them.
    const shown = chunks.map((chunk) => ({ ...chunk, worth: weight / (chunk.end - chunk.start + 1) }));
    files.push({ ...file, edits, likelihood: 1, weight, isLeader: files.length === 0, text, chunks, shown });
  }
  return files;
}
