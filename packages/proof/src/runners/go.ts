import { posix } from "node:path";
import { getFolder, matchOneWord } from "@gromit/text/internal";
import { type Condition, satisfy } from "./conditions.js";
import { findManifest } from "./paths.js";
import type { Runner, Target, TestFile } from "./runner.js";

/** The machine and the toolchain set these. */
const PLATFORM_TAG =
  matchOneWord(String.raw`aix android darwin dragonfly \w+bsd hurd illumos ios js linux nacl plan9
  solaris unix wasip1 windows zos 386 amd64 arm arm64 loong64 mips\w* ppc64\w* riscv64 s390x wasm
  cgo gc gccgo race msan asan ignore go1\.\d+ goexperiment\.\w+`);
const STATED_TAGS = / --?tags[ =]("[^"]*"|'[^']*'|\S+)/;
const MAX_CONSTRAINT_LENGTH = 500;

export const go: Runner = {
  files: /\.go$/,
  usualNames: /_test\.go$/,
  locate: locatePackage,
  locateAllFor(source) {
    const target = locatePackage(source);
    return target?.prefix === undefined ? undefined : { ...target, names: ["./..."] };
  },
};

function locatePackage(test: TestFile): Target | undefined {
  const stated: string[] = STATED_TAGS.exec(test.prefix)?.[1]?.match(/[\w.]+/g) ?? [];
  // A file whose constraint doesn't hold isn't even compiled.
  const tags = satisfy(readConstraint(test.text), {
    set: stated,
    isSwitch: (tag) => !PLATFORM_TAG.test(tag),
    isSet: () => undefined,
  });
  if (!tags) return undefined;
  const hasOtherTags = tags.join() !== stated.join();
  // A module inside another is no part of it.
  const folder = getFolder(findManifest(test, /^go\.mod$/) ?? "");
  const name = posix.relative(folder, getFolder(test.path));
  return {
    ...(hasOtherTags && {
      prefix: test.prefix.replace(STATED_TAGS, ""),
      options: tags.length > 0 ? ["-tags", tags.join(",")] : [],
    }),
    folder,
    names: [name === "" ? "." : `./${name}`],
    isOutsideWhole: hasOtherTags || folder !== ".",
  };
}

function readConstraint(text: string): Condition {
  const header = text.slice(0, Math.max(0, text.search(/^package /m))) || text;
  const written = /^\/\/go:build (.+)/m.exec(header)?.[1];
  if (written) return parseExpression(written.slice(0, MAX_CONSTRAINT_LENGTH));
  // Before Go 1.17, a space meant "or" and a comma "and".
  const lines = [...header.matchAll(/^\/\/ \+build (.{1,500})/gm)].map(([, line = ""]) => line.trim());
  return { all: lines.map((line) => parseExpression(line.replace(/ +/g, "||").replaceAll(",", "&&"))) };
}

function parseExpression(text: string): Condition {
  const tokens: string[] = text.match(/&&|\|\||[!()]|[\w.]+/g) ?? [];

  function readJoined(operator: string, readPart: () => Condition): Condition[] {
    const parts = [readPart()];
    while (tokens[0] === operator && tokens.shift()) parts.push(readPart());
    return parts;
  }

  function readOperand(): Condition {
    const token = tokens.shift() ?? "";
    if (token === "!") return { not: readOperand() };
    if (token !== "(") return { flag: token };
    const inner = readAlternatives();
    tokens.shift();
    return inner;
  }

  function readAlternatives(): Condition {
    return { any: readJoined("||", () => ({ all: readJoined("&&", readOperand) })) };
  }
  return readAlternatives();
}
