import { shortHash } from "@gromit/fact/internal/plain";
import { abbreviate, fence, inlineCode, inlineText, splitLines } from "@gromit/text/internal";
import type { InferOptions, Question } from "../contract.js";
import { countBytes, cutExcerpt, linesWithin } from "./excerpt.js";
import { createAnswerFormat, INSTRUCTIONS } from "./instructions.js";
import type { Part } from "./modules.js";

const MAX_FILES = 16;
/** Less than this of a file says too little to be worth its heading. */
const MIN_EXCERPT = 1500;
const FACTS_SHARE = 0.2;

/** The request for a module, whose prompt has at most `room` bytes. */
export async function compose(
  part: Part,
  room: number,
  { readText, definitionsOf }: InferOptions,
): Promise<Pick<Question, "request" | "inputHashes">> {
  const listed = linesWithin(
    part.facts.map(({ id, content }) => `- ${id}: ${inlineText(abbreviate(content, 300))}`),
    room * FACTS_SHARE,
  );
  const facts = part.facts.slice(0, listed.length);
  const head = [`# Module ${inlineCode(part.path)}`, listed.join("\n")].filter(Boolean);

  let left = room - countBytes(head.join("\n\n"));
  const paths = part.files.slice(0, Math.max(1, Math.min(MAX_FILES, Math.floor(left / MIN_EXCERPT))));
  const files = await Promise.all(
    paths.map(async (path) => ({ path, text: (await readText?.(path)) ?? "", block: "" })),
  );
  // Small files first, so that what they don't need goes to the large ones.
  for (const [at, file] of files.toSorted((one, other) => one.text.length - other.text.length).entries()) {
    const share = Math.floor(left / (files.length - at));
    const formatBlock = (excerpt: string) => `\n\n## ${inlineCode(file.path)}\n\n${fence(excerpt)}`;
    // A fence spells out control characters, which takes more room.
    for (let size = share - countBytes(formatBlock("")); size > 0 && !file.block; size >>= 1) {
      const excerpt = cutExcerpt(file.text, definitionsOf?.(file.path) ?? [], size);
      if (excerpt && countBytes(formatBlock(excerpt)) <= share) file.block = formatBlock(excerpt);
    }
    left -= countBytes(file.block);
  }

  const shown = files.filter(({ block }) => block);
  return {
    request: {
      system: INSTRUCTIONS,
      prompt: head.join("\n\n") + shown.map(({ block }) => block).join(""),
      format: createAnswerFormat({
        paths: shown.map(({ path }) => path),
        ids: facts.map(({ id }) => id),
        lines: Math.max(...shown.map(({ text }) => splitLines(text).length)),
      }),
    },
    inputHashes: Object.fromEntries([
      ["observed facts", shortHash(facts.map(({ id }) => id))],
      ...shown.map(({ path, block }) => [path, shortHash(block)]),
    ]),
  };
}
