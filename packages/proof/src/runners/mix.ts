import { locateByPath } from "./paths.js";
import type { Runner } from "./runner.js";

const EXCLUDED = /\bexclude: (\[[^\]]{0,500}|:\w+)/g;
/** A test with one of these is not meant to pass. */
const NEVER_INCLUDED = ["skip", "pending", "todo", "wip"];

export const mix: Runner = {
  files: /\.exs$/,
  usualNames: /_test\.exs$/,
  async locate(test) {
    // Even a file that is named is passed over if the helper excludes its tag.
    const helper = (await test.readText("test/test_helper.exs")) ?? "";
    const excluded = [...helper.matchAll(EXCLUDED)].flatMap(([, list = ""]) => list.match(/\w+/g) ?? []);
    const own = [...test.text.matchAll(/@(?:module|describe)?tag :?(\w+)/g)].map(([, tag]) => tag);
    const tags = [...new Set(excluded)].filter((tag) => own.includes(tag) && !NEVER_INCLUDED.includes(tag));
    return {
      ...locateByPath(test),
      options: tags.flatMap((tag) => ["--include", tag]),
      isOutsideWhole: tags.length > 0,
    };
  },
};
