import { GromitError } from "@gromit/errors";
import type { CountTokens } from "@gromit/text";
import type { FileRanges, Omission, Packet } from "../contract.js";
import { renderPacket } from "../render.js";
import { allocate } from "./allocate.js";
import { type Candidate, type Item, joinItems } from "./candidate.js";
import { createFiller } from "./fill.js";

type Heading = Pick<Packet, "level" | "project" | "git_sha" | "budget">;
type Choice = ReadonlyMap<Item, Item>;

/** Items cost less together than apart, as when two excerpts are joined. What that frees is offered again. */
const MAX_REFILLS = 2;
const SPARE_WORTH_FILLING = 60;

/** Makes a packet of as much as fits. The count that is checked is that of the final Markdown, not a sum of parts. */
export function fitPacket(
  heading: Heading,
  candidates: readonly Candidate[],
  countTokens: CountTokens,
): Packet {
  const { budget } = heading;
  const measure = (sections: readonly Candidate[], choice: Choice) => {
    const body = assemble(sections, choice);
    return { body, token_count: countTokens(renderPacket({ ...heading, ...body })) };
  };
  const finish = ({ body, token_count }: ReturnType<typeof measure>): Packet => {
    const sections = body.sections.map(({ name, content, facts }) => ({
      name,
      content,
      token_estimate: countTokens(content),
      facts,
    }));
    const { level, project, git_sha } = heading;
    return {
      version: 1,
      level,
      project,
      git_sha,
      budget,
      token_count,
      sections,
      files: body.files,
      omitted: body.omitted,
    };
  };

  const everything = new Map(candidates.flatMap(({ items }) => items.map((item) => [item, item] as const)));
  const length = [...everything.keys()].reduce((sum, { text }) => sum + text.length, 0);
  // Far beyond the budget, counting it all would only waste time.
  const whole = budget === 0 || length < budget * 8 ? measure(candidates, everything) : undefined;
  if (whole && (budget === 0 || whole.token_count <= budget)) return finish(whole);

  const fill = createFiller(countTokens, budget);
  const choose = (sections: readonly Candidate[], available: number): Choice =>
    new Map([...allocate(sections, available, fill).values()].flatMap(({ chosen }) => [...chosen]));

  let best: ReturnType<typeof measure> | undefined;
  let available = budget - measure(candidates, new Map()).token_count;
  for (let refills = 0; available > 0 && refills <= MAX_REFILLS; refills += Number(best !== undefined)) {
    const choice = choose(forFilesIn(candidates, choose(candidates, available)), available);
    const named = namedIn(choice);
    const settled = new Map([...choice].filter(([item]) => isWanted(item, named)));
    const isUseful =
      settled.size > 0 &&
      candidates.every(({ required, items }) => !required || items.some((item) => settled.has(item)));
    if (!isUseful) break;
    const measured = measure(candidates, settled);
    const spare = budget - measured.token_count;
    if (spare >= 0 && measured.token_count > (best?.token_count ?? 0)) best = measured;
    if (spare >= 0 && spare < SPARE_WORTH_FILLING) break;
    available += spare;
  }
  if (best) return finish(best);
  throw new GromitError(
    "BUDGET_TOO_SMALL",
    `A budget of ${budget} tokens is too small for a useful ${heading.level} packet.`,
    {
      remedy: `Give a budget of ${Math.max(500, budget * 2)} or more, or 0 for no limit.`,
    },
  );
}

function namedIn(choice: Choice): Set<string> {
  return new Set([...choice.keys()].flatMap(({ shows }) => shows?.path ?? []));
}

function isWanted({ concerns, shows }: Item, named: ReadonlySet<string>): boolean {
  return (!shows || named.has(shows.path)) && (!concerns || concerns.some((path) => named.has(path)));
}

/** Files that didn't make it take their rules with them, which frees room for the files that did. */
function forFilesIn(candidates: readonly Candidate[], choice: Choice): Candidate[] {
  const named = namedIn(choice);
  return candidates.map((candidate) => ({
    ...candidate,
    items: candidate.items.filter((item) => isWanted(item, named)),
  }));
}

function assemble(candidates: readonly Candidate[], choice: Choice) {
  const files = new Map<string, FileRanges["ranges"][number][]>();
  const omitted: Omission[] = [];
  const sections = candidates.flatMap(({ name, items, arrange = (chosen) => chosen }) => {
    for (const item of items.filter((each) => choice.get(each) !== each)) {
      omitted.push({ section: name, item: item.label, reason: choice.has(item) ? "cut" : "left-out" });
    }
    const arranged = arrange(items.flatMap((item) => choice.get(item) ?? []));
    for (const { shows } of arranged) {
      if (!shows) continue;
      const ranges = files.get(shows.path) ?? [];
      if (shows.range) ranges.push(shows.range);
      files.set(shows.path, ranges);
    }
    const facts = new Map(
      arranged
        .flatMap((item) => item.facts ?? [])
        .map(({ fact_id, category }) => [fact_id, { fact_id, category }]),
    );
    return arranged.length > 0 ? [{ name, content: joinItems(arranged), facts: [...facts.values()] }] : [];
  });
  return { sections, omitted, files: [...files].map(([path, ranges]) => ({ path, ranges })) };
}
