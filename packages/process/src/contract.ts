export interface ProcessOptions {
  readonly cwd: string;
  /** All of it: nothing is inherited. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly input?: string;
  readonly timeoutMs: number;
  /** How many characters of each output to keep, from its start and its end. Defaults to 30,000. */
  readonly maxOutput?: number;
  /** Of its standard output. With `latin1`, each character is one byte. Defaults to `utf8`. */
  readonly encoding?: "utf8" | "latin1";
  /** Gets standard output and error as they come, uncut. */
  readonly onOutput?: (text: string) => void;
  /** Ends the program, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Finished {
  /** Null if a signal ended it. */
  readonly code: number | null;
  readonly timedOut: boolean;
  readonly stdout: string;
  /** Standard output and error, as they came. */
  readonly output: string;
}

/** A program that goes on running, such as a server. */
export interface Running {
  readonly stdout: AsyncIterable<string>;
  write(text: string): void;
  /** The end of what it wrote to standard error, or why it couldn't start. */
  complaints(): string;
  /** Resolves once it, and all that it started, has been ended. */
  stop(): Promise<void>;
}

export type StartProcess = (
  command: readonly string[],
  options: Pick<ProcessOptions, "cwd" | "env">,
) => Running;

/** Rejects with COMMAND_FAILED only if the program can't be started. */
export type RunProcess = (command: string | readonly string[], options: ProcessOptions) => Promise<Finished>;
