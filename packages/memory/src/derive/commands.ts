import { type DeclaredCommand, mergeTeamCommands } from "@gromit/doctrine/internal";
import { CATALOG_STAMP } from "@gromit/extract/internal/catalog-stamp";
import { shortHash } from "@gromit/fact/internal/plain";
import { type WeighedCommands, weighCommands } from "@gromit/proof/internal";
import { jsonCodec } from "@gromit/provenance/engine";
import { getTeamFile } from "../team/session-team-file.js";
import type { Session, SessionDerivation, SessionSource } from "./context.js";
import { observedCommands } from "./knowledge.js";
import { listing, text } from "./sources.js";

async function loadDeclared(session: Session): Promise<DeclaredCommand[]> {
  const { parts, cell } = session.worktree;
  return mergeTeamCommands(await parts.commands.load(cell), (await getTeamFile(session)).commands);
}

/** What the team file and this project declare and hide. They are examined by the extractors' code. */
export const declaredCommands: SessionSource<readonly DeclaredCommand[]> = {
  name: "declared-commands",
  stamp: async (session) => shortHash([CATALOG_STAMP, await session.once(loadDeclared)]),
  read: (session) => session.once(loadDeclared),
};

export const commands: SessionDerivation<WeighedCommands> = {
  name: "commands",
  version: 1,
  inputs: [observedCommands, declaredCommands, listing, text],
  codec: jsonCodec(),
  async derive({ get, context }) {
    const { commands: observed } = await get(observedCommands);
    const declared = await get(declaredCommands);
    if (declared.length === 0) return { commands: observed, withheld: {} };
    const { examineCommand } = await import("@gromit/extract/internal");
    const repo = { files: await get(listing), readText: (path: string) => get(text, path) };
    return weighCommands({
      declared,
      observed,
      repo,
      warn: context.worktree.parts.warn,
      examineCommand: (command) => examineCommand(command, { repo, observed }),
    });
  },
};
