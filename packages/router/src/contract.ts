export type TaskKind =
  | "debugging"
  | "review"
  | "refactoring"
  | "tests"
  | "explanation"
  | "planning"
  | "documentation"
  | "generation"
  | "general";

/** One provider's model. */
export interface Arm {
  readonly id: string;
  /** In tokens. */
  readonly contextSize: number;
  /** It can call tools. */
  readonly tools: boolean;
  /** In any unit that all the arms share, such as dollars for a million tokens. */
  readonly cost: number;
}

export interface Score {
  readonly arm: string;
  readonly kind: string;
  /** A moving average of its rewards, from 0 to 1. */
  readonly quality: number;
  /** How many outcomes that average is worth, now that the older ones have faded. */
  readonly weight: number;
  readonly tasks: number;
}

export interface QualityStore {
  read(): Promise<readonly Score[]>;
  /** No concurrent change is lost. */
  update(change: (scores: readonly Score[]) => readonly Score[]): Promise<void>;
}

export interface RouterOptions<A extends Arm> {
  readonly arms: readonly A[];
  readonly store?: QualityStore;
  /** How much quality the dearest arm must have over a free one to be preferred. Defaults to 0.1. */
  readonly costWeight?: number;
  /** From 0 up to 1. */
  readonly random?: () => number;
  readonly now?: () => number;
}

export interface Need {
  readonly kind: TaskKind;
  /** The least context that will do. */
  readonly tokens?: number;
  /** Defaults to true. */
  readonly tools?: boolean;
}

export interface Router<A extends Arm = Arm> {
  classify(task: string): TaskKind;
  /** Undefined if every arm is unfit, or cooling down. */
  pick(need: Need): Promise<A | undefined>;
  /** `value` is from 0 to 1. `share` is the arm's part in the task, and defaults to all of it. */
  reward(outcome: {
    readonly arm: string;
    readonly kind: TaskKind;
    readonly value: number;
    readonly share?: number;
  }): Promise<void>;
  /** Without a time, it is 30 seconds, doubled for each failure since the arm's last reward. */
  coolDown(arm: string, ms?: number): void;
}
