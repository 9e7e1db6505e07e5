import { draftTerm } from "@gromit/fact/internal/drafts";
import { matchInOrder } from "@gromit/text/internal";
import { firstSentence } from "@gromit/text/internal/prose";
import type { Extractor } from "../contract.js";

/** A Sphinx page about one type, as in ":c:type:`loop_t` --- Event loop", and its opening paragraph. */
const OPENING = matchInOrder([
  /^(?<before>(?:(?:\.\. .*)?\n)*)/,
  // A title that names a type, and its underline.
  /:(?:c:|cpp:|py:)?(?:type|struct|class):`~?(?<name>[\w:.]+)`.*\n[=*#-]{3,}\n+/,
  /(?<paragraph>(?!\.\. )\S.*(?:\n\S.*)*)/,
]);
const MAX_PAGES = 300;

/** Types that are documented in a manual and not in comments, as is common in C. The most mentioned come first. */
export const referencePagesExtractor: Extractor = {
  name: "reference-pages",
  version: "3",
  inputs: ["{doc,docs}/**/*.rst"],

  async extract({ repo }) {
    const pages: { path: string; text: string }[] = [];
    for (const { path } of repo.files.slice(0, MAX_PAGES))
      pages.push({ path, text: (await repo.readText(path)) ?? "" });

    return pages
      .flatMap(({ path, text }) => {
        const { before = "", name, paragraph } = OPENING.exec(text)?.groups ?? {};
        const definition = firstSentence(paragraph ?? "");
        if (!name || !definition) return [];
        const mentions = pages.filter((page) => page.text.includes(name)).length;
        return {
          mentions,
          fact: draftTerm(name, definition, { path, start_line: before.split("\n").length }),
        };
      })
      .sort((left, right) => right.mentions - left.mentions)
      .map(({ fact }) => fact);
  },
};
