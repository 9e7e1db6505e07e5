import { existsSync, realpathSync } from "node:fs";
import fs from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { describeIssues, GromitError, isAbsent, isGromitError, messageOf, type Warn } from "@gromit/errors";
import { decodeText, shellQuote, splitShell } from "@gromit/text";
import * as z from "zod";
import type { Plugin } from "../contract.js";
import { pathWithin, realPathOf } from "../permissions/real-path.js";
import { hookSchema, mcpServerSchema } from "../settings/schema.js";

const NAME = /^[a-z\d][a-z\d_-]{0,63}$/;

const manifestSchema = z.object({
  name: z.string().toLowerCase().regex(NAME, "use letters, digits, - and _"),
  version: z.string().default(""),
  description: z.string().default(""),
  skills: z.array(z.string()).default(["skills"]),
  hooks: z.array(hookSchema).default([]),
  mcp_servers: z.array(mcpServerSchema).default([]),
});

const invalid = (folder: string, problem: string) =>
  new GromitError("PLUGIN_INVALID", `${folder} is not a usable plugin: ${problem}`, {
    remedy: "Correct it, and install it again.",
  });

/** The plugins that are installed in a folder. */
export function openPlugins({ folder, warn }: { folder: string; warn?: Warn }) {
  return {
    /** One that can't be used costs a warning. */
    async list(): Promise<Plugin[]> {
      const names = await fs.readdir(folder).catch((error) => (isAbsent(error) ? [] : Promise.reject(error)));
      const read = (name: string) =>
        readPlugin(join(folder, name)).catch((error) => {
          if (!isGromitError(error)) throw error;
          warn?.({ code: "EXTENSION_FAILED", message: error.message });
          return [];
        });
      return (
        await Promise.all(
          names
            .filter((name) => NAME.test(name))
            .sort()
            .map(read),
        )
      ).flat();
    },

    /** Copies it, in the place of any with its name. */
    async install(source: string): Promise<Plugin> {
      const { name } = await readPlugin(source);
      const root = realpathSync(source);
      for (const path of await fs.readdir(root, { recursive: true })) {
        const link = await fs.readlink(join(root, path)).catch(() => undefined);
        if (link && (isAbsolute(link) || !pathWithin(root, realPathOf(root, path))))
          throw invalid(source, `the link ${path} leads out of it.`);
      }
      await fs.mkdir(folder, { recursive: true });
      const draft = await fs.mkdtemp(join(folder, ".installing-"));
      try {
        await fs.cp(root, draft, {
          recursive: true,
          verbatimSymlinks: true,
          filter: (path) => path !== join(root, ".git"),
        });
        await fs.rm(join(folder, name), { recursive: true, force: true });
        await fs.rename(draft, join(folder, name));
      } finally {
        await fs.rm(draft, { recursive: true, force: true });
      }
      return readPlugin(join(folder, name));
    },

    async remove(given: string): Promise<void> {
      const name = given.toLowerCase();
      if (NAME.test(name) && existsSync(join(folder, name)))
        return fs.rm(join(folder, name), { recursive: true });
      throw new GromitError("PLUGIN_NOT_FOUND", `There is no plugin "${given}".`, {
        remedy: "`gromit-agent plugin list` names them.",
      });
    },
  };
}

async function readPlugin(given: string): Promise<Plugin> {
  const json = await fs
    .readFile(join(given, "plugin.json"))
    .then((bytes) => JSON.parse(decodeText(bytes)?.text ?? ""))
    .catch((error) =>
      Promise.reject(
        invalid(given, isAbsent(error) ? "it has no plugin.json." : `plugin.json: ${messageOf(error)}`),
      ),
    );
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) throw invalid(given, `plugin.json: ${describeIssues(parsed.error.issues)}`);
  const stray = Object.keys(json).find(
    (key) => !(key in parsed.data) && /^(?:skills?|hooks?|mcp_?servers?)$/i.test(key),
  );
  if (stray)
    throw invalid(given, `plugin.json has "${stray}", but the keys are skills, hooks and mcp_servers.`);

  const folder = realpathSync(given);
  function confined(path: string): string {
    if (!isAbsolute(path) && !path.startsWith("~") && pathWithin(folder, realPathOf(folder, path)))
      return resolve(folder, path);
    throw invalid(given, `the path ${path} leads out of it.`);
  }
  /** A word is a path if it looks like one, or names one of the plugin's files. A bare program comes from PATH. */
  function located(word: string): string {
    const [, flag = "", value = ""] = /^(--?[\w-]+=)?(.*)$/s.exec(word) ?? [];
    const isPath =
      /^(?:\.{0,2}\/|~)|(?:^|\/)\.\.(?:\/|$)/.test(value) ||
      (/[./]/.test(value) && value !== "." && existsSync(join(folder, value)));
    return isPath ? flag + confined(value) : word;
  }
  function commandOf(exec: string): string {
    const [only, other] = splitShell(exec);
    if (!only || other || only.dynamic || /[<>]/.test(exec.replace(/'[^']*'|"[^"]*"/g, "")))
      throw invalid(given, `"${exec}" is not one plain command.`);
    return only.words.map((word) => shellQuote(located(word))).join(" ");
  }

  const { skills, hooks, mcp_servers, ...about } = parsed.data;
  return {
    ...about,
    skills: skills.map(confined),
    hooks: hooks.map((hook) => ({ ...hook, exec: commandOf(hook.exec) })),
    mcp_servers: mcp_servers.map((server) => ({
      ...server,
      command: located(server.command),
      args: server.args?.map(located),
    })),
  };
}
