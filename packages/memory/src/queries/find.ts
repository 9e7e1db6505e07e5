import { GromitError } from "@gromit/errors";
import type { Definition } from "@gromit/fact";
import { redactSecrets } from "@gromit/repo";
import type { SearchIndex } from "@gromit/search";
import { definitionsIn } from "../analysis/payload.js";
import type { FileSymbol, FindOptions, FoundFile } from "../contract.js";
import type { Session } from "../refresh/session.js";
import type { PathResolver } from "./paths.js";
import { assertTask } from "./task.js";

const SYMBOLS_PER_FILE = 5;
const MIN_SYMBOL_SHARE = 0.5;

export async function find(
  session: Session,
  task: string,
  { limit = 10, within, paths }: FindOptions & { paths: PathResolver },
): Promise<{ files: FoundFile[] }> {
  assertTask(task);
  if (!Number.isSafeInteger(limit) || limit < 1) {
    throw new GromitError("INVALID_ARGUMENT", `${limit} is not a limit.`, {
      remedy: "Give a whole number from 1 up.",
    });
  }
  const folder = within === undefined ? undefined : paths.folder(within, session.snapshot);
  const query = redactSecrets(task);
  const index = await session.index();
  const hits = index.search(query, { limit, within: folder });
  return { files: hits.map((hit) => ({ ...hit, symbols: matchingSymbols(index, query, hit.path) })) };
}

function matchingSymbols(index: SearchIndex, query: string, path: string): FileSymbol[] {
  const definitions = definitionsIn(index.payloadOf(path));
  const scores = index.scorePassages(
    query,
    definitions.map(({ name }) => ({ text: name })),
  );
  return definitions
    .map((definition, at) => ({ definition, score: scores[at] ?? 0 }))
    .sort((left, right) => right.score - left.score)
    .filter(({ score }, _, [best]) => score > 0 && score >= (best?.score ?? 0) * MIN_SYMBOL_SHARE)
    .slice(0, SYMBOLS_PER_FILE)
    .map(({ definition }) => toSymbol(definition));
}

export function toSymbol({ name, kind, start_line, end_line }: Definition): FileSymbol {
  return { name, kind, start_line, end_line };
}
