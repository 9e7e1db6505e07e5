import { dirname } from "node:path";
import pLimit from "p-limit";
import { trackChangedFiles } from "./checkpoints/changed-files.js";
import { createCheckpoints } from "./checkpoints/checkpoints.js";
import { openSessionCopies } from "./checkpoints/copies.js";
import type { AgentEvent, AgentOptions, Answer, Question, Session } from "./contract.js";
import { createHookRunner } from "./extensions/hooks.js";
import { createConversation, type Shared } from "./loop/conversation.js";
import { subAgentRunner } from "./loop/delegate.js";
import { createEditLog } from "./loop/edit-log.js";
import { openPermissions } from "./permissions/permissions.js";
import { newSession } from "./sessions/store.js";
import { subAgentsTool } from "./tools/sub-agents.js";

/** Builds the parts of one agent from its session, and saves them back to that. */
export async function openAgentState(options: AgentOptions) {
  const { memory, sessions, skills = [] } = options;
  const opened = options.resume ?? newSession();
  const copiesName = opened.copies ?? opened.id;
  const current: { session: Session; isIncognito: boolean; isDeclined: boolean } = {
    session: { ...opened, copies: copiesName },
    isIncognito: options.incognito ?? false,
    isDeclined: false,
  };
  const [askInTurn, saveInTurn] = [pLimit(1), pLimit(1)];

  const permissions = await openPermissions({
    ...options.permission,
    root: memory.root,
    home: options.env.HOME || options.env.USERPROFILE,
    protectedPaths: options.protectedPaths,
    findHider: options.findHider,
    readablePaths: skills.filter(({ path }) => /skill\.md$/i.test(path)).map(({ path }) => dirname(path)),
  });

  function emit(event: AgentEvent): void {
    if (event.type === "context" && !event.agent)
      current.session = { ...current.session, context: { tokens: event.tokens, size: event.size } };
    options.onEvent?.(event);
  }

  async function ask(question: Question): Promise<Answer | undefined> {
    // The answer to the question before may have settled it.
    if (current.isDeclined) return "no";
    if (permissions.judge(question).decision === "allow") return "yes";
    const given = await options.ask?.(question);
    const answer = typeof given === "object" && given.reason.trim() === "" ? "no" : given;
    if (answer === "always") permissions.grant(question);
    current.isDeclined = answer === "no";
    return answer;
  }

  const save = (): Promise<void> =>
    saveInTurn(async () => {
      current.session = {
        ...current.session,
        messages: [...conversation.messages],
        files: conversation.toolContext.seen.toSaved(),
        rules: conversation.ruleDelivery.listGiven(),
        unproven: [...changedFiles.proof.unproven],
        proof_failed: changedFiles.proof.hasFailed,
        checkpoints: checkpoints.list(),
      };
      if (current.isIncognito || !sessions) return;
      const { id, revision, updated_at } = await sessions.save(current.session);
      current.session = { ...current.session, id, revision, updated_at };
    });

  const edits = createEditLog();
  const copies = openSessionCopies(sessions?.openCopies?.(copiesName), () => !current.isIncognito);
  const checkpoints = createCheckpoints({ project: options, copies, saved: opened.checkpoints ?? [], save });
  const changedFiles = trackChangedFiles({ session: opened, checkpoints, save, onChange: edits.noteChanges });
  const shared: Shared = {
    ...options,
    permissions,
    edits,
    checkpoints,
    changedFiles,
    runHooks: createHookRunner(options, () => current.session.id),
    inTurn: pLimit(1),
    askInTurn: (question) => askInTurn(ask, question),
    isDeclined: () => current.isDeclined,
    mayScore: () => !current.isIncognito,
    spend({ input = 0, cached = 0, output = 0 }) {
      const { usage } = current.session;
      const total = {
        input: usage.input + input,
        cached: usage.cached + cached,
        output: usage.output + output,
      };
      current.session = { ...current.session, usage: total };
    },
  };

  const moreTools = [subAgentsTool(subAgentRunner(shared, { emit, classify: options.router.classify }))];
  const conversation = createConversation(shared, { saved: opened, moreTools, emit, save });
  return { current, conversation, copies };
}
