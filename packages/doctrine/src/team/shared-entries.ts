// Gromit never writes the team file, so a change to one of its entries is a person's to make.
import { GromitError, type Warning } from "@gromit/errors";
import { TEAM_FILE } from "@gromit/fact/internal/plain";

export function createSharedEntryError(id: string, alternative = ""): GromitError {
  return new GromitError("INVALID_ARGUMENT", `${id} comes from ${TEAM_FILE}, which Gromit never writes.`, {
    remedy: `Change it there. ${alternative}`.trim(),
  });
}

export function describeStillShared(id: string): Warning {
  const message = `${id} is also in ${TEAM_FILE}, and holds until it is removed there.`;
  return { code: "STILL_SHARED", message, path: TEAM_FILE };
}
