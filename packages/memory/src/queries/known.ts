import type { Level, ProjectView } from "@gromit/contextpkt";
import { commands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { architecture, glossary, risks, unplacedFacts } from "../derive/knowledge.js";

type Known = Pick<ProjectView, "architecture" | "validation" | "glossary" | "risks">;

const NOTHING: Known = {
  architecture: { overview: [], modules: [], dependencies: [], components: [], notes: [] },
  validation: { commands: [] },
  glossary: { terms: [] },
  risks: { risks: [], invariants: [] },
};

/** What each level of packet shows. The rest is left empty, and so is never derived for it. */
const SHOWN: Readonly<Record<Level, (run: Session["run"]) => Promise<Partial<Known>>>> = {
  project: async (run) => ({
    architecture: await run.get(architecture),
    glossary: await run.get(glossary),
    validation: await run.get(commands),
  }),
  spec: async (run) => ({
    architecture: await run.get(architecture),
    glossary: await run.get(glossary),
    risks: await run.get(risks),
  }),
  task: async (run) => ({
    architecture: { ...NOTHING.architecture, notes: await run.get(unplacedFacts) },
    risks: await run.get(risks),
    validation: await run.get(commands),
  }),
};

/** An unknown level gets nothing, and the compiler then names the mistake. */
export async function pullKnown({ run }: Session, level: Level): Promise<Known> {
  return { ...NOTHING, ...(Object.hasOwn(SHOWN, level) && (await SHOWN[level](run))) };
}
