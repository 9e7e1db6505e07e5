import { readdir } from "node:fs/promises";
import { isAbsent, isGromitError } from "@gromit/errors/internal";
import { readAllOwnNotes, readInference } from "@gromit/infer/internal/storage";
import type { Cell } from "@gromit/projectcell";
import { plural } from "@gromit/text/internal";
import type { Parts } from "../parts.js";

/** Any other folder in a cell is another tool's, such as its plans, and can't be derived again. */
const OWN_FOLDERS = [
  "artifacts",
  "cache",
  "commands",
  "doctrine",
  "guide",
  "inferred",
  "notes",
  "provenance",
];

/** What would be lost with a cell for good, in words. Undefined if nothing would. */
export async function describeStake(
  { doctrine, commands, artifacts }: Parts,
  cell: Cell,
): Promise<string | undefined> {
  try {
    const { rules } = await doctrine.load(cell);
    const { facts } = await readInference(artifacts, cell);
    const counts = Object.entries({
      "doctrine rule": rules.length,
      "declared command": (await commands.load(cell)).length,
      "inferred fact": facts.length,
      note: (await readAllOwnNotes(artifacts, cell)).length,
    });
    const stakes = [
      ...counts.flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : [])),
      ...(await otherFolders(cell)).map((name) => `${name} folder`),
    ];
    return stakes.join(" and ") || undefined;
  } catch (error) {
    if (isGromitError(error, "DATA_DAMAGED", "VERSION_TOO_NEW"))
      return "doctrine, commands, notes or inferred facts, which can't be read";
    throw error;
  }
}

async function otherFolders({ dir }: Cell): Promise<string[]> {
  const entries = await readdir(dir, { withFileTypes: true }).catch((error) =>
    isAbsent(error) ? [] : Promise.reject(error),
  );
  return entries
    .filter(
      (entry) => entry.isDirectory() && !entry.name.startsWith(".") && !OWN_FOLDERS.includes(entry.name),
    )
    .map(({ name }) => name)
    .sort();
}
