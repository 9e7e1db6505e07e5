import { closeSync, openSync, readSync, statSync } from "node:fs";
import { shortHash } from "@gromit/fact/internal/plain";
import { asText } from "../protocol/fields.js";
import { HOSTS } from "../protocol/hosts.js";
import { createConversation } from "../state/conversation.js";
import { GUIDES_GIVEN } from "./guide.js";
import type { HookContext } from "./hook-context.js";

const RESTARTS = "restarts";
const TRANSCRIPT_OFFSETS = "transcript-offsets";
/** Claude Code reports one compaction twice, and the start comes first. */
const SAME_COMPACTION_MS = 10_000;

/** If the agent's context has been emptied or summarised, forgets what it was given, and says so. */
export function noticeCompaction(context: HookContext): boolean {
  if (!hasLostContext(context)) return false;
  const { event, seen } = context;
  const isGuideKept = HOSTS[event.host].afterCompaction === "keeps";
  const kept = isGuideKept ? seen.read<{ root: string; guide: string }>(GUIDES_GIVEN) : [];
  seen.clear();
  if (event.kind === "start") seen.append(RESTARTS, Date.now());
  for (const given of kept) {
    seen.mark("guide", given.root);
    seen.append(GUIDES_GIVEN, given);
    createConversation(seen).keepNewLines(given.guide);
  }
  return true;
}

function hasLostContext(context: HookContext): boolean {
  const { kind, payload, agent, host } = context.event;
  if (kind === "start") return payload.source === "compact" || payload.source === "clear";
  if (kind === "compact") {
    const restarts = HOSTS[host].afterCompaction === "starts" ? context.seen.take<number>(RESTARTS) : [];
    return !restarts.some((time) => Date.now() - time < SAME_COMPACTION_MS);
  }
  return (kind === "tool" || kind === "prompt") && !agent && hasNewSummary(context);
}

/** Reads only what has been added to the transcript since the last event. */
function hasNewSummary({ event, session }: HookContext): boolean {
  const { summaryMark } = HOSTS[event.host];
  const transcript = asText(event.payload.transcript_path);
  const stats = summaryMark && transcript ? statSync(transcript, { throwIfNoEntry: false }) : undefined;
  if (!transcript || !stats?.isFile()) return false;

  const [lastOffset = 0] = session.take<number>(TRANSCRIPT_OFFSETS);
  const offset = lastOffset <= stats.size ? lastOffset : 0;
  const added = Buffer.alloc(stats.size - offset);
  const descriptor = openSync(transcript, "r");
  try {
    readSync(descriptor, added, 0, added.length, offset);
  } finally {
    closeSync(descriptor);
  }
  const wholeLines = added.subarray(0, added.lastIndexOf("\n") + 1);
  session.append(TRANSCRIPT_OFFSETS, offset + wholeLines.length);

  // In a tool's output the quotes would be escaped. One summary may be written again, so each counts once.
  const starts = wholeLines.toString().split('"type":"user","content":[{"text":"').slice(1);
  const summaries = starts
    .map((text) => text.split('"}]', 1)[0] ?? "")
    .filter((text) => text.includes(summaryMark ?? ""));
  return summaries.filter((summary) => session.mark("summary", shortHash(summary))).length > 0;
}
