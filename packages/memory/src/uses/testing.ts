import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect } from "vitest";
import { openMemory } from "../index.js";

const MARK = / @(resolved|possible|mention)\((\S+)\)/g;

export async function openRepo(files: Record<string, string>) {
  const repo = createTestRepo(files);
  const home = tempFolder();
  return { ...repo, home, memory: await openMemory({ repo: repo.root, home }) };
}

/**
 * A line that ends in `@resolved(target)`, `@possible(target)` or `@mention(target)` must be listed so for that
 * target, and no other line may be. The marks are taken out before the files are written.
 */
export async function expectMarkedUses(marked: Record<string, string>): Promise<void> {
  const expected: Record<string, string[]> = {};
  for (const [path, text] of Object.entries(marked)) {
    for (const [at, line] of text.split("\n").entries()) {
      for (const [, verdict, target = ""] of line.matchAll(MARK))
        expected[target] = [...(expected[target] ?? []), `${path}:${at + 1} ${verdict}`].sort();
    }
  }
  const files = Object.entries(marked).map(([path, text]) => [path, text.replace(MARK, "")]);
  const { memory } = await openRepo(Object.fromEntries(files));

  // The second time, bindings come from the cache.
  for (const _ of ["read", "stored"]) {
    const actual: Record<string, string[]> = {};
    for (const target of Object.keys(expected)) {
      const { definitions, mentions, unread } = await memory.refs(target);
      expect({ target, definitions: definitions.length, unread }).toEqual({
        target,
        definitions: 1,
        unread: [],
      });
      actual[target] = [
        ...definitions
          .flatMap(({ uses }) => uses)
          .map(({ path, line, certainty }) => `${path}:${line} ${certainty}`),
        ...mentions.map(({ path, line }) => `${path}:${line} mention`),
      ].sort();
    }
    expect(actual).toEqual(expected);
  }
}
