import type { Artifacts } from "@gromit/fact";
import { commands } from "./commands.js";
import type { Session, SessionStep } from "./context.js";
import { history } from "./history.js";
import { architecture, folders, glossary, loadArranging, risks } from "./knowledge.js";

export const ARTIFACT_INPUTS = [architecture, folders, commands, glossary, risks, history];

/** All five artifacts. */
export async function getArtifacts(
  { get }: Pick<SessionStep, "get">,
  { snapshot }: Session,
): Promise<Artifacts> {
  const { buildSourcemap } = await loadArranging();
  return {
    architecture: await get(architecture),
    sourcemap: buildSourcemap(await get(folders), snapshot.files, await get(history)),
    validation: { commands: (await get(commands)).commands },
    glossary: await get(glossary),
    risks: await get(risks),
  };
}
