import { type Git, requireOutput } from "../git/run-git.js";

/** git's settings by their full names, such as "core.autocrlf", of which the first and last parts are in lower case. */
export type Settings = ReadonlyMap<string, string>;

const FALSE = /^(?:false|no|off|0|)$/i;

export async function readSettings(git: Git): Promise<Settings> {
  return parseSettings(requireOutput(await git(["config", "--list", "-z"])));
}

/** What `.gitmodules` says. A missing or broken file says nothing. */
export async function readSubmoduleSettings(git: Git): Promise<Settings> {
  return parseSettings((await git(["config", "--list", "-z", "--file", ".gitmodules"])).stdout);
}

export function isEnabled(settings: Settings, name: string, byDefault: boolean): boolean {
  const value = settings.get(name);
  return value === undefined ? byDefault : !FALSE.test(value);
}

/** Each is `<name>\n<value>`, and the last of a name wins. A name alone means true. */
function parseSettings(listed: string): Settings {
  const settings = new Map<string, string>();
  for (const setting of listed.split("\0").slice(0, -1)) {
    const [name = "", ...lines] = setting.split("\n");
    settings.set(name, lines.length === 0 ? "true" : lines.join("\n"));
  }
  return settings;
}
