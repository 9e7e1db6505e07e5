import { describe, expect, it } from "vitest";
import { createGlobMatcher, createScopeMatcher, findGlobProblem } from "../glob.js";

const FRAMEWORK_NAMES = {
  "Next.js": [
    "(shop)",
    "[id]",
    "[slug]",
    "[user-id]",
    "[page-id]",
    "[...slug]",
    "[[...slug]]",
    "@modal",
    "(.)photo",
    "(..)(..)feed",
    "(...)[id]",
    "%5Fprivate",
  ],
  SvelteKit: [
    "[[lang]]",
    "[id=integer]",
    "[x+2e]well-known",
    "[a]-[b]",
    "@[user]",
    "+page@(app)",
    "[...rest].json",
  ],
  Remix: [
    "$id",
    "($lang)._index",
    "_auth+",
    "files.$",
    "[sitemap.xml]",
    "sitemap[.]xml",
    "[[so-weird]]",
    "bills-[$]",
  ],
};

describe.each(Object.entries(FRAMEWORK_NAMES))("the folder names of %s", (_, names) => {
  it.each(names)("%s means itself", (name) => {
    const path = `app/${name}/page.ts`;
    for (const glob of [
      `app/${name}`,
      `app/${name}/*.ts`,
      `**/${name}/**`,
      name,
      `app/{${name},x}/*.[jt]s`,
    ]) {
      const matches = createScopeMatcher([glob]);
      expect(matches(path), glob).toBe(true);
      for (const other of ["shop", "d", "s", "photo", "_auth"])
        expect(matches(`app/${other}/page.ts`), `${glob} on ${other}`).toBe(false);
    }
    expect(createScopeMatcher(["app", `!${name}`])(path)).toBe(false);
    expect(createScopeMatcher(["app", `!${name}`])("app/shop/page.ts")).toBe(true);
    expect(createGlobMatcher([`app/${name}/*`])(path)).toBe(true);
  });
});

it.each([
  ["*.[ch]", "a/b.h", "a/b.o"],
  ["*.[hcm]", "a/b.m", "a/b.o"],
  ["[a-fx]*.py", "xml.py", "yaml.py"],
  ["app/[slug].*", "app/[slug].tsx", "app/slug.tsx"],
  ["app/[user-id].*", "app/[user-id].tsx", "app/u.tsx"],
  ["[Mm]akefile", "makefile", "Rakefile"],
  ["logs/[0-9][0-9]", "logs/42/a", "logs/4a/a"],
  ["v[123]/*", "v2/a", "v4/a"],
  ["[A-Za-z_]*.py", "_a.py", "1a.py"],
  ["[!_]*.py", "a.py", "_a.py"],
  ["[[:digit:]]*.sql", "1.sql", "a.sql"],
  ["*.(ts|tsx)", "a.tsx", "a.js"],
  ["*.@(ts|tsx)", "a.tsx", "a.js"],
  ["**/?(*.)+(spec|test).[jt]s?(x)", "a/b.test.tsx", "a/b.tsx"],
  ["src/!(*.test).ts", "src/a.ts", "src/a.test.ts"],
  ["*.{ts, tsx}", "a/b.tsx", "a/b.js"],
  ["**.ts", "a/b.ts", "a/b.js"],
  ["*.js", "next.js/a.js", "next.js/readme.md"],
  ["src/*", "src/a.ts", "src/deep/a.ts"],
  ["apps/web-*", "apps/web-shop/a.ts", "apps/api/a.ts"],
  ["./billing", "billing/a.ts", "src/billing/a.ts"],
  ["src\\api\\**", "src/api/a.ts", "src/a.ts"],
  ["c++/*.h", "c++/a.h", "cc/a.h"],
])("%s matches %s, and not %s", (glob, inside, outside) => {
  const matches = createScopeMatcher([glob]);
  expect([matches(inside), matches(outside)]).toEqual([true, false]);
});

it.each([
  ["*a*a*a*a*a*b", "too many wildcards"],
  ["?(a|b)?(a|b)?(a|b)?(a|b)?(a|b)", "too many wildcards"],
  ["{a,b}".repeat(10), "alternatives"],
  ["(a|b)".repeat(10), "alternatives"],
])("refuses %s", (glob, problem) => {
  expect(findGlobProblem(glob)).toContain(problem);
});
