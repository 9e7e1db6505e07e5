import type { FactDraft } from "@gromit/fact/contract";
import { abbreviate } from "@gromit/text/internal";
import type { Extractor } from "../contract.js";
import { isOwn } from "./own-files.js";

interface Stage {
  readonly base: string;
  readonly start_line: number;
  readonly ports: string[];
  ENTRYPOINT?: string;
  CMD?: string;
}

export const dockerfileExtractor: Extractor = {
  name: "dockerfile",
  version: "2",
  inputs: ["**/{Dockerfile,Containerfile,Dockerfile.*,*.dockerfile}"],

  async extract({ repo, warn }) {
    const facts: FactDraft[] = [];
    for (const { path } of repo.files.filter((file) => isOwn(file) && file.language === "Dockerfile")) {
      if (path.endsWith(".dockerignore")) continue;
      const text = (await repo.readText(path)) ?? "";
      const image = finalStage(text);
      if (!image) {
        warn({ code: "FILE_MALFORMED", message: `${path}:1 can't be parsed: it has no FROM line`, path });
        continue;
      }
      const starts = [image.ENTRYPOINT, image.CMD].filter(Boolean).join(" ");
      const content = [
        `\`${path}\` builds an image on \`${image.base}\``,
        ...(image.ports.length > 0 ? [`exposes ${image.ports.join(" ")}`] : []),
        ...(starts ? [`starts \`${abbreviate(starts, 160)}\``] : []),
      ].join(", ");
      const evidence = [{ path, start_line: image.start_line, end_line: text.trimEnd().split("\n").length }];
      facts.push({ kind: "component", content, evidence, data: { name: path, kind: "container", path } });
    }
    return facts;
  },
};

/** The last stage is the image. It inherits from an earlier stage that it is built on. */
function finalStage(text: string): Stage | undefined {
  const stages = new Map<string, Stage>();
  const values = new Map<string, string>();
  let stage: Stage | undefined;
  for (const { keyword, rest, line } of parseInstructions(text)) {
    const filled = rest.replace(/\$\{?(\w+)\}?/g, (found, name: string) => values.get(name) ?? found);
    if (keyword === "ARG" && rest.includes("=")) {
      const [name = "", value = ""] = filled.split("=");
      values.set(name, value.replace(/^["']|["']$/g, ""));
    } else if (keyword === "FROM") {
      const [base = "", , alias = ""] = filled.split(/\s+/).filter((word) => !word.startsWith("--"));
      const parent = stages.get(base.toLowerCase());
      stage = { base, ...parent, ports: [...(parent?.ports ?? [])], start_line: line };
      stages.set(alias.toLowerCase(), stage);
    } else if (stage && keyword === "EXPOSE") {
      stage.ports.push(filled);
    } else if (stage && (keyword === "CMD" || keyword === "ENTRYPOINT")) {
      stage[keyword] = rest.startsWith("[")
        ? [...rest.matchAll(/(?<!\\)"((?:[^"\\]|\\.)*)"/g)].map(([, word]) => word).join(" ")
        : rest;
    }
  }
  return stage;
}

function* parseInstructions(text: string) {
  let pending = "";
  let line = 0;
  let hereDocument: string | undefined;
  for (const [index, raw] of text.split("\n").entries()) {
    const trimmed = raw.trim();
    if (hereDocument !== undefined) {
      if (trimmed === hereDocument) hereDocument = undefined;
      continue;
    }
    if (trimmed === "" || trimmed.startsWith("#")) continue;
    if (pending === "") line = index + 1;
    pending += `${trimmed.replace(/\\$/, "").trimEnd()} `;
    if (trimmed.endsWith("\\")) continue;
    const [, keyword = "", rest = ""] = /^(\w+)\s+(.*)/.exec(pending) ?? [];
    hereDocument = /<<-?["']?(\w+)/.exec(rest)?.[1];
    pending = "";
    yield { keyword: keyword.toUpperCase(), rest: rest.trim(), line };
  }
}
