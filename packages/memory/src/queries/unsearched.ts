import type { Snapshot } from "@gromit/repo";
import { isWithin } from "@gromit/text/internal";
import type { Found } from "../contract.js";

/** The places that a search of a folder didn't cover. The key is there only if there are any. */
export function noteUnsearched(snapshot: Snapshot, folder = "."): Pick<Found, "unsearched"> {
  const unsearched = snapshot.unsearched.filter(
    ({ path }) => isWithin(path, folder) || isWithin(folder, path),
  );
  return unsearched.length > 0 ? { unsearched } : {};
}
