import { existsSync, realpathSync } from "node:fs";
import fs from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { describeIssues, GromitError, getErrorMessage, isAbsent } from "@gromit/errors/internal";
import { decodeText, pathWithin, shellQuote, splitShell } from "@gromit/text/internal";
import * as z from "zod";
import type { Plugin } from "../contract.js";
import { resolveRealPath } from "../permissions/real-path.js";
import { hookSchema, mcpServerSchema } from "../settings/schema.js";

export const PLUGIN_NAME = /^[a-z\d][a-z\d_-]{0,63}$/;

const manifestSchema = z.object({
  name: z.string().toLowerCase().regex(PLUGIN_NAME, "use letters, digits, - and _"),
  version: z.string().default(""),
  description: z.string().default(""),
  skills: z.array(z.string()).default(["skills"]),
  hooks: z.array(hookSchema).default([]),
  mcp_servers: z.array(mcpServerSchema).default([]),
});

export const invalidPlugin = (folder: string, problem: string) =>
  new GromitError("PLUGIN_INVALID", `${folder} is not a usable plugin: ${problem}`, {
    remedy: "Correct it, and install it again.",
  });

export async function readPlugin(given: string): Promise<Plugin> {
  const json = await fs
    .readFile(join(given, "plugin.json"))
    .then((bytes) => JSON.parse(decodeText(bytes)?.text ?? ""))
    .catch((error) =>
      Promise.reject(
        invalidPlugin(
          given,
          isAbsent(error) ? "it has no plugin.json." : `plugin.json: ${getErrorMessage(error)}`,
        ),
      ),
    );
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) throw invalidPlugin(given, `plugin.json: ${describeIssues(parsed.error.issues)}`);
  const stray = Object.keys(json).find(
    (key) => !(key in parsed.data) && /^(?:skills?|hooks?|mcp_?servers?)$/i.test(key),
  );
  if (stray)
    throw invalidPlugin(given, `plugin.json has "${stray}", but the keys are skills, hooks and mcp_servers.`);

  const folder = realpathSync(given);
  function confined(path: string): string {
    if (!isAbsolute(path) && !path.startsWith("~") && pathWithin(folder, resolveRealPath(folder, path)))
      return resolve(folder, path);
    throw invalidPlugin(given, `the path ${path} leads out of it.`);
  }
  /** A word is a path if it looks like one, or names one of the plugin's files. A bare program comes from PATH. */
  function located(word: string): string {
    const [, flag = "", value = ""] = /^(--?[\w-]+=)?(.*)$/s.exec(word) ?? [];
    const isPath =
      /^(?:\.{0,2}\/|~)|(?:^|\/)\.\.(?:\/|$)/.test(value) ||
      (/[./]/.test(value) && value !== "." && existsSync(join(folder, value)));
    return isPath ? flag + confined(value) : word;
  }
  function toShellCommand(exec: string): string {
    const [only, other] = splitShell(exec);
    if (!only || other || only.dynamic || /[<>]/.test(exec.replace(/'[^']*'|"[^"]*"/g, "")))
      throw invalidPlugin(given, `"${exec}" is not one plain command.`);
    return only.words.map((word) => shellQuote(located(word))).join(" ");
  }

  const { skills, hooks, mcp_servers, ...about } = parsed.data;
  return {
    ...about,
    skills: skills.map(confined),
    hooks: hooks.map((hook) => ({ ...hook, exec: toShellCommand(hook.exec) })),
    mcp_servers: mcp_servers.map((server) => ({
      ...server,
      command: server.command && located(server.command),
      args: server.args?.map(located),
    })),
  };
}
