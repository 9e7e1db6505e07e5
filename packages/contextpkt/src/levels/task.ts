import { GromitError } from "@gromit/errors";
import { alsoChangeForTask } from "../also-change/for-task.js";
import { findNamedUses } from "../also-change/named-uses.js";
import { type Candidate, quotation } from "../budget/candidate.js";
import { chooseProof } from "../code/choose-proof.js";
import { findQuotingTests } from "../code/quoting-tests.js";
import { relevantFiles } from "../code/relevant-files.js";
import { describeSurroundings } from "../code/surroundings.js";
import type { CompileOptions, ProjectView } from "../contract.js";
import { codeSection, noCodeSection } from "../sections/code.js";
import { risksSection } from "../sections/knowledge.js";
import { listTaskPassages, notesSection } from "../sections/notes.js";
import { precedentSection } from "../sections/precedent.js";
import { proofSection } from "../sections/proof.js";
import { collectSubjects, conventionsSection, doctrineSection } from "../sections/rules.js";
import { listUnsearchedItems } from "../sections/unsearched.js";
import type { Task } from "./task-in-spec.js";

/** A file that is only named brings its rules and tests from this likelihood on. */
const LIKELY = 0.04;
/** Unlike a rule, a risk is only worth reading of a file that is nearly as likely as the best. */
const RISKY_WEIGHT = 0.25;
const TYPED_TASK_SHARE = 0.18;

export async function selectForTask(view: ProjectView, options: CompileOptions): Promise<Candidate[]> {
  const wanted = options.task?.trim();
  if (!wanted) {
    throw new GromitError("INVALID_ARGUMENT", "A task packet needs a task.", {
      remedy: "Describe the task in words, or give a spec and the id of a task in it.",
    });
  }
  const { statement, query, background, criteria } = options.spec
    ? (await import("./task-in-spec.js")).taskInSpec(view, options.spec, wanted)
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

  // What a list uses is the other members, of which one example is enough.
  const explained = files.filter(({ path }) => !family?.registries.some((list) => list.path === path));
  const code = isLost
    ? noCodeSection(files, absentNames)
    : codeSection(
        files.filter(({ path }) => !alsoChange.moved.has(path)),
        { ...options, absentNames, surroundings: await describeSurroundings(view, explained) },
      );
  const proof = chooseProof(view, search, {
    likely,
    pinned: options.files ?? [],
    used: named.definitions,
    quoting: await findQuotingTests(view, search, pointers),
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
