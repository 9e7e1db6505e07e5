import type { Warn } from "@gromit/errors/contract";
import type { Definition, Fact, SourceFile } from "@gromit/fact/contract";

/** Redacted text of the repository's files. Undefined for one that is absent. */
export type ReadText = (path: string) => Promise<string | undefined>;

export interface InferOptions {
  readonly readText?: ReadText;
  /** Without these, only the files that the observed facts cite are known. */
  readonly files?: readonly SourceFile[];
  readonly definitionsOf?: (path: string) => readonly Definition[];
  readonly signal?: AbortSignal;
  readonly warn?: Warn;
}

export interface TokenUse {
  readonly input: number;
  readonly output: number;
}

/** All that a model is sent. */
export interface Request {
  readonly system: string;
  readonly prompt: string;
  /** The JSON schema of the answer. */
  readonly format: Readonly<Record<string, unknown>>;
}

/** A part of an inference that is asked, and stored, on its own. */
export interface Question {
  /** The folder that it is about. */
  readonly module: string;
  readonly request: Request;
  /** Of the observed facts, and of the text that is shown of each file. */
  readonly inputHashes: Readonly<Record<string, string>>;
  /** Resolves to claims that are not yet checked. */
  ask(): Promise<{ readonly output: unknown; readonly usage?: TokenUse }>;
}

export interface Inferrer {
  /** Recorded in each fact's provenance, such as a model's name. */
  readonly name?: string;
  /** Of the prompt. While it and the inputs are unchanged, nothing is asked again. */
  readonly version?: string;
  readonly provider?: string;
  readonly model?: string;
  /** Whatever it returns is checked, and labelled inferred, before it is stored. */
  infer(observed: readonly Fact[], options?: InferOptions): Promise<readonly Fact[]>;
  /** The same work in parts, with nothing sent yet. Memory prefers it, and asks only the parts that changed. */
  plan?(observed: readonly Fact[], options?: InferOptions): Promise<readonly Question[]>;
}

/** A model of `@gromit/models` is one. */
export interface InferenceModel {
  readonly provider: string;
  readonly name: string;
  /** In tokens, for a prompt and its reply together. */
  readonly contextSize: number;
  /** A rejection with the code MODEL_CONTEXT_EXCEEDED is answered with a shorter prompt. */
  generate(request: {
    readonly system: string;
    readonly messages: readonly { readonly role: "user"; readonly text: string }[];
    readonly format: Request["format"];
    readonly signal?: AbortSignal;
  }): Promise<{ readonly text: string; readonly finish?: string; readonly usage?: TokenUse }>;
}

export interface CheckOptions {
  /** The facts that a claim may cite by id. */
  readonly observed: readonly Fact[];
  readonly readText: ReadText;
  /** Who made the claims. */
  readonly source: string;
  /** Applied to what a claim says, before that gets its id. */
  readonly redact?: (text: string) => string;
}

export interface CheckedInference {
  /** All inferred, with ids and evidence hashes of our own making. */
  readonly facts: readonly Fact[];
  /** Why each other claim was dropped. */
  readonly dropped: readonly string[];
}
