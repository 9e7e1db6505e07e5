import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename } from "node:path";
import { getErrorMessage } from "@gromit/errors/internal";
import { BINARY, decodeText, pathWithin, toForwardSlashes } from "@gromit/text/internal";

const PROSE = /(?:\.(?:md[cx]?|markdown|txt|rst|\w+rules)|guidelines)$/i;
/** No rule needs these, and a repository could name them to get a user's secrets sent to a model. */
const PRIVATE =
  /(?:^|\/)(?:\.git\/|\.env(?:\.(?!example|sample|template)[^/]*)?$|\.(?:npmrc|netrc|pypirc)$)/i;
const MAX_BYTES = 4 * 1024 * 1024;

export type Reading = { text: string; real: string; isLossy: boolean } | { problem: string };

/** `within` is the real path of a folder that the file must really be in. */
export function readText(location: string, within: string | undefined): Reading {
  try {
    const real = realpathSync.native(location);
    const inside = within === undefined ? toForwardSlashes(real) : pathWithin(within, real);
    if (inside === undefined) return { problem: "it leaves the project" };
    if (PRIVATE.test(inside)) return { problem: "it is a file of secrets" };
    if (basename(real).toLowerCase() !== basename(location).toLowerCase() && !PROSE.test(real))
      return { problem: "it is a link to a file that isn't prose" };
    const stats = statSync(real);
    if (!stats.isFile()) return { problem: "it is not a file" };
    if (stats.size > MAX_BYTES) return { problem: `it is over ${MAX_BYTES / 2 ** 20} MiB` };
    const decoded = decodeText(readFileSync(real));
    return decoded ? { text: decoded.text, real, isLossy: decoded.lossy } : { problem: `it is ${BINARY}` };
  } catch (error) {
    return { problem: `it can't be read (${getErrorMessage(error).split(",")[0]})` };
  }
}
