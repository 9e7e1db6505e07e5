import type { Memory, Packet, Rules } from "@gromit/memory/contract";
import type { Redact } from "@gromit/patch/contract";
import type { ModelRuntime, Outcome, PlanTask, ProofCommand } from "@gromit/plan/contract";
import type { PlanStore } from "@gromit/plan-server/contract";
import type { ProcessOptions, RunProcess } from "@gromit/process/contract";

export interface Machine {
  readonly run: RunProcess;
  readonly env: ProcessOptions["env"];
  /** Applied to all that is stored or sent to a model. */
  readonly redact?: Redact;
  /** For a host that can remove a folder when no exit handler runs. What it returns is called once that is gone. */
  readonly trackTempFolder?: (folder: string) => () => void;
}

export interface SourceOptions extends Machine {
  readonly memory: Memory;
  /** Without them, rules reach a model in its packets, but don't become constraints. */
  readonly rules?: Pick<Rules, "rulesFor">;
  /** Without it, a packet is its sections, one after another. */
  readonly renderPacket?: (packet: Packet) => string;
}

/** Which conversation with an agent belongs to which task. */
export interface Conversations {
  get(taskId: string, agent: string): Promise<string | undefined>;
  set(taskId: string, agent: string, id: string | undefined): Promise<void>;
}

export interface SavedPlans extends PlanStore {
  readonly conversations: Conversations;
}

/** Drafts and challenges may each have a model of their own. */
export type Role = "default" | "draft" | "challenge";

/** A model of `@gromit/models` is one. */
export interface PlanModel {
  /** In tokens, for a prompt and its reply together. With it, a prompt is made to fit. */
  readonly contextSize?: number;
  generate(request: {
    readonly system: string;
    readonly messages: readonly { readonly role: "user"; readonly text: string }[];
    readonly format?: Readonly<Record<string, unknown>>;
    readonly temperature?: number;
    readonly signal?: AbortSignal;
  }): Promise<{ readonly text: string; readonly finish?: string }>;
}

export interface Backend {
  readonly runtime: ModelRuntime;
  /** Has an agent change the plan itself, through its tools. Resolves to what it says at the end. */
  drive?(taskId: string, instruction: string, signal?: AbortSignal): Promise<string>;
}

export interface AgentTurn {
  readonly prompt: string;
  readonly model?: string;
  /** The conversation to go on with. */
  readonly session?: string;
  /** The command line of the plan's MCP server, if the agent is to use it. */
  readonly tools?: readonly string[];
  readonly signal?: AbortSignal;
}

/** Someone's coding agent, as a command line. */
export interface AgentCommand {
  readonly name: string;
  readonly takesTools: boolean;
  ask(turn: AgentTurn): Promise<{ readonly text: string; readonly session?: string }>;
}

/** A node and all below it. The node defaults to the root. */
export interface Selection {
  readonly taskId: string;
  readonly nodeId?: string;
  readonly signal?: AbortSignal;
  /** Told what is being done, in a few words. */
  readonly onStep?: (doing: string) => void;
}

export interface Developer {
  /** Goes on until all is drafted, or what is left needs a person. Resolves to anything that an agent said. */
  develop(selection: Selection): Promise<string | undefined>;
  /** Develops the whole plan with nobody to ask: it takes the first approach of each choice, and includes all uses. */
  finish(selection: Omit<Selection, "nodeId"> & { readonly followUp?: string }): Promise<string | undefined>;
  /** Adds these files to the plan, and mends their open uses. */
  includeUses(
    selection: Omit<Selection, "nodeId"> & { readonly paths: readonly string[] },
  ): Promise<string | undefined>;
  /** Records a follow-up, and changes the nodes that it bears on. If it isn't met, it stays open in the task. */
  revise(selection: Selection & { readonly text: string }): Promise<string | undefined>;
  /** Takes only the node itself forward: to a choice, to its children, or to its patch. */
  expand(selection: Selection): Promise<string | undefined>;
  /** Writes the patches anew, given what is wrong with them. A long one gets further hunks instead. */
  repair(selection: Selection & { readonly failure: string }): Promise<string | undefined>;
}

export interface ProofResult extends ProofCommand {
  /** `unverified` means that it fails without the patches too, ran no test, or may have run the unpatched code. */
  readonly outcome: Outcome;
  /** Why it is `unverified`, as a sentence. */
  readonly reason?: string;
  /** Its program, script or runner isn't there. */
  readonly didNotStart?: boolean;
  readonly output: string;
}

export interface Commit {
  readonly sha: string;
  readonly paths: readonly string[];
  /** Applied paths that were left out, because git ignores them. */
  readonly ignored: readonly string[];
}

export interface Workbench {
  /**
   * Brings the plan up to date with the files. Uses are searched for again if a file that has one has changed, and
   * with `searchUses`, in any case.
   */
  refresh(taskId: string, options?: { readonly searchUses?: boolean }): Promise<PlanTask>;
  /** The task, with the applied patches that someone has committed with git as committed. Nothing is saved. */
  withManualCommits(task: PlanTask): Promise<PlanTask>;
  /** One diff of the patches that are ready to apply, with secrets in its context redacted. */
  diff(selection: Selection): Promise<string>;
  /** What `verify` should run. Show them to the user first: they run the repository's code. */
  commandsFor(selection: Selection): Promise<readonly ProofCommand[]>;
  /** Runs commands on a patched copy of the repository, and records the results in the plan. */
  verify(
    selection: Selection & { readonly commands: readonly ProofCommand[] },
  ): Promise<readonly ProofResult[]>;
  /** All of the patches, or none. Resolves to the paths that changed. */
  apply(selection: Selection): Promise<readonly string[]>;
  /**
   * Commits what the applied patches changed. Every other edit stays as it was, staged or not, in those files
   * too. It rejects if a patch is no longer in its file, or changes lines that aren't committed.
   */
  commit(selection: Selection & { readonly message?: string }): Promise<Commit>;
}
