import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder, getTexts, getValue } from "@gromit/text/internal";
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
      const pnpm = await readParsed(context, posix.join(getFolder(path), "pnpm-workspace.yaml"), parseYaml);
      const stated = getValue(value, "workspaces", "packages") ?? value.workspaces;
      const globs = pnpm ? getTexts(pnpm.value, "packages") : getTexts(stated);
      const negated = globs.filter((glob) => glob.startsWith("!"));
      return {
        include: globs.filter((glob) => !negated.includes(glob)),
        exclude: ["**/node_modules/**", ...negated.map((glob) => glob.slice(1))],
      };
    },
    // One among another package's sources is a template that it hands out.
    isStray: (path, taken) =>
      foldersAbove(path).some(
        (folder) => getFileName(folder) === "src" && taken.has(`${getFolder(folder)}/package.json`),
      ),
  });
}
