import { join } from "node:path";
import { GromitError } from "@gromit/errors";
import type { Conversation } from "@gromit/hosts/contract";
import type { ContextOptions, Memory, Packet } from "@gromit/memory/contract";

/** Claude Code refuses a result of over 25,000 of its own tokens. */
export const MAX_BUDGET = 20_000;
/** The others are too unlikely to be edited, and bring their rules if they are opened. */
const MAX_FILES_WITH_RULES = 2;
/** A hook gives these, once, and where every host trusts them. */
const RULE_SECTIONS = ["doctrine", "conventions"] as const;
export const ALREADY_GIVEN = "What this conversation already has is left out.";

interface Request {
  readonly task?: string;
  readonly changed?: boolean;
  readonly base?: string;
  readonly files?: readonly string[];
  readonly within?: string;
  readonly budget?: number;
}

interface Options {
  readonly conversation?: Conversation;
  readonly signal: AbortSignal;
  renderPacket(packet: Packet): string;
}

export async function answerBrief(memory: Memory, request: Request, options: Options): Promise<string> {
  const { conversation, signal, renderPacket } = options;
  const compile = createCompiler(memory, request, signal);
  if (!conversation) return renderPacket(await compile({}));

  const { deliver } = await conversation.compileNew(memory.root, (change) =>
    compile({ ...change, without: RULE_SECTIONS }),
  );
  const { packet, isTrimmed } = deliver();
  conversation.queueRules(
    packet.files.slice(0, MAX_FILES_WITH_RULES).map(({ path }) => join(memory.root, path)),
  );
  return renderPacket(packet) + (isTrimmed ? `\n${ALREADY_GIVEN}\n` : "");
}

function createCompiler(
  memory: Memory,
  { task, base, changed = base !== undefined, ...request }: Request,
  signal: AbortSignal,
) {
  const { files, within } = request;
  const isValid = changed ? !task && !files?.length && !within : Boolean(task) && base === undefined;
  if (!isValid) {
    throw new GromitError("INVALID_ARGUMENT", "A brief is for a task, or for the work under way.", {
      remedy: "Give `task`, perhaps with `files` and `within`. Or give `changed`, perhaps with `base`.",
    });
  }
  const budget = request.budget === 0 ? MAX_BUDGET : request.budget;
  return (change: Pick<ContextOptions, "budget" | "seen" | "without">) =>
    task
      ? memory.brief(task, { budget, files, within, signal, ...change })
      : memory.briefChanged({ budget, base, signal, ...change });
}
