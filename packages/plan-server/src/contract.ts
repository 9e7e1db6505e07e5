import type { Host, ModelRuntime, NodeStatus, OpenWork, PlanState, PlanTask } from "@gromit/plan/contract";

export interface PlanStore {
  get(id: string): Promise<PlanTask | undefined>;
  /** The one that changed last comes first. */
  list(): Promise<readonly PlanTask[]>;
  /** Durable before it resolves. False, with nothing saved, unless the stored revision is `over`, or there is none. */
  save(task: PlanTask, over: number | undefined): Promise<boolean>;
}

export interface PlanServerOptions extends Omit<Host, "signal"> {
  readonly store?: PlanStore;
  /** Without one, the methods that need a model reject with MODEL_NOT_CONFIGURED. */
  readonly runtime?: ModelRuntime;
}

export interface TaskSummary {
  readonly id: string;
  readonly objective: string;
  readonly revision: number;
  readonly status: NodeStatus;
  /** Says too whether it was verified, applied or committed. */
  readonly state: PlanState;
  /** A plan that has gone on after a commit has `some`. */
  readonly committed: "none" | "some" | "all";
  readonly open: OpenWork;
}

/** A server, in this process or at the end of a socket. */
export interface PlanClient {
  /** Rejects with a `GromitError`. A mutation resolves to the task. */
  call<Result = PlanTask>(
    method: string,
    params?: object,
    options?: { readonly signal?: AbortSignal },
  ): Promise<Result>;
}

export interface PlanServer extends PlanClient {
  /** Takes a step of the host's own, in its turn among the task's mutations. */
  change(taskId: string, step: (task: PlanTask) => PlanTask | Promise<PlanTask>): Promise<PlanTask>;
  /** Called after each change is saved. Returns a function that ends that. */
  subscribe(listener: (task: PlanTask) => void): () => void;
  /** Makes a task the one that `initialize` names as active, as any change to it does. */
  focus(taskId: string): void;
}

export interface Listener {
  readonly path: string;
  /** Resolves when a client has asked for `shutdown`. */
  readonly shutDown: Promise<void>;
  close(): Promise<void>;
}

export interface Connection extends PlanClient {
  close(): void;
}
