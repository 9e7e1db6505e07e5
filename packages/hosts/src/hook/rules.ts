import type { RuleFile } from "@gromit/conventions/contract";
import { describeDoctrineGap, describeRule } from "@gromit/fact/internal/plain";
import { abbreviate, cutText, fence, inlineCode, listSome } from "@gromit/text/internal";
import type { DeclaredRule, FileKnowledge } from "../contract.js";
import type { Host } from "../protocol/hosts.js";
import { LINE } from "../state/conversation.js";
import type { HookReply, Piece } from "./hook-reply.js";

/** A rule that is longer than one event allows comes in parts, but not without end. */
const MAX_PARTS = 4;
/** Of a cap, what is kept for the headings around a part. */
const FRAME = 1200;
const MAX_SUMMARY = 1500;

function doctrinePiece(rule: DeclaredRule): Piece {
  const text = describeRule({
    ...rule,
    summary: abbreviate(rule.summary, MAX_SUMMARY),
    scope: rule.scope.slice(0, 10),
  });
  return { path: LINE, hash: text, text };
}

function gapPiece(gap: NonNullable<FileKnowledge["gaps"]>[number]): Piece {
  const text = describeDoctrineGap(gap);
  return { path: LINE, hash: text, text };
}

/** Doctrine, then rule files, nearest first. What has no room is named, and stays due. */
export function addRules(reply: HookReply, host: Host, files: readonly FileKnowledge[]): void {
  const formatHeading = ({ path }: FileKnowledge) =>
    `This project's rules for ${inlineCode(abbreviate(path, 200))}:`;
  const due = [
    ...files.flatMap((file) =>
      file.doctrine.map((rule) => ({ file, label: `rule ${rule.id}`, pieces: () => [doctrinePiece(rule)] })),
    ),
    ...files.flatMap((file) =>
      (file.gaps ?? []).map((gap) => ({
        file,
        label: "a note on missing doctrine",
        pieces: () => [gapPiece(gap)],
      })),
    ),
    ...files
      .flatMap((file) => file.rules.map((rule) => ({ file, rule })))
      .sort(
        (left, right) =>
          Number(right.rule.local) - Number(left.rule.local) || left.rule.distance - right.rule.distance,
      )
      .map(({ file, rule }) => ({
        file,
        label: inlineCode(rule.path),
        pieces: () => splitIntoPieces(rule, host),
      })),
  ];

  const waiting = new Set<string>();
  let last: FileKnowledge | undefined;
  for (const { file, label, pieces } of due) {
    for (const piece of pieces()) {
      const outcome = reply.add(piece, file === last ? "" : formatHeading(file));
      if (outcome === "added") last = file;
      if (outcome !== "no-room") continue;
      waiting.add(label);
      break;
    }
  }
  if (waiting.size > 0 && reply.text)
    reply.append(`More applies, and will follow: ${listSome([...waiting], 5)}.`);
}

function splitIntoPieces({ path, hash, content }: RuleFile, { cap, measure }: Host): Piece[] {
  const parts: string[] = [];
  let rest = content;
  while (rest !== "" && parts.length < MAX_PARTS) {
    let part = cutText(rest, cap - FRAME);
    // A fence spells out control characters, and a character may count as several.
    while (measure(fence(part)) > cap - FRAME) part = cutText(part, Math.floor(part.length * 0.9));
    parts.push(part);
    rest = rest.slice(part.length).replace(/^\n/, "");
  }
  return parts.map((part, at) => {
    const which = parts.length > 1 ? `, part ${at + 1} of ${parts.length}` : "";
    const cut = rest !== "" && at === parts.length - 1 ? "\n[cut: the rest is in that file]" : "";
    return {
      path,
      hash: `${hash} ${at}`,
      text: `From ${inlineCode(abbreviate(path, 200))}${which}:\n\n${fence(part, "text")}${cut}`,
    };
  });
}
