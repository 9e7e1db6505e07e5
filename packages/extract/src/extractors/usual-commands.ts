import type { CommandKind } from "@gromit/fact/contract";
import { foldersAbove, getFolder } from "@gromit/text/internal";
import { defaultCommand } from "../commands/command-fact.js";
import type { Extractor } from "../contract.js";
import { ownFiles } from "./own-files.js";

interface Tool {
  /** Any of these shows that it is in use. */
  readonly files: readonly string[];
  readonly commands: Partial<Record<CommandKind, string>>;
  /** The runner that can narrow its test command, and how that starts, if not as the whole one does. */
  readonly runner?: string;
  readonly prefix?: string;
  /** One run covers the folders below, whatever they hold. */
  readonly isRecursive?: boolean;
  /** It often stands beside a language's own tools, which need less setting up. */
  readonly bonus?: number;
}

const TOOLS: readonly Tool[] = [
  {
    files: ["MODULE.bazel", "WORKSPACE.bazel", "WORKSPACE"],
    commands: { test: "bazel test //...", build: "bazel build //..." },
    runner: "bazel",
    prefix: "bazel test",
    bonus: -2,
  },
  {
    files: ["deno.json", "deno.jsonc"],
    commands: { test: "deno test", lint: "deno lint" },
    runner: "deno",
    isRecursive: true,
    bonus: -2,
  },
  { files: [".busted"], commands: { test: "busted" }, runner: "busted" },
  { files: [".luacheckrc"], commands: { lint: "luacheck ." }, isRecursive: true },
  { files: ["stylua.toml", ".stylua.toml"], commands: { lint: "stylua --check ." }, isRecursive: true },
  { files: [".swiftlint.yml"], commands: { lint: "swiftlint" }, isRecursive: true },
  { files: ["buf.yaml"], commands: { lint: "buf lint" } },
  {
    files: ["versions.tf", "main.tf"],
    commands: { lint: "terraform fmt -check -recursive" },
    isRecursive: true,
  },
];

/** Tools whose usual commands are all that we take from their files. */
export const usualCommandsExtractor: Extractor = {
  name: "usual-commands",
  version: "1",
  inputs: [`**/{${TOOLS.flatMap(({ files }) => files).join(",")}}`],

  extract: async ({ repo }) =>
    TOOLS.flatMap(({ files, commands, runner, prefix, isRecursive, bonus }) => {
      const markers = new Map(ownFiles(repo, ...files).map((path) => [getFolder(path), path]));
      const isOutermost = (folder: string) =>
        folder === "." || !foldersAbove(folder).some((above) => markers.has(above));
      const chosen = [...markers].filter(([folder]) => !isRecursive || isOutermost(folder));
      return chosen.flatMap(([, path]) =>
        Object.entries(commands).flatMap(([kind, run]) => {
          const narrow = runner && kind === "test" ? { runner, prefix: prefix ?? run } : undefined;
          return defaultCommand(kind as CommandKind, run, { path, start_line: 1 }, { narrow, bonus });
        }),
      );
    }),
};
