import { splitLines } from "@gromit/text/internal";
import { withLargestEdit } from "../accuracy/ripple.js";
import {
  chunkFile,
  findCompanions,
  inSession,
  isFitted,
  readWorkUnderWay,
  redactSecrets,
  type Signal,
  type Weights,
} from "../internals.js";
import { scoredLines, type Task } from "../tasks.js";
import type { Choice } from "./softmax-regression.js";

/** More than the ranker ever looks at closely. */
const ALL_CANDIDATES = 200;

/** For each model, the choices that one task teaches. Each task counts once, however much its fix changed. */
export type Samples = Record<keyof Weights, Choice[]> & { readonly task: Task };

type Place = { readonly repo: string; readonly home: string };

export async function sampleTask(task: Task, place: Place): Promise<Samples> {
  const { files, spans } = await sampleSearch(task, place);
  const companions = await withLargestEdit(task, place.repo, (_, others) => sampleCompanions(others, place));
  return { task, files, spans, companions: companions ?? [] };
}

/** A fix of one file teaches when work is complete. */
function sampleCompanions(others: readonly string[], place: Place): Promise<Choice[]> {
  return inSession(place, async (session) => {
    const companions = await findCompanions(session, await readWorkUnderWay(session, undefined));
    const signals = companions[0]?.signals.map((each) => ({
      ...each,
      value: Number(each.name === "nothing"),
    }));
    const targets = [
      ...companions.map(({ path }) => Number(others.includes(path))),
      Number(others.length === 0),
    ];
    return signals ? normalized([toChoice([...companions, { signals }], targets)]) : [];
  });
}

function sampleSearch(task: Task, place: Place): Promise<Pick<Samples, "files" | "spans">> {
  return inSession(place, async (session) => {
    const { index, definitionsOf } = await session.analysis();
    const search = await index.search(redactSecrets(task.query), { limit: ALL_CANDIDATES });
    const candidates = search.hits.filter(({ signals }) => signals.length > 0);
    const files = [
      toChoice(
        candidates,
        candidates.map(({ path }) => Number(path in task.gold)),
      ),
    ];

    const spans: Choice[] = [];
    for (const [path, numbers] of Object.entries(task.gold)) {
      const lines = splitLines((await session.snapshot.readText(path)) ?? "");
      const gold = scoredLines(lines, numbers);
      const chunks = chunkFile(lines, definitionsOf(path));
      const counts = chunks.map(
        ({ start, end }) => gold.filter((line) => line >= start && line <= end).length,
      );
      spans.push(toChoice(search.rankSpans(path, chunks), counts));
    }
    return { files: normalized(files), spans: normalized(spans) };
  });
}

function toChoice(ranked: readonly { signals: readonly Signal[] }[], targets: number[]): Choice {
  const rows = ranked.map(({ signals }) => signals.filter(({ name }) => isFitted(name)));
  return {
    names: rows[0]?.map(({ name }) => name) ?? [],
    rows: rows.map((signals) => signals.map(({ value }) => value)),
    targets,
  };
}

function normalized(choices: readonly Choice[]): Choice[] {
  const total = choices.flatMap(({ targets }) => targets).reduce((sum, target) => sum + target, 0);
  return choices
    .filter(({ targets }) => targets.some((target) => target > 0))
    .map((choice) => ({ ...choice, targets: choice.targets.map((target) => target / total) }));
}
