import type { Fact } from "@gromit/fact";
import type { Inferrer, ReadText } from "@gromit/infer";
import { anchorOf, isRewording } from "@gromit/infer/review";
import { compareText } from "@gromit/text";
import type { Session } from "../derive/context.js";
import { type Belief, judge } from "../review/beliefs.js";
import type { Located } from "../review/locate.js";
import { nameOfInferrer, type Planned } from "./plan.js";
import { INFERRED, type Inferred, NOTHING_INFERRED, type StoredFact } from "./stored.js";

/** What a person has had a say on outlives the answer that it came in. An accepted fact does until it is stale. */
const isPinned = ({ isDenied, decision, lost }: Belief) =>
  isDenied || (decision !== undefined && lost.length === 0);

/** Stores a pass's answers one by one. `known` are the facts that were stored when it began. */
export function createKeeper(
  { worktree, snapshot }: Session,
  { inferrer, known, readText }: { inferrer: Inferrer; known: readonly Located[]; readText: ReadText },
) {
  const { parts, cell } = worktree;

  /** The user may have decided on a fact while the model was thinking, so this is asked anew each time. */
  async function beliefsNow(): Promise<Belief[]> {
    const { facts } = (await parts.artifacts.read(cell, INFERRED)) ?? NOTHING_INFERRED;
    const earlier = new Map(known.map((each) => [each.stored.id, each]));
    const isAsBefore = (stored: StoredFact) =>
      JSON.stringify(earlier.get(stored.id)?.stored) === JSON.stringify(stored);
    return judge(
      worktree,
      facts.map(
        (stored) => (isAsBefore(stored) && earlier.get(stored.id)) || { stored, fact: stored, lost: [] },
      ),
    );
  }

  async function update(change: (old: Inferred) => Inferred): Promise<void> {
    await worktree.assertWritable();
    await parts.artifacts.update(cell, INFERRED, (old = NOTHING_INFERRED) => {
      const { facts, asked } = change(old);
      return {
        facts: facts.toSorted((left, right) => compareText(left.origin.module, right.origin.module)),
        asked: asked.toSorted((left, right) => compareText(left.module, right.module)),
      };
    });
  }

  async function withLineage(fact: Fact, { module, inputHashes }: Planned): Promise<StoredFact> {
    const { provider, model, version = "" } = inferrer;
    const anchors = await Promise.all(
      fact.evidence.map(async (cited) => ({
        file_hash: snapshot.file(cited.path)?.hash ?? "",
        ...anchorOf(cited, (await readText(cited.path)) ?? ""),
      })),
    );
    const by = { inferrer: nameOfInferrer(inferrer), provider, model, prompt_version: version };
    return { ...fact, anchors, origin: { ...by, module, git_sha: snapshot.head, input_hashes: inputHashes } };
  }

  return {
    /** Puts an answer in the place of the module's last one. Resolves to how many of its facts were stored. */
    async keep(question: Planned, facts: readonly Fact[]): Promise<number> {
      const { module, hash } = question;
      const beliefs = await beliefsNow();
      const decided = beliefs.filter(({ decision, lost }) => decision && lost.length === 0);
      const isRepeat = (fact: Fact) =>
        decided.some((each) => each.fact.id === fact.id) ||
        decided.some((each) => isRewording(each.fact, fact));
      const fresh = await Promise.all(
        facts.filter((fact) => !isRepeat(fact)).map((fact) => withLineage(fact, question)),
      );
      // An answer with nothing usable in it is no reason to forget what still holds.
      const stays = (belief: Belief) => isPinned(belief) || (facts.length === 0 && belief.lost.length === 0);
      const kept = new Set(beliefs.filter(stays).map(({ fact }) => fact.id));

      await update((old) => {
        const others = old.facts.filter(
          ({ id, origin }) =>
            (origin.module !== module || kept.has(id)) && !fresh.some((each) => each.id === id),
        );
        const firstSeen = (fact: Fact) => (old.facts.find(({ id }) => id === fact.id) ?? fact).timestamp;
        return {
          facts: [...others, ...fresh.map((fact) => ({ ...fact, timestamp: firstSeen(fact) }))],
          asked: [...old.asked.filter((each) => each.module !== module), { module, hash }],
        };
      });
      return fresh.length;
    },

    /** Forgets the answers for modules that are gone. */
    async keepOnly(modules: readonly string[]): Promise<void> {
      const beliefs = await beliefsNow();
      if (beliefs.length === 0) return;
      const pinned = new Set(beliefs.filter(isPinned).map(({ fact }) => fact.id));
      await update(({ facts, asked }) => ({
        facts: facts.filter(({ id, origin }) => modules.includes(origin.module) || pinned.has(id)),
        asked: asked.filter(({ module }) => modules.includes(module)),
      }));
    },
  };
}
