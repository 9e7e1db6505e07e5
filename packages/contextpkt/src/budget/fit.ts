import { GromitError } from "@gromit/errors";
import type { CountTokens } from "@gromit/text";
import type { Packet } from "../contract.js";
import { renderPacket } from "../render.js";
import { assembleBody, type PacketBody } from "./assemble.js";
import type { Candidate, Choice } from "./candidate.js";
import { chooseEverything, chooseWithin, isUseful } from "./choose.js";
import { createSectionFiller } from "./fill.js";

/** No text of more characters than this for each token of the budget is tried whole. */
const MAX_CHARACTERS_PER_TOKEN = 8;
/** How many more drafts are made after the first that fits, to use the room that it left. */
const MAX_REFILLS = 2;
/** A draft with fewer tokens to spare than this is full. */
const MIN_SPARE_TOKENS = 60;
const MIN_SUGGESTED_BUDGET = 500;

type Heading = Pick<Packet, "level" | "project" | "git_sha" | "budget">;

interface FitRequest {
  readonly heading: Heading;
  readonly candidates: readonly Candidate[];
  readonly countTokens: CountTokens;
}

interface Draft {
  readonly body: PacketBody;
  /** Of the final Markdown. A sum of the parts' counts could be too low. */
  readonly tokenCount: number;
}

/** Makes a packet of as much as fits its budget. Throws if nothing useful does. */
export function fitPacket(
  heading: Heading,
  candidates: readonly Candidate[],
  countTokens: CountTokens,
): Packet {
  const request = { heading, candidates, countTokens };
  const draft = draftWholePacket(request) ?? draftTrimmedPacket(request);
  if (!draft) throw createTooSmallError(heading);
  return finishPacket(request, draft);
}

/** A draft with every item but those past a section's own limit, if that fits. */
function draftWholePacket(request: FitRequest): Draft | undefined {
  const { heading, candidates, countTokens } = request;
  const { budget } = heading;
  if (budget === 0) return createDraft(request, chooseEverything(candidates));

  const fillSection = createSectionFiller(countTokens, budget);
  const everything = new Map(
    candidates.flatMap((section) => [
      ...(section.maxShare === undefined ? chooseEverything([section]) : fillSection(section, budget).chosen),
    ]),
  );
  const length = [...everything.keys()].reduce((sum, { text }) => sum + text.length, 0);
  if (length >= budget * MAX_CHARACTERS_PER_TOKEN) return undefined;
  const draft = createDraft(request, everything);
  return draft.tokenCount <= budget ? draft : undefined;
}

/**
 * The fullest draft that fits. Items are chosen by what each costs alone, but together they may cost more,
 * or less, as when two excerpts are joined. So each draft is counted, and corrects the next one's allowance.
 */
function draftTrimmedPacket(request: FitRequest): Draft | undefined {
  const { heading, candidates, countTokens } = request;
  const fillSection = createSectionFiller(countTokens, heading.budget);
  const emptyDraft = createDraft(request, new Map());

  let allowance = heading.budget - emptyDraft.tokenCount;
  let fullest: Draft | undefined;
  let refills = 0;
  while (allowance > 0 && refills <= MAX_REFILLS) {
    const choice = chooseWithin(candidates, allowance, fillSection);
    if (!isUseful(candidates, choice)) break;

    const draft = createDraft(request, choice);
    const spareTokens = heading.budget - draft.tokenCount;
    if (spareTokens >= 0) {
      if (draft.tokenCount > (fullest?.tokenCount ?? 0)) fullest = draft;
      if (spareTokens < MIN_SPARE_TOKENS) break;
    }
    allowance += spareTokens;
    if (fullest) refills++;
  }
  return fullest;
}

function createDraft({ heading, candidates, countTokens }: FitRequest, choice: Choice): Draft {
  const body = assembleBody(candidates, choice);
  return { body, tokenCount: countTokens(renderPacket({ ...heading, ...body })) };
}

function finishPacket({ heading, countTokens }: FitRequest, { body, tokenCount }: Draft): Packet {
  return {
    version: 1,
    level: heading.level,
    project: heading.project,
    git_sha: heading.git_sha,
    budget: heading.budget,
    token_count: tokenCount,
    sections: body.sections.map(({ name, content, facts }) => ({
      name,
      content,
      token_estimate: countTokens(content),
      facts,
    })),
    files: body.files,
    omitted: body.omitted,
  };
}

function createTooSmallError({ budget, level }: Heading): GromitError {
  const suggested = Math.max(MIN_SUGGESTED_BUDGET, budget * 2);
  return new GromitError(
    "BUDGET_TOO_SMALL",
    `A budget of ${budget} tokens is too small for a useful ${level} packet.`,
    { remedy: `Give a budget of ${suggested} or more, or 0 for no limit.` },
  );
}
