import { GromitError } from "@gromit/errors";
import { abbreviate, listSome } from "@gromit/text/internal";
import pLimit from "p-limit";
import { openAgentState } from "./agent-state.js";
import { formatChanges } from "./checkpoints/format-changes.js";
import type { Agent, AgentOptions, Outcome, SendOptions, Undone } from "./contract.js";
import { expandSkill } from "./extensions/skills.js";
import { compact } from "./loop/compact.js";
import { openDriver } from "./loop/driver.js";
import { formatAttachments, resolveMentions } from "./loop/mentions.js";
import { describeUndo, GO_ON, MODE_CHANGES } from "./loop/prompts.js";
import { createStopChecks } from "./loop/stop-checks.js";
import { Task } from "./loop/task.js";
import { runUserCommand } from "./loop/user-command.js";
import { listAllowedFiles } from "./tools/project-files.js";

const MAX_TURNS = 50;
const MAX_PROMPT = 1_000_000;
const TITLE_LENGTH = 100;
const MAX_UNDONE_NAMED = 30;

/** Rejects if a `session_start` hook denies it. */
export async function openAgent(options: AgentOptions): Promise<Agent> {
  const { router, sessions, skills = [], redact = (text) => text, maxTurns = MAX_TURNS } = options;
  if (!(maxTurns >= 1))
    throw new GromitError("INVALID_ARGUMENT", `${maxTurns} is too few turns.`, {
      remedy: "Allow 1 or more.",
    });
  const { current, conversation, copies } = await openAgentState(options);
  const { shared, emit } = conversation;
  const { permissions, checkpoints, changedFiles, edits } = shared;
  const inTurn = pLimit(1);
  let lastTask: Task | undefined;
  const startedInPlan = permissions.mode === "plan";

  /** A task whose changes were all taken back, by `undo` or by hand, counts against its model. */
  async function scoreLastTask({ isUndone = checkpoints.isTurnReverted() } = {}): Promise<void> {
    if (isUndone) await lastTask?.reward(0);
    lastTask = undefined;
  }

  /** The model learns of other modes from what is refused. */
  async function tellOfModeChange(): Promise<void> {
    const texts = conversation.messages.map((message) => (message.role === "user" ? message.text : ""));
    const lastTold = texts.findLast((text) => Object.values(MODE_CHANGES).includes(text));
    const wasPlan = lastTold ? lastTold === MODE_CHANGES.toPlan : startedInPlan;
    const isPlan = permissions.mode === "plan";
    if (wasPlan === isPlan) return;
    await conversation.add({
      role: "user",
      text: isPlan ? MODE_CHANGES.toPlan : MODE_CHANGES.fromPlan,
      shown: "",
    });
  }

  async function send(
    given: string,
    { signal, images = [], attachments = [] }: SendOptions = {},
  ): Promise<Outcome> {
    const isEmpty = given.trim() === "" && images.length + attachments.length === 0;
    const attachedText = formatAttachments(attachments, conversation);
    if ((isEmpty && current.session.task === "") || given.length + attachedText.length > MAX_PROMPT)
      throw new GromitError("INVALID_ARGUMENT", "A prompt needs from 1 to a million characters.", {
        remedy: "Say what is to be done.",
      });
    const typed = redact(given, "");
    const prompt = isEmpty
      ? GO_ON
      : redact(expandSkill(given, skills, permissions.denies), "") + attachedText;
    const title = abbreviate(isEmpty ? current.session.task : typed, TITLE_LENGTH);
    // An empty prompt takes the last task up again, with its proof.
    if (isEmpty) changedFiles.proof.hasFailed = false;
    else
      current.session = {
        ...current.session,
        task: prompt,
        title: current.session.task ? current.session.title : title,
      };

    await scoreLastTask();
    current.isDeclined = false;
    const mentioned = await resolveMentions(given, conversation);
    // A no to an image leaves only that out.
    current.isDeclined = false;
    edits.clear();
    checkpoints.startTurn(title);
    await tellOfModeChange();

    const { task: goal } = current.session;
    const checks = createStopChecks(conversation, signal);
    const attached = { files: mentioned.files, images: [...images, ...mentioned.images] };
    const kind = router.classify(goal);
    lastTask = await Task.open(conversation, {
      prompt,
      typed,
      ...attached,
      goal,
      kind,
      maxTurns,
      checks,
      signal,
    });
    const outcome = {
      ...(await lastTask.run()),
      ...checks.describeProof(),
      refused: edits.listRefused(),
      session: current.isIncognito || !sessions ? null : current.session.id,
      usage: current.session.usage,
    };
    emit({ type: "done", ...outcome });
    return outcome;
  }

  function runCommand(command: string, signal?: AbortSignal) {
    // The first prompt makes a better title, and replaces this.
    if (current.session.title === "")
      current.session = { ...current.session, title: abbreviate(`!${redact(command, "")}`, TITLE_LENGTH) };
    return runUserCommand(conversation, command, signal);
  }

  async function undo(): Promise<Undone | undefined> {
    const isOfLastTask = checkpoints.listTurnPaths().length > 0;
    const undone = await checkpoints.undo();
    if (!undone) return undefined;
    changedFiles.noteRestored(undone.restored);
    const text = describeUndo(listSome(undone.restored, MAX_UNDONE_NAMED));
    await (undone.restored.length > 0
      ? conversation.add({ role: "user", text, shown: "/undo" })
      : conversation.save());
    await scoreLastTask({ isUndone: isOfLastTask });
    return undone;
  }

  async function compactNow({ focus = "", signal }: Parameters<Agent["compact"]>[0] = {}): Promise<boolean> {
    if (conversation.messages.length < 2) return false;
    const { task: goal } = current.session;
    const { retryForMs } = options;
    const driver = await openDriver(router, {
      kind: router.classify(goal),
      tokens: () => 0,
      emit,
      retryForMs,
    });
    const request = {
      goal,
      unproven: changedFiles.proof.unproven,
      isAsked: true,
      focus: redact(focus, ""),
      signal,
    };
    return compact(conversation, driver, request).catch((error) =>
      signal?.aborted ? false : Promise.reject(error),
    );
  }

  const { denial } = await shared.runHooks("session_start", { resumed: options.resume !== undefined });
  if (denial)
    throw new GromitError("TOOL_REFUSED", denial, {
      remedy: "Do as the hook says, or remove it from the settings.",
    });

  return {
    get session() {
      return current.session;
    },
    get isIncognito() {
      return current.isIncognito;
    },
    get mode() {
      return permissions.mode;
    },
    setMode(mode) {
      permissions.mode = mode;
    },
    send: (prompt, how) => inTurn(() => send(prompt, how)),
    runCommand: (command, { signal } = {}) => inTurn(() => runCommand(command, signal)),
    diff: () => formatChanges(checkpoints.listChanges(), { copies, redact, hides: permissions.hides }),
    undo: () => inTurn(undo),
    compact: (how) => inTurn(() => compactNow(how)),
    listFiles: () => listAllowedFiles(shared),
    goIncognito() {
      current.isIncognito = true;
    },
    close: () =>
      inTurn(async () => {
        await scoreLastTask();
        await shared.runHooks("session_end", {});
      }),
  };
}
