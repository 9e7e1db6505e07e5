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

export interface Settings {
  /** Default token budgets for each level of packet. */
  readonly budget: { readonly project?: number; readonly spec?: number; readonly task?: number };
}
