import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { GromitError, getErrorMessage, isAbsent, type Warn } from "@gromit/errors/internal";
import { abbreviate, BINARY, compareText, decodeText } from "@gromit/text/internal";
import { parseDocument } from "yaml";
import type { Skill } from "../contract.js";

const MAX_BYTES = 256 * 1024;
/** As the Agent Skills format allows. */
const MAX_DESCRIPTION = 1024;
/** Commands may be sorted into folders. */
const MAX_DEPTH = 3;
const HEADER = /^\s*---[ \t]*\n([\s\S]*?)\n---[ \t]*(?:\n|$)/;
const MAIN_FILE = /^skill\.md$/i;

interface Position {
  readonly place: string;
  readonly depth: number;
}

/** Each place is a skill, or a folder of them. Of two with one name, the one in the earlier place stays. */
export async function loadSkills(
  places: readonly string[],
  { warn, mayRead }: { warn?: Warn; mayRead?(path: string): boolean } = {},
): Promise<Skill[]> {
  const skills = new Map<string, Skill>();
  const complain = (path: string, problem: string) =>
    warn?.({ code: "FILE_SKIPPED", message: `The skill ${path} is left out: ${problem}`, path });

  async function visit(path: string, { place, depth }: Position): Promise<void> {
    const stats = await stat(path);
    if (stats.isDirectory()) {
      const names = (await readdir(path)).sort();
      const main = names.find((name) => MAIN_FILE.test(name));
      for (const name of main ? [main] : depth < MAX_DEPTH ? names : [])
        await tryVisit(join(path, name), { place, depth: depth + 1 });
    } else if (stats.isFile() && /\.md$/i.test(path)) {
      if (mayRead?.(path) === false) return complain(path, "it is a link to somewhere else.");
      const text = stats.size > MAX_BYTES ? "" : decodeText(await readFile(path))?.text;
      if (text === undefined) return complain(path, `it is ${BINARY}.`);
      const skill = text.trim() ? parseSkill(path, text) : undefined;
      if (!skill) complain(path, "it is not text of 1 byte to 256 KiB.");
      else if (!skills.has(skill.name)) skills.set(skill.name, skill);
      else if (skills.get(skill.name)?.path.startsWith(place + sep))
        complain(path, `${skills.get(skill.name)?.path} has the same name.`);
    }
  }
  const tryVisit = (path: string, position: Position) =>
    visit(path, position).catch((error) => isAbsent(error) || complain(path, getErrorMessage(error)));

  for (const place of places) await tryVisit(place, { place, depth: 0 });
  return [...skills.values()].sort((left, right) => compareText(left.name, right.name));
}

function parseSkill(path: string, text: string): Skill {
  const [header = "", fields = ""] = HEADER.exec(text) ?? [];
  const document = parseDocument(fields);
  // People write `description: Use when: …`, which is not YAML.
  const field = (key: string) =>
    String(
      (document.errors.length === 0 && document.get(key)) ||
        new RegExp(`^${key}:(.*)`, "im").exec(fields)?.[1] ||
        "",
    ).trim();
  const body = text.slice(header.length).trim();
  const name =
    field("name") || (MAIN_FILE.test(basename(path)) ? basename(dirname(path)) : basename(path).slice(0, -3));
  const description = field("description") || body.replace(/^#+ */, "").split("\n", 1).join("");
  return {
    name: name.toLowerCase().replace(/\s+/g, "-"),
    description: abbreviate(description, MAX_DESCRIPTION),
    path,
    body,
    ...(/^(?:true|yes)$/i.test(field("disable-model-invocation")) && { isManual: true }),
  };
}

/** A prompt such as `/review the parser` becomes that skill's text. One that starts with a path stays as it is. */
export function expandSkill(
  prompt: string,
  skills: readonly Skill[],
  isDenied?: (path: string) => boolean,
): string {
  const [, name, rest = ""] = /^\s*\/([^\s/]+)(?:\s+([\s\S]*))?$/.exec(prompt) ?? [];
  if (!name) return prompt;
  const skill = skills.find((each) => each.name === name.toLowerCase());
  if (!skill)
    throw new GromitError("INVALID_ARGUMENT", `There is no skill "${name}".`, {
      remedy: "/skills lists them.",
    });
  if (isDenied?.(skill.path))
    throw new GromitError("TOOL_REFUSED", `A rule denies reading the file of the skill "${name}".`, {
      remedy: "Move the skill, or narrow the deny rule.",
    });
  return fillSkill(skill, rest);
}

/** A skill's text with some words in the place of `$ARGUMENTS`, or else below it. */
export function fillSkill(skill: Skill, words: string): string {
  const text = skill.body.includes("$ARGUMENTS")
    ? skill.body.replace(/\$ARGUMENTS(?:\[(\d+)\])?/g, (_, index) =>
        index === undefined ? words.trim() : (words.trim().split(/\s+/)[index] ?? ""),
      )
    : `${skill.body}\n\n${words}`.trim();
  return MAIN_FILE.test(basename(skill.path))
    ? `${text}\n\n(This skill's files are in ${dirname(skill.path)}.)`
    : text;
}
