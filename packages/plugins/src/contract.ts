export type PluginKind = "extractor" | "language";

export interface PluginSource {
  /** The module that is loaded. Absolute. */
  readonly path: string;
  /** Of the module, the files that it names by relative path, and the package.json beside it. */
  readonly hash: string;
  /** It imports `@gromit/extract`, which may not be installed beside it. */
  readonly needsKit: boolean;
}

/** What a plugin says of itself. Each kind adds fields of its own. Fit for JSON. */
export interface PluginDescription {
  readonly kind: PluginKind;
  readonly name: string;
  readonly version: string;
}

export interface ExtractorDescription extends PluginDescription {
  readonly kind: "extractor";
  readonly inputs: readonly string[];
}

export interface ThreadOptions {
  /** A module that calls `servePlugin`. */
  readonly worker: URL;
  /** The time limit of each call. */
  readonly seconds: number;
  readonly signal?: AbortSignal;
}

/** Answers what a plugin asks of its host during a call. */
export type Answer = (question: unknown) => unknown;

/** The thread starts with the first call, and calls take turns. */
export interface PluginThread {
  /** The result has been through JSON. After a call that hangs or ends the thread, every call rejects at once. */
  call(request: unknown, answer?: Answer): Promise<unknown>;
  close(): void;
}

/** Asks the host a question, and blocks the plugin's thread until it is answered. */
export type Ask = (question: unknown) => unknown;

/** A loaded plugin, on its own thread. */
export interface PluginServer {
  describe(): PluginDescription | Promise<PluginDescription>;
  handle(request: unknown, ask: Ask): Promise<unknown>;
}

export interface InstalledPlugin {
  readonly name: string;
  /** The module that is loaded. */
  readonly path: string;
  /** Why it isn't loaded for the repository at hand, if it isn't. */
  readonly problem?: string;
}
