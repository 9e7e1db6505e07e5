import type { Runner } from "./runner.js";

const TYPE = /^(?:@\w+(?:\([^\n]{0,200}\))? )*(?:\w+ ){0,2}(?:class|struct|actor|extension) (\w+)/gm;
const TEST_OUTSIDE_TYPES = /^@Test\b/m;

export const swift: Runner = {
  files: /\.swift$/,
  usualNames: /(?:Tests?|Spec)(?:\+\w+)?\.swift$/,
  // A filter is matched against the names of types and functions, and never of files.
  locate({ text }) {
    const types = [...text.matchAll(TYPE)].map(([, name = ""]) => name);
    const suites = types.filter((name) => /Test|Spec/.test(name));
    const hasTests = /\bfunc test|@Test\b|\bfunc spec\(/.test(text);
    return suites.length > 0 && hasTests && !TEST_OUTSIDE_TYPES.test(text) ? { names: suites } : undefined;
  },
  formatNames: (names) => ["--filter", names.join("|")],
};
