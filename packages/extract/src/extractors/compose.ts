import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { abbreviate, getFolder, getTable, getText, listSome } from "@gromit/text/internal";
import type { Extractor } from "../contract.js";
import { readParsed } from "../formats/parsed.js";
import { parseYaml } from "../formats/yaml.js";
import { citeKey } from "./manifest-facts.js";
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
      const services = Object.entries(getTable(file?.value, "services")).map(([name, service]) =>
        describe(name, service, getFolder(path)),
      );
      if (!file || services.length === 0) continue;
      facts.push({
        kind: "component",
        content: `\`${path}\` runs ${listSome(services, MAX_SERVICES)}`,
        evidence: [citeKey(file, "services")],
        data: { name: path, kind: "services", path },
      });
    }
    return facts;
  },
};

function describe(name: string, service: unknown, folder: string): string {
  const source = getText(service, "build") ?? getText(service, "build", "context");
  const image = getText(service, "image")
    ?.replace(/\$\{\w+:?-([^}]*)\}?/g, "$1")
    .replace(/@sha256:.*/, "");
  const origin = source ? `built from \`${posix.join(folder, source, ".")}\`` : image && `\`${image}\``;
  return abbreviate(`\`${name}\`${origin ? ` (${origin})` : ""}`, 160);
}
