import {
  type Comment,
  type CommentText,
  listComments,
  readModuleDocstring,
  readModuledoc,
} from "./comments.js";

export type CommentFinder = (text: string, folderName: string) => CommentText | undefined;

interface Convention {
  /**
   * The files that may document a folder, best first, by their paths from that folder.
   * `NAME` stands for the folder's name, and `*` for any file's.
   */
  readonly files: readonly string[];
  /** The header of such a file speaks for a folder that has no other code. */
  readonly onlyFile?: RegExp;
  readonly findComment: CommentFinder;
}

const FILE_TAG = /^[@\\](?:module|packageDocumentation|file(?:overview)?|overview)\b/;
/** A comment above one of these is about the file, and not about a definition. */
const NO_DEFINITION = /^(?:$|import\b|export (?:\*|(?:type )?\{)|["']use )/;
const SCRIPT_ENTRIES = ["index", "src/index", "mod"].flatMap((stem) =>
  ["ts", "tsx", "mts", "js", "jsx", "mjs"].map((extension) => `${stem}.${extension}`),
);

function findFirst(isWanted: (comment: Comment, folderName: string) => boolean): CommentFinder {
  return (text, folderName) => listComments(text).find((comment) => isWanted(comment, folderName));
}

const hasFileTag = ({ lines }: Comment) => lines.some((line) => FILE_TAG.test(line));
const toLetters = (name: string) => name.toLowerCase().replace(/[^a-z\d]/g, "");

/** Where each language documents a folder. */
export const FOLDER_COMMENTS: Readonly<Record<string, Convention>> = {
  Go: {
    files: ["doc.go", "NAME.go", "main.go", "*.go"],
    findComment: findFirst(({ lines, next }, folderName) => {
      const [subject = ""] = lines.find(Boolean)?.split(" ") ?? [];
      const namesPackage =
        /^(?:Package|Command|Binary)$/.test(subject) || toLetters(subject) === toLetters(folderName);
      return next.startsWith("package ") && namesPackage;
    }),
  },
  Python: {
    files: ["__init__.py", "__main__.py"],
    onlyFile: /\.py$/,
    findComment: readModuleDocstring,
  },
  Java: {
    files: ["package-info.java", "module-info.java"],
    findComment: findFirst(
      ({ mark, next }) => mark === "/**" && /^(?:package |(?:open )?module |@|$)/.test(next),
    ),
  },
  Scala: {
    files: ["package.scala"],
    findComment: findFirst(({ mark, next }) => mark === "/**" && next.startsWith("package object ")),
  },
  Rust: {
    files: ["lib.rs", "mod.rs", "src/lib.rs", "src/main.rs", "main.rs", "../NAME.rs"],
    onlyFile: /\.rs$/,
    findComment: findFirst(({ mark }) => mark === "//!" || mark === "/*!"),
  },
  JavaScript: {
    files: SCRIPT_ENTRIES,
    onlyFile: /\.[cm]?[jt]sx?$/,
    findComment: findFirst(
      (comment) =>
        comment.isHeader &&
        (hasFileTag(comment) || (comment.mark === "/**" && NO_DEFINITION.test(comment.next))),
    ),
  },
  Dart: {
    files: ["lib/NAME.dart", "NAME.dart", "../NAME.dart"],
    findComment: findFirst(({ mark, next }) => mark === "///" && /^library\b/.test(next)),
  },
  Elixir: {
    files: ["../NAME.ex", "lib/NAME.ex", "NAME.ex"],
    findComment(text, folderName) {
      // A file may define small modules before the one that it is named for.
      const lines = text.split("\n");
      const isNamesake = (line: string) =>
        toLetters(/^defmodule (\S+)/.exec(line)?.[1] ?? "").endsWith(toLetters(folderName));
      const index = lines.findIndex(isNamesake);
      return index === -1 ? undefined : readModuledoc(lines, index + 1);
    },
  },
  Ruby: {
    files: ["../NAME.rb", "lib/NAME.rb"],
    findComment: findFirst(({ next }, folderName) => {
      const name = /^(?:module|class) (?:\w+::)*(\w+)/.exec(next)?.[1];
      return name !== undefined && toLetters(name) === toLetters(folderName);
    }),
  },
  C: {
    files: ["NAME.h", "NAME.hpp"],
    findComment: findFirst(hasFileTag),
  },
  Lua: {
    files: ["init.lua"],
    findComment: findFirst(({ mark, isHeader }) => mark === "---" && isHeader),
  },
};
