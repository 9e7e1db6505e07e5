import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { abbreviate, folderOf, listSome, tableAt, textAt } from "@gromit/text/internal";
import type { Extractor } from "../contract.js";
import { readParsed } from "../formats/parsed.js";
import { parseYaml } from "../formats/yaml.js";
import { keyIn } from "./manifest-facts.js";
import { isOwn } from "./own-files.js";

const MAX_SERVICES = 8;

export const composeExtractor: Extractor = {
  name: "compose",
  version: "2",
  inputs: ["**/{docker-,}compose.{yml,yaml}"],

  async extract(context) {
    const facts: FactDraft[] = [];
    for (const { path } of context.repo.files.filter(isOwn)) {
      const file = await readParsed(context, path, parseYaml);
      const services = Object.entries(tableAt(file?.value, "services")).map(([name, service]) =>
        describe(name, service, folderOf(path)),
      );
      if (!file || services.length === 0) continue;
      facts.push({
        kind: "component",
        content: `\`${path}\` runs ${listSome(services, MAX_SERVICES)}`,
        evidence: [keyIn(file, "services")],
        data: { name: path, kind: "services", path },
      });
    }
    return facts;
  },
};

function describe(name: string, service: unknown, folder: string): string {
  const source = textAt(service, "build") ?? textAt(service, "build", "context");
  const image = textAt(service, "image")
    ?.replace(/\$\{\w+:?-([^}]*)\}?/g, "$1")
    .replace(/@sha256:.*/, "");
  const origin = source ? `built from \`${posix.join(folder, source, ".")}\`` : image && `\`${image}\``;
  return abbreviate(`\`${name}\`${origin ? ` (${origin})` : ""}`, 160);
}
