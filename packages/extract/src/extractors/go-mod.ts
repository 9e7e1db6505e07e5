import { posix } from "node:path";
import type { CommandKind, FactDraft } from "@gromit/fact/contract";
import { folderOf, lineAt, nameOf } from "@gromit/text";
import { commandFact } from "../commands/command-fact.js";
import { checkedBy } from "../commands/effects.js";
import type { Extractor } from "../contract.js";
import { packageFacts, toolchainFact } from "./manifest-facts.js";
import { isOwn, ownFiles } from "./own-files.js";

const GOLANGCI = ["yml", "yaml", "toml", "json"].map((extension) => `.golangci.${extension}`);

export const goModExtractor: Extractor = {
  name: "go-mod",
  version: "1",
  inputs: ["**/go.mod", "**/.golangci.*", "**/main.go"],

  async extract({ repo, warn }) {
    const facts: FactDraft[] = [];
    const linterSettings = ownFiles(repo, ...GOLANGCI);
    for (const path of ownFiles(repo, "go.mod")) {
      const text = (await repo.readText(path)) ?? "";
      const module = /^[ \t]*module\s+(?:\(\s*)?"?([^\s"]+)/m.exec(text);
      if (!module?.[1]) {
        warn({ code: "FILE_MALFORMED", message: `${path}:1 can't be parsed: it has no module line`, path });
        continue;
      }
      const cwd = folderOf(path);
      const at = (match: RegExpExecArray | null) => ({ path, start_line: lineAt(text, match?.index ?? 0) });
      const usual = (kind: CommandKind, run: string, more = {}) =>
        commandFact({
          name: run.split(" ./")[0] ?? run,
          run,
          cwd,
          origin: "default",
          effects: [kind, ...checkedBy("go")],
          evidence: at(module),
          ...more,
        });
      const version = /^[ \t]*go\s+([\w.]+)/m.exec(text);
      const linter = linterSettings.find((settings) => [cwd, "."].includes(folderOf(settings)));

      facts.push(
        ...packageFacts({ name: module[1] }, [at(module)]),
        ...toolchainFact(version ? `Needs Go ${version[1]}` : undefined, at(version)),
        ...usual("test", "go test ./...", { narrow: { runner: "go", prefix: "go test" } }),
        ...(linter
          ? usual("lint", "golangci-lint run", { evidence: { path: linter, start_line: 1 } })
          : usual("lint", "go vet ./...")),
        ...usual("build", "go build ./..."),
      );
    }

    for (const { path } of repo.files.filter((file) => isOwn(file) && nameOf(file.path) === "main.go")) {
      const text = (await repo.readText(path)) ?? "";
      const start = text.search(/^func main\(\)/m);
      if (start === -1) continue;
      const data = { name: posix.basename(folderOf(path)), kind: "program", path: folderOf(path) };
      const evidence = [{ path, start_line: lineAt(text, start) }];
      facts.push({ kind: "component", content: `A program starts at \`${path}\``, evidence, data });
    }
    return facts;
  },
};
