import type { Command } from "@gromit/fact";
import { type ProofCommand, type ProofRequest, selectProofCommands } from "@gromit/proof";
import { isNarrowedFrom } from "@gromit/proof/internal";
import { declaredCommands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { redactCommand } from "../doctrine/redact.js";
import { findGuardOfTest } from "./tests.js";

/** Only a few names are taken from each test, so the commands are searched for secrets, and not those long files. */
export async function selectCommands(
  session: Session,
  commands: readonly Command[],
  { isOutputRead, ...work }: Omit<ProofRequest, "repo"> & { readonly isOutputRead?: boolean },
): Promise<ProofCommand[]> {
  const { snapshot, run } = session;
  const repo = {
    files: snapshot.files,
    file: snapshot.file,
    readText: (path: string) => snapshot.readText(path, { redactedLines: [] }),
  };
  const hidden = (await run.get(declaredCommands)).filter(({ kind }) => kind === "hidden");
  const isHidden = (runner: string) => hidden.some((each) => isNarrowedFrom(each.run, runner));
  const skipGuardOf = isOutputRead ? undefined : (test: string) => findGuardOfTest(session, test);
  const selected = await selectProofCommands(commands, { ...work, repo, isHidden, skipGuardOf });
  return selected.map((command) => ({ ...command, run: redactCommand(command.run) }));
}
