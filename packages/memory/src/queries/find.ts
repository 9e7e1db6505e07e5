import { GromitError } from "@gromit/errors";
import type { Definition } from "@gromit/fact";
import { redactSecrets } from "@gromit/repo/internal";
import type { Signal } from "@gromit/search";
import type { FileSymbol, FindOptions, Found, SignalShare } from "../contract.js";
import type { Session } from "../derive/context.js";
import type { PathResolver } from "./paths.js";
import { assertTask } from "./task.js";
import { noteUnsearched } from "./unsearched.js";

export async function find(
  session: Session,
  task: string,
  { limit = 10, within, explain, paths }: FindOptions & { paths: PathResolver },
): Promise<Found> {
  assertTask(task);
  if (!Number.isSafeInteger(limit) || limit < 1) {
    throw new GromitError("INVALID_ARGUMENT", `${limit} is not a limit.`, {
      remedy: "Give a whole number from 1 up.",
    });
  }
  const folder = within === undefined ? undefined : paths.folder(within, session.snapshot);
  const { index, definitionsOf } = await session.analysis();
  const readFile = async (path: string) => ({
    text: (await session.readText(path)) ?? "",
    definitions: definitionsOf(path),
  });
  const { hits, isWeak } = await index.search(redactSecrets(task), { limit, within: folder, readFile });
  const files = hits.map(({ path, score, definitions, signals, ...hit }) => {
    const { skipped } = session.snapshot.file(path) ?? {};
    const reasons = skipped ? [...hit.reasons, `not read: it is ${skipped}`] : hit.reasons;
    const defined = definitions.length > 0 ? definitionsOf(path) : [];
    const symbols = definitions.flatMap((place) => defined[place] ?? []).map(toSymbol);
    return {
      path,
      score: rounded(score),
      reasons,
      symbols,
      ...(explain && { signals: computeShares(signals) }),
    };
  });
  return { files, weak: isWeak, ...noteUnsearched(session.snapshot, folder) };
}

function computeShares(signals: readonly Signal[]): SignalShare[] {
  const total = signals.reduce((sum, { value, weight }) => sum + Math.abs(value * weight), 0);
  return signals
    .map(({ name, value, weight }) => ({ name, share: rounded((value * weight) / (total || 1)) }))
    .filter(({ share }) => share !== 0)
    .sort((left, right) => right.share - left.share);
}

const rounded = (share: number) => Number(share.toFixed(4));

export function toSymbol({ name, kind, start_line, end_line }: Definition): FileSymbol {
  return { name, kind, start_line, end_line };
}
