import { GromitError } from "@gromit/errors";
import { inlineCode, inlineText } from "@gromit/text";
import { alsoChangeForTask } from "../also-change/for-task.js";
import { findNamedUses } from "../also-change/named-uses.js";
import { type Candidate, type Item, quotation } from "../budget/candidate.js";
import { chooseProof } from "../code/choose-tests.js";
import { relevantFiles } from "../code/relevant-files.js";
import { describeSurroundings } from "../code/surroundings.js";
import type { CompileOptions, ProjectView, Spec } from "../contract.js";
import { codeSection, noCodeSection } from "../sections/code.js";
import { risksSection } from "../sections/knowledge.js";
import { listTaskPassages, notesSection } from "../sections/notes.js";
import { precedentSection } from "../sections/precedent.js";
import { proofSection } from "../sections/proof.js";
import { collectSubjects, conventionsSection, doctrineSection } from "../sections/rules.js";
import { listUnsearchedItems } from "../sections/unsearched.js";
import { findCitations } from "../spec/citations.js";
import { findTask } from "../spec/find-task.js";
import { parseSpec, sliceText } from "../spec/parse-spec.js";
import { buildTaskContext, type Passage } from "../spec/task-context.js";

/** A file that is only named brings its rules and tests from this likelihood on. */
const LIKELY = 0.04;
/** Unlike a rule, a risk is only worth reading of a file that is nearly as likely as the best. */
const RISKY_WEIGHT = 0.25;
const TYPED_TASK_SHARE = 0.18;

interface Task {
  readonly statement: Item;
  /** What to search for. Its first line counts most. */
  readonly query: string;
  readonly background: readonly Item[];
  readonly criteria: readonly Item[];
}

export async function selectForTask(view: ProjectView, options: CompileOptions): Promise<Candidate[]> {
  const wanted = options.task?.trim();
  if (!wanted) {
    throw new GromitError("INVALID_ARGUMENT", "A task packet needs a task.", {
      remedy: "Describe the task in words, or give a spec and the id of a task in it.",
    });
  }
  const { statement, query, background, criteria } = options.spec
    ? taskInSpec(view, options.spec, wanted)
    : taskInWords(wanted);
  const findings = await relevantFiles(view, query, options);
  const { files, search, family, pointers, absentNames, isLost } = findings;
  const precedent = isLost ? undefined : family ? family.precedent : search.findPrecedent?.();
  const named = await findNamedUses(view, pointers);
  const alsoChange = await alsoChangeForTask(view, { ...findings, precedent, named });
  const likely = isLost
    ? []
    : files.filter(({ shown, likelihood }) => shown.length > 0 || likelihood >= LIKELY);
  const subjects = collectSubjects(view, likely, query);

  const code = isLost
    ? noCodeSection(files, absentNames)
    : codeSection(
        files.filter(({ path }) => !alsoChange.moved.has(path)),
        { ...options, absentNames, surroundings: await describeSurroundings(view, files) },
      );
  const proof = chooseProof(view, search, {
    likely,
    pinned: options.files ?? [],
    used: named.definitions,
    family,
    isPointed: pointers.length > 0,
  });
  return [
    {
      name: "task",
      // Whoever typed a task has its words, while one from a spec is news.
      ...(options.spec ? { tier: "core" } : { tier: "aside", share: TYPED_TASK_SHARE }),
      required: true,
      items: [statement, ...listUnsearchedItems(view.unsearched, options.within)],
    },
    { name: "spec-text", tier: "extra", items: background },
    code,
    precedentSection(precedent),
    alsoChange.section,
    doctrineSection(view, subjects),
    await conventionsSection(view, subjects),
    await notesSection(view, {
      sections: [code, alsoChange.section],
      passages: listTaskPassages(query),
      alwaysNamed: proof.tests.map(({ path }) => path),
    }),
    risksSection(
      view,
      likely.filter(({ weight }) => weight >= RISKY_WEIGHT).map(({ path }) => path),
    ),
    await proofSection(view, { ...proof, criteria }),
  ];
}

function taskInWords(text: string): Task {
  return {
    statement: quotation({ label: "the task" }, { body: text }),
    query: text,
    background: [],
    criteria: [],
  };
}

function taskInSpec(view: ProjectView, written: Spec, id: string): Task {
  const { path } = written;
  const spec = parseSpec(written.text);
  const task = findTask(spec, id, path);
  const context = buildTaskContext(spec, task, view);
  const citations = findCitations(written, spec, task);

  const read = ({ start, end }: Passage) => ({ path, start, end, text: sliceText(spec, start, end) });
  const isCited = ({ start }: Passage) =>
    citations.some((each) => each.path === path && each.start <= start && start <= each.end);
  const readOthers = (passages: readonly Passage[]) => passages.filter((each) => !isCited(each)).map(read);
  const cited = [...readOthers(context.cited), ...citations.filter(({ isCriterion }) => !isCriterion)];
  const criteria = [...readOthers(context.criteria), ...citations.filter(({ isCriterion }) => isCriterion)];
  // What another file says comes after all that the spec does.
  const quote = (passage: Excerpt) =>
    quotation(
      {
        label: formatPlace(passage),
        position: passage.start + (passage.path === path ? 0 : spec.lines.length),
      },
      { caption: `From ${inlineCode(formatPlace(passage))}:`, body: passage.text },
    );

  return {
    statement: quote(read(task)),
    query: [
      task.title.replace(task.id ?? "", ""),
      ...[read(task), ...cited, ...criteria].map(({ text }) => text),
    ].join("\n"),
    background: [...cited, ...readOthers(context.related)].map(quote),
    criteria: criteria.map((passage) => {
      const words = passage.text.replace(/^\s*(?:[-*+]|\d+[.)])\s+(?:\[.\]\s*)?/, "");
      return {
        label: formatPlace(passage),
        text: `- accept: ${inlineText(words)} (${inlineCode(formatPlace(passage))})`,
      };
    }),
  };
}

type Excerpt = Passage & Pick<Spec, "path" | "text">;

function formatPlace({ path, start, end }: Excerpt): string {
  return `${path}:${start}${end > start ? `-${end}` : ""}`;
}
