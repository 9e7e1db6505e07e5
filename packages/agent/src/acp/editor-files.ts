import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type * as acp from "@agentclientprotocol/sdk";
import { pathWithin } from "@gromit/text/internal";
import type { Editor } from "../contract.js";
import { unlessAborted } from "./unless-aborted.js";

interface Options {
  readonly client: acp.AgentContext;
  readonly files: acp.ClientCapabilities["fs"];
  /** The editor's folder, as it spells that. */
  readonly cwd: string;
  readonly root: string;
  getSessionId(): string;
  /** Of the prompt that is being worked on. */
  getSignal(): AbortSignal;
}

/** Reads and writes through the editor, for the files in its folder. It may refuse any other. */
export function createEditorFiles({ client, files, cwd, root, getSessionId, getSignal }: Options) {
  const realCwd = realpathSync.native(cwd);
  /** Some editors hand over a file without its BOM, and add that again as they save. */
  const withoutBom = new Set<string>();

  /** An editor knows a file by the path that it was opened with, links and all. */
  function toEditorPath(file: string): string | undefined {
    const inside = pathWithin(realCwd, file);
    return inside && join(cwd, inside);
  }

  const read: Editor["read"] = async (file) => {
    const path = toEditorPath(file);
    if (!path) return undefined;
    const reading = client
      .request("fs/read_text_file", { sessionId: getSessionId(), path })
      .catch(() => undefined);
    const answer = await unlessAborted(reading, getSignal());
    if (answer && !answer.content.startsWith("\ufeff")) withoutBom.add(path);
    return answer?.content;
  };

  const write: Editor["write"] = async (file, text) => {
    const path = toEditorPath(file);
    if (!path) return;
    const content = withoutBom.has(path) ? text.replace(/^\ufeff/, "") : text;
    await unlessAborted(
      client.request("fs/write_text_file", { sessionId: getSessionId(), path, content }),
      getSignal(),
    );
  };

  return {
    ...(files?.readTextFile && { read }),
    ...(files?.writeTextFile && { write }),
    /** A path from the project's root, as the editor would give it. */
    locate: (path: string) => toEditorPath(resolve(root, path)) ?? resolve(root, path),
  };
}
