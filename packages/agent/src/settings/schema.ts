import { describeIssues, GromitError } from "@gromit/errors/internal";
import { parseLooseJson } from "@gromit/text/internal";
import * as z from "zod";
import type { McpServerSetting } from "../contract.js";
import { REPLACEABLE } from "../extensions/mcp.js";
import { isRule, RULE_FORM } from "../permissions/rules.js";

export const PERMISSION_MODES = ["default", "accept_edits", "auto", "plan", "deny", "bypass"] as const;
const EVENTS = [
  "pre_tool_use",
  "post_tool_use",
  "session_start",
  "session_end",
  "pre_compact",
  "stop",
] as const;
const MS_IN: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

const name = z.string().trim().min(1);
const acceptChoices = <const T extends readonly string[]>(values: T) =>
  z.string().trim().toLowerCase().pipe(z.enum(values));
const rules = z.array(z.string().refine(isRule, RULE_FORM)).optional();

/** Such as "30s". A bare number is seconds. It gives milliseconds. */
const duration = z
  .union([z.number(), z.string()])
  .transform((given) => {
    const [, count, unit = "s"] =
      /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/.exec(String(given).trim().toLowerCase()) ?? [];
    return Number(count) * (MS_IN[unit] ?? 0) || 0;
  })
  .refine((ms) => ms > 0 && ms <= 86_400_000, 'give a time of up to a day, such as "30s" or "2m"');

export const hookSchema = z.strictObject({
  name,
  event: acceptChoices(EVENTS),
  type: acceptChoices(["command"]).optional(),
  exec: name,
  tool_pattern: name.optional(),
  timeout: duration.optional(),
  fail_open: z.boolean().optional(),
});

const serverName = name.regex(/^[\w-]+$/, "use letters, digits, - and _");
const serverFields = {
  command: name.optional(),
  url: name
    .regex(/^(?:https?:\/\/|\$\{)/i, "give an address that starts with http:// or https://")
    .optional(),
  type: acceptChoices(["stdio", "http", "streamable-http", "sse"])
    .transform((type) => (type === "streamable-http" ? "http" : type))
    .optional(),
  headers: z.record(z.string(), z.string()).optional(),
  args: z.array(z.string()).optional(),
  env: z.record(z.string(), z.string()).optional(),
  timeout: duration.optional(),
  replace_default: z.record(z.string(), acceptChoices(Object.keys(REPLACEABLE))).optional(),
};
const hasOneAddress = ({ command, url }: { command?: string; url?: string }) =>
  (command === undefined) !== (url === undefined);
const ONE_ADDRESS = "give either a command or a url";

export const mcpServerSchema = z
  .strictObject({ name: serverName, ...serverFields })
  .refine(hasOneAddress, ONE_ADDRESS);

const arm = z.strictObject({
  provider: name.toLowerCase(),
  model: name.optional(),
  cost: z.number().min(0).optional(),
  tools: z.boolean().optional(),
});

/** The agent's tables of a settings file. Others pass. */
export const layerSchema = z.object({
  agent: z.strictObject({ max_turns: z.int().min(1).optional(), retry_for: duration.optional() }).default({}),
  permission: z
    .strictObject({ mode: acceptChoices(PERMISSION_MODES).optional(), allow: rules, deny: rules })
    .default({}),
  sandbox: z
    .strictObject({
      enabled: z.boolean().default(true),
      network: z.boolean().optional(),
      writable: z.array(name).optional(),
    })
    .optional(),
  session: z.strictObject({ max_keep: z.int().min(1).optional() }).default({}),
  router: z
    .strictObject({ cost_weight: z.number().min(0).max(1).optional(), arms: z.array(arm).optional() })
    .default({}),
  mcp_servers: z.array(mcpServerSchema).default([]),
  hooks: z.array(hookSchema).default([]),
});

export type Layer = z.infer<typeof layerSchema>;

/** Reads `{"mcpServers": {…}}`, the form that other agents take. */
export function parseMcpConfig(text: string): McpServerSetting[] {
  const server = z.object(serverFields).refine(hasOneAddress, ONE_ADDRESS);
  const json = parseLooseJson(text);
  const parsed = z.object({ mcpServers: z.record(serverName, server) }).safeParse(json);
  if (parsed.success)
    return Object.entries(parsed.data.mcpServers).map(([key, each]) => ({ name: key, ...each }));
  throw new GromitError(
    "INVALID_ARGUMENT",
    `The MCP servers are not valid: ${json === undefined ? "give JSON itself, and not a path" : describeIssues(parsed.error.issues)}`,
    {
      remedy: 'Give JSON such as {"mcpServers": {"name": {"command": "…", "args": []}}}.',
    },
  );
}
