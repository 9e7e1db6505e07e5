export type Environment = Readonly<Record<string, string | undefined>>;

export interface WorkspaceRoot {
  /** Absolute. It may not exist yet. */
  readonly path: string;
  /** The user's `config.toml`, which may not exist. */
  readonly settingsFile: string;
}

export interface Resolver {
  /** Reads no file and creates nothing. */
  resolve(): WorkspaceRoot;
}

/** A third-party extractor or language pack that the user has added. */
export interface ExtractorSetting {
  readonly name: string;
  /** Absent for an extractor. */
  readonly kind?: "language";
  /** Its module: absolute, or from the folder of the settings file. */
  readonly path: string;
  /** Of its code when it was added. */
  readonly hash?: string;
  readonly timeout_seconds?: number;
}

export interface Settings {
  readonly extractors: readonly ExtractorSetting[];
  /** Whether the user's own rule files apply to every project. */
  readonly rules: { readonly global: boolean };
  /** Default token budgets for each level of packet. */
  readonly budget: { readonly project?: number; readonly spec?: number; readonly task?: number };
}

/** The `[provider]` table as it is written, with no variable expanded. `@gromit/models` takes it. */
export interface ProviderSettings {
  readonly default?: string;
  readonly model?: string;
  readonly timeout_seconds?: number;
  readonly api_keys?: Readonly<Record<string, string>>;
  readonly endpoints?: Readonly<Record<string, string>>;
  readonly context_sizes?: Readonly<Record<string, number>>;
  /** Names the file, the line and the key, for a message. */
  locate(...key: string[]): string;
}
