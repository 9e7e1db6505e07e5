import type { Command } from "@gromit/fact";
import { type ProofCommand, type ProofRequest, selectProofCommands } from "@gromit/proof";
import type { Snapshot } from "@gromit/repo";
import { redactSecrets } from "@gromit/repo/internal";

/** Only a few names are taken from each test, so the commands are searched for secrets, and not those long files. */
export async function selectCommands(
  snapshot: Snapshot,
  commands: readonly Command[],
  work: Omit<ProofRequest, "repo">,
): Promise<ProofCommand[]> {
  const repo = {
    files: snapshot.files,
    file: snapshot.file,
    readText: (path: string) => snapshot.readText(path, { hasNoSecrets: true }),
  };
  const selected = await selectProofCommands(commands, { ...work, repo });
  return selected.map((command) => ({ ...command, run: redactSecrets(command.run, "command.sh") }));
}
