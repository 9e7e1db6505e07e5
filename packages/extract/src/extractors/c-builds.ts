import { defaultCommand } from "../commands/command-fact.js";
import type { Extractor } from "../contract.js";
import { readCode } from "../formats/code.js";

/** Build systems whose usual commands are all that we take from them. CMake comes first, where there is a choice. */
const SYSTEMS = [
  {
    file: "meson.build",
    tests: /^[ \t]*(?:test\(|subdir\('tests?')/m,
    build: "meson setup build && meson compile -C build",
    test: "meson setup build && meson test -C build",
  },
  {
    file: "Makefile.am",
    tests: /^[ \t]*(?:TESTS\s*\+?=|SUBDIRS\b.*\btests?\b)/m,
    build: "autoreconf -i && ./configure && make",
    test: "autoreconf -i && ./configure && make check",
  },
];
const BONUS = -1;

export const cBuildsExtractor: Extractor = {
  name: "c-builds",
  version: "2",
  inputs: SYSTEMS.map(({ file }) => file),

  async extract({ repo }) {
    const system = SYSTEMS.find(({ file }) => repo.files.some(({ path }) => path === file));
    if (!system) return [];
    const tests = (await readCode(repo, system.file, "#")).find(system.tests);
    return [
      ...(tests ? defaultCommand("test", system.test, tests.evidence, { name: "test", bonus: BONUS }) : []),
      ...defaultCommand(
        "build",
        system.build,
        { path: system.file, start_line: 1 },
        { name: "build", bonus: BONUS },
      ),
    ];
  },
};
