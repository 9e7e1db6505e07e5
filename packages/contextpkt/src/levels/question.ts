import { type Candidate, quotation } from "../budget/candidate.js";
import { type RelevantFile, relevantFiles } from "../code/relevant-files.js";
import type { CompileOptions, ProjectView } from "../contract.js";
import { codeSection, noCodeSection } from "../sections/code.js";
import { connectionsSection } from "../sections/connections.js";
import { explanationSections } from "../sections/explanations.js";
import { listTaskPassages, notesSection } from "../sections/notes.js";
import { listUnsearchedItems } from "../sections/unsearched.js";

const MAX_FILES = 5;
const ASKS_ABOUT_TESTS = /\b(?:test(?:s|ed|ing)?|specs?|fixtures?)\b/i;

/** For "how does X work?": the definitions and how they connect. Nothing is to change, so there is no proof. */
export async function selectForQuestion(view: ProjectView, options: CompileOptions): Promise<Candidate[]> {
  const question = options.task?.trim() ?? "";
  const task: Candidate = {
    name: "task",
    tier: "core",
    required: true,
    items: [
      quotation({ label: "the task" }, { body: question }),
      ...listUnsearchedItems(view.unsearched, options.within),
    ],
  };
  const { files: found, absentNames, isLost } = await relevantFiles(view, question, options);
  const passages = listTaskPassages(question);
  if (isLost)
    return [task, noCodeSection(found, absentNames), await notesSection(view, { sections: [], passages })];

  const files = chooseExplainingFiles(found, question, options.files ?? []);
  const code = codeSection(files, { ...options, absentNames });
  return [
    task,
    code,
    await connectionsSection(view, code),
    ...(await explanationSections(view, { question, files: files.map(({ path }) => path) })),
    await notesSection(view, { sections: [code], passages }),
  ];
}

/** A test shows that something works, and seldom how. */
function chooseExplainingFiles(
  files: readonly RelevantFile[],
  question: string,
  pinned: readonly string[],
): RelevantFile[] {
  const wantsTests = ASKS_ABOUT_TESTS.test(question) || files.every(({ role }) => role === "test");
  return files
    .filter(
      ({ path, role }) => wantsTests || role !== "test" || pinned.includes(path) || question.includes(path),
    )
    .slice(0, Math.max(MAX_FILES, pinned.length));
}
