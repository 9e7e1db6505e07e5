/** Something that isn't derived, such as a file. `Context` is the world at one moment. */
export interface Source<Context, Value = unknown> {
  readonly name: string;
  /** Equal whenever `read` would give an equal value. Every query asks for it, so it must be cheap. */
  stamp(context: Context, key: string): string | Promise<string>;
  read(context: Context, key: string): Value | Promise<Value>;
}

export interface Codec<Value> {
  encode(value: Value): Uint8Array;
  decode(bytes: Uint8Array): Value;
  /** Equal for equal values. Defaults to a hash of the encoded bytes. */
  stamp?(value: Value): string;
}

/** A pure function of its inputs, whose result is kept. It can have one result for each key, such as a path. */
export interface Derivation<Context, Value = unknown> {
  readonly name: string;
  /** Raise it when equal inputs would give another value, or the codec changes. */
  readonly version: number;
  /** All that it may ask for. It depends only on those that it does ask for. */
  readonly inputs: readonly Input<Context>[];
  readonly codec: Codec<Value>;
  derive(step: Step<Context, Value>): Promise<Value>;
}

export type Input<Context, Value = unknown> = Source<Context, Value> | Derivation<Context, Value>;

/** What a derivation is given while it runs. */
export interface Step<Context, Value = unknown> {
  /** For what can't change a result, such as a place to send warnings. */
  readonly context: Context;
  readonly key: string;
  /** Reads one of the declared inputs, and notes that the result depends on it. */
  get<T>(input: Input<Context, T>, key?: string): Promise<T>;
  /** The last result, however stale, for a derivation that can update it. The new one mustn't depend on that. */
  previous(): Value | undefined;
  /** Says that the inputs alone didn't decide the result, as after a lack of memory. It then serves this run only. */
  discard(): void;
}

/** The engine at one moment. Each result is checked once, when it is first asked for. */
export interface Run<Context> {
  /** The result, derived again first if any input that it read has changed. */
  get<T>(input: Input<Context, T>, key?: string): Promise<T>;
  /** Brings a result up to date without decoding it, and says where it came from. */
  trace<T>(derivation: Derivation<Context, T>, key?: string): Promise<Lineage>;
  /** The last result, however stale. Nothing is derived. */
  peek<T>(derivation: Derivation<Context, T>, key?: string): T | undefined;
  /** What has been derived so far, each as its name, and its key in brackets. */
  readonly derived: readonly string[];
  /** Whether any of those was discarded. */
  readonly hasDiscarded: boolean;
  /** Stores the new results. */
  finish(): void;
}

export interface Lineage {
  readonly version: number;
  /** The stamp of each input that was read, by its name, and its key in brackets. */
  readonly inputs: Readonly<Record<string, string>>;
}

export interface Engine<Context> {
  start(context: Context): Run<Context>;
}

/** Bytes by name. Any entry may vanish at any time, and a write is atomic. */
export interface ResultStorage {
  read(name: string): Uint8Array | undefined;
  write(name: string, bytes: Uint8Array): void;
}
