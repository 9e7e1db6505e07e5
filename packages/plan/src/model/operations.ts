import * as z from "zod";
import type { Operation } from "../contract.js";
import { LIMITS } from "../task/limits.js";
import {
  approachSchema,
  changeSchema,
  childSchema,
  verdictSchema,
  waiverSchema,
  words,
} from "../task/schemas.js";

const DIFF = `Answer with a unified diff in a code fence: \`--- a/<path>\`, \`+++ b/<path>\`, then hunks that start with @@. A new file comes from /dev/null. Copy context lines exactly, and give enough of them to match only one place. Leave lines with [REDACTED] unchanged. After the fence, state each guess on a line that starts with "Assumption:".`;

const DEMANDS =
  "Make any `requestedChanges`, and mend the lines in `uses`, which the patches in `causes` break. With `hasAppliedPatch`, the file as it is shown has the node's earlier change: write only what is still to do.";

const draft = z.object({ patch: z.string().min(1), assumptions: z.array(words).optional() });
const route = z.object({ intent: z.enum(["develop", "explain"]), instruction: words });

/**
 * What each operation asks of a model, and the shape of its answer. With `isText`, plain text will do. With
 * `canLookUp`, the model may first ask memory for more.
 */
export const OPERATIONS = {
  "generate-domain": {
    instructions: `Offer 1 to ${LIMITS.proposed} approaches to the node's work that really differ, the best first. If one is plainly right, offer only that. Each has a short label, a rationale with its trade-off, and the paths that it would touch, all inside the node's path. Never offer a rejected approach again.`,
    schema: z.object({ candidates: z.array(approachSchema).min(1).max(LIMITS.proposed) }),
  },
  "challenge-domain": {
    instructions:
      "Look for one omission in `candidates`: a really different approach that is missing, or a path that one of them must also touch. If there is none, accept them.",
    schema: z.object({ verdict: verdictSchema }),
  },
  "refine-node": {
    instructions: `Split the node's work into 1 to ${LIMITS.children} children inside its path. Name files wherever you can, tests included. Use a dir only for a folder that needs planning of its own, and a virtual node for a group across folders. A file's children are hunks: separate changes within it. A reason says exactly what is to change, and obligations say what must hold afterwards.`,
    schema: z.object({ children: z.array(childSchema).min(1).max(LIMITS.children) }),
    canLookUp: true,
  },
  "draft-patch": {
    instructions: `Make the node's change, to its one file and no more. ${DEMANDS} ${DIFF}`,
    schema: draft,
    canLookUp: true,
    isText: true,
  },
  "draft-patches": {
    instructions: `Make the change of each of \`nodes\`, as a unified diff of its one file. Copy context lines exactly, and give enough of them to match only one place. ${DEMANDS}`,
    canLookUp: true,
    schema: z.object({ patches: z.array(draft.extend({ nodeId: z.string() })).min(1) }),
  },
  "repair-patch": {
    instructions: `\`patch\` failed, and \`failure\` says how. Write the node's whole patch anew, against the file as it is shown. A \`presentPatch\` is the one that yours will replace: keep what it does, unless you are told otherwise. If the fault lies in another file, repeat the patch. ${DEMANDS} ${DIFF}`,
    schema: draft,
    isText: true,
    canLookUp: true,
  },
  "extend-patch": {
    instructions: `The node's patch, which starts as \`patch\` does, is incomplete. Write only the further hunks, which make any \`requestedChanges\` and mend the lines in \`uses\` that the patches in \`causes\` break. Write them against the file as it is shown, which is without the patch. They will be joined to it. Mend any \`failure\` too; if its fault lies in another file, repeat one of the patch's hunks. ${DIFF}`,
    schema: draft,
    isText: true,
    canLookUp: true,
  },
  "revise-plan": {
    instructions:
      "The user has a further `request`, and `others` lists the plan's nodes. Name only those that it bears on: the rest keep their patches. `amend` a node whose patch must change, `add` a file that the plan lacks, and `drop` a node that is no longer wanted. A node that is applied can't be dropped: amend it, so that its change is taken out. An instruction says exactly what is to change in that file. If nothing can or need change, give no changes, and say why in `note`.",
    schema: z.object({ changes: z.array(changeSchema).max(LIMITS.paths), note: z.string().nullish() }),
    canLookUp: true,
  },
  "review-uses": {
    instructions:
      "Each of `uses` is a line that the patches in `causes` may break. Waive, by its id and with a reason, only one that needs no change: it means something else, or still works as it is. The others will be changed.",
    schema: z.object({ waivers: z.array(waiverSchema) }),
    canLookUp: true,
  },
  "explain-project": {
    instructions:
      "Answer `message` briefly, from the packet and the plan. Name the files and lines that you rely on, and say what you can't tell.",
    schema: z.object({ text: z.string().trim().min(1) }),
    isText: true,
    canLookUp: true,
  },
  "route-message": {
    instructions:
      "Say whether `message` asks for a change (develop) or for an answer (explain), and restate it as an instruction. Give one reading if it is clear, and two or three if it isn't.",
    schema: z.object({ readings: z.array(route).min(1).max(LIMITS.proposed) }),
  },
} as const satisfies Record<
  Operation,
  { instructions: string; schema: z.ZodType; isText?: true; canLookUp?: true }
>;
