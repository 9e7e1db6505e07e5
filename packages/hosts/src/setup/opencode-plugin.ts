// OpenCode has plugins in place of hooks. Ours only turns its events into a hook's payloads, and back.

const FIRST_LINE = "// Written by `gromit setup opencode`, which replaces it.";
const COMMAND_LINE = /^const COMMAND = (\[.*\]);$/m;

const BODY = String.raw`
const TOOLS = /^(read|write|edit|multiedit|apply_patch|bash|gromit_(brief|guide|rules))$/;

export const Gromit = async ({ client, directory }) => {
  const started = new Set();
  const parents = new Map();
  let compaction;

  // Any fault is an empty answer, so that OpenCode goes on.
  const send = (hook_event_name, id, more) =>
    new Promise((resolve) => {
      const agent = parents.has(id) ? { session_id: parents.get(id), agent_id: id } : { session_id: id };
      const child = execFile(COMMAND[0], COMMAND.slice(1), { timeout: 10000 }, (_, output) => resolve(output));
      child.stdin.on("error", () => {}).end(JSON.stringify({ hook_event_name, cwd: directory, ...agent, ...more }));
    })
      .then(JSON.parse)
      .then((answer) => answer.hookSpecificOutput?.additionalContext ?? answer.reason)
      .catch(() => undefined);

  return {
    async "chat.message"({ sessionID }, { parts }) {
      const last = parts.at(-1);
      const prompt = parts.flatMap((part) => (part.type === "text" && !part.synthetic ? part.text : [])).join("\n");
      const start = started.has(sessionID) ? undefined : await send("SessionStart", sessionID);
      started.add(sessionID);
      const packet = COMMAND.includes("--brief") ? await send("UserPromptSubmit", sessionID, { prompt }) : undefined;
      const text = [start, packet].filter(Boolean).join("\n\n");
      if (text && last)
        parts.push({ id: last.id + "g", messageID: last.messageID, sessionID, type: "text", synthetic: true, text });
    },

    async "tool.execute.before"({ tool, sessionID }, { args }) {
      if (!TOOLS.test(tool) || !tool.startsWith("gromit_")) return;
      await compaction;
      await send("PreToolUse", sessionID, { tool_name: tool, tool_input: args });
    },

    async "tool.execute.after"({ tool, sessionID, args }, result) {
      if (!TOOLS.test(tool)) return;
      await compaction;
      const text = await send("PostToolUse", sessionID, { tool_name: tool, tool_input: args });
      if (text && Array.isArray(result.content)) result.content.push({ type: "text", text });
      else if (text) result.output += "\n\n" + text;
    },

    async event({ event: { type, properties } }) {
      const id = properties?.sessionID;
      if (type === "session.created" && properties.info.parentID) parents.set(id, properties.info.parentID);
      if (type === "session.compacted") compaction = send("PostCompact", id);
      const text = type === "session.idle" && !parents.has(id) && (await send("Stop", id));
      if (text) await client.session.promptAsync({ path: { id }, body: { parts: [{ type: "text", text }] } });
    },
  };
};
`;

export const isPlugin = (path: string) => path.endsWith(".js");

/** With no command, removes ours. Throws if the file is someone else's. */
export function withPlugin(text: string, command: readonly string[] | undefined): string {
  if (text !== "" && !text.startsWith(FIRST_LINE)) {
    if (!command) return text;
    throw new Error("it is a plugin of your own");
  }
  const head = [
    FIRST_LINE,
    'import { execFile } from "node:child_process";',
    "",
    `const COMMAND = ${JSON.stringify(command)};`,
  ];
  return command ? head.join("\n") + BODY : "";
}

export function readPluginCommand(text: string): string[] | undefined {
  const [, command] = (text.startsWith(FIRST_LINE) && COMMAND_LINE.exec(text)) || [];
  return command ? JSON.parse(command) : undefined;
}
