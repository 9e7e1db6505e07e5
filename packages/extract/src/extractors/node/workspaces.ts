import { posix } from "node:path";
import { folderOf, foldersAbove, nameOf, textsAt, valueAt } from "@gromit/text/internal";
import type { ExtractContext } from "../../contract.js";
import { parseJson } from "../../formats/json.js";
import { type Parsed, readParsed } from "../../formats/parsed.js";
import { parseYaml } from "../../formats/yaml.js";
import { readMembers } from "../members.js";

export function readManifests(context: ExtractContext): Promise<Parsed[]> {
  return readMembers(context, {
    name: "package.json",
    parse: parseJson,
    async membersOf({ path, value }) {
      const pnpm = await readParsed(context, posix.join(folderOf(path), "pnpm-workspace.yaml"), parseYaml);
      const stated = valueAt(value, "workspaces", "packages") ?? value.workspaces;
      const globs = pnpm ? textsAt(pnpm.value, "packages") : textsAt(stated);
      const negated = globs.filter((glob) => glob.startsWith("!"));
      return {
        include: globs.filter((glob) => !negated.includes(glob)),
        exclude: ["**/node_modules/**", ...negated.map((glob) => glob.slice(1))],
      };
    },
    // One among another package's sources is a template that it hands out.
    isStray: (path, taken) =>
      foldersAbove(path).some(
        (folder) => nameOf(folder) === "src" && taken.has(`${folderOf(folder)}/package.json`),
      ),
  });
}
