import { dirname, isAbsolute } from "node:path";
import { GromitError } from "@gromit/errors";
import { abbreviate } from "@gromit/text/internal";
import pLimit from "p-limit";
import type { Agent, AgentEvent, AgentOptions, Outcome, Session } from "./contract.js";
import { createHookRunner } from "./extensions/hooks.js";
import { expandSkill } from "./extensions/skills.js";
import { createFileWatcher } from "./loop/changed-files.js";
import { createConversation, type Shared } from "./loop/conversation.js";
import { subAgentRunner } from "./loop/delegate.js";
import { createEditLog } from "./loop/edit-log.js";
import { Task } from "./loop/task.js";
import { openPermissions } from "./permissions/permissions.js";
import { newSession } from "./sessions/store.js";
import { subAgentsTool } from "./tools/sub-agents.js";
import { hashOfBytes, readBytes } from "./tools/tool-context.js";

const MAX_TURNS = 50;
const MAX_PROMPT = 1_000_000;
const GO_ON = "Go on with the task.";

/** Rejects if a `session_start` hook denies it. */
export async function openAgent(options: AgentOptions): Promise<Agent> {
  const { memory, sessions, skills = [], redact, maxTurns = MAX_TURNS } = options;
  if (!(maxTurns >= 1))
    throw new GromitError("INVALID_ARGUMENT", `${maxTurns} is too few turns.`, {
      remedy: "Allow 1 or more.",
    });
  const emit = (event: AgentEvent) => options.onEvent?.(event);
  let session = options.resume ?? newSession();
  let isIncognito = options.incognito ?? false;
  const [sendInTurn, askInTurn, saveInTurn] = [pLimit(1), pLimit(1), pLimit(1)];

  const permissions = await openPermissions({
    ...options.permission,
    root: memory.root,
    home: options.env.HOME || options.env.USERPROFILE,
    protectedPaths: options.protectedPaths,
    readablePaths: skills.filter(({ path }) => /skill\.md$/i.test(path)).map(({ path }) => dirname(path)),
  });
  const unproven = new Set(session.unproven);
  const edits = createEditLog();
  const shared: Shared = {
    ...options,
    permissions,
    edits,
    watchFiles: createFileWatcher({
      project: options,
      unproven,
      save: () => save(),
      onChange: edits.noteChanges,
    }),
    runHooks: createHookRunner(options, () => session.id),
    inTurn: pLimit(1),
    mayScore: () => !isIncognito,
    askInTurn: (question) =>
      askInTurn(async () => {
        // An "always" to the question before may have settled it.
        if (permissions.judge(question).decision === "allow") return "yes";
        const answer = await options.ask?.(question);
        if (answer === "always") permissions.grant(question);
        return answer;
      }),
    spend({ input = 0, cached = 0, output = 0 }) {
      const { usage } = session;
      session = {
        ...session,
        usage: { input: usage.input + input, cached: usage.cached + cached, output: usage.output + output },
      };
    },
  };

  /** What the last task's files held before it, to tell whether the user has since undone it. */
  let last: { task: Task; originals: Map<string, string> } | undefined;

  const save = () =>
    saveInTurn(async () => {
      const files = conversation.toolContext.seen.toSaved();
      session = { ...session, messages: [...conversation.messages], files, unproven: [...unproven] };
      if (isIncognito || !sessions) return;
      const { id, revision, updated_at } = await sessions.save(session);
      session = { ...session, id, revision, updated_at };
    });

  async function willWrite(path: string, before: string | undefined): Promise<void> {
    if (!last?.originals.has(path))
      last?.originals.set(path, hashOfBytes(before === undefined ? undefined : Buffer.from(before)));
    if (!isAbsolute(path)) unproven.add(path);
    // Saved first, so that no crash leaves an edit that the proof doesn't know of.
    await save();
  }

  const { classify } = options.router;
  const conversation = createConversation(shared, {
    messages: session.messages,
    seen: session.files,
    moreTools: [subAgentsTool(subAgentRunner(shared, { emit, willWrite, classify }))],
    emit,
    willWrite,
    save,
  });

  async function listChangedFiles(originals: ReadonlyMap<string, string>): Promise<Map<string, string>> {
    const hashes = await Promise.all(
      [...originals.keys()].map((path) => readBytes(options, path).then(hashOfBytes, () => "")),
    );
    return new Map([...originals].filter(([, hash], at) => hash !== hashes[at]));
  }

  async function noticeUndoing(): Promise<void> {
    if (last?.originals.size && (await listChangedFiles(last.originals)).size === 0)
      await last.task.reward(0);
    last = undefined;
  }

  async function send(given: string, signal?: AbortSignal): Promise<Outcome> {
    const isGoingOn = given.trim() === "" && session.task !== "";
    if ((given.trim() === "" && !isGoingOn) || given.length > MAX_PROMPT)
      throw new GromitError("INVALID_ARGUMENT", "A prompt needs from 1 to a million characters.", {
        remedy: "Say what is to be done.",
      });
    const expanded = expandSkill(given, skills, permissions.denies);
    const prompt = isGoingOn ? GO_ON : (redact?.(expanded, "") ?? expanded);
    if (!isGoingOn)
      session = {
        ...session,
        task: prompt,
        title: session.title || abbreviate(redact?.(given, "") ?? given, 100),
      };

    await noticeUndoing();
    edits.clear();
    const task = await Task.open(conversation, {
      prompt,
      goal: session.task,
      kind: classify(session.task),
      maxTurns,
      unproven,
      signal,
    });
    last = { task, originals: new Map() };
    const result = await task.run();
    last.originals = await listChangedFiles(last.originals);
    const outcome = {
      ...result,
      refused: edits.listRefused(),
      session: isIncognito || !sessions ? null : session.id,
      usage: session.usage,
    };
    emit({ type: "done", ...outcome });
    return outcome;
  }

  const { denial } = await shared.runHooks("session_start", { resumed: options.resume !== undefined });
  if (denial)
    throw new GromitError("TOOL_REFUSED", denial, {
      remedy: "Do as the hook says, or remove it from the settings.",
    });

  return {
    get session(): Session {
      return session;
    },
    get isIncognito() {
      return isIncognito;
    },
    send: (prompt, { signal } = {}) => sendInTurn(() => send(prompt, signal)),
    goIncognito() {
      isIncognito = true;
    },
    close: () =>
      sendInTurn(async () => {
        await noticeUndoing();
        await shared.runHooks("session_end", {});
      }),
  };
}
