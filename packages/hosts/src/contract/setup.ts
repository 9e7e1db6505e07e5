import type { Environment } from "./hook.js";

export interface SetupOptions {
  /** The program and arguments that run Gromit, with absolute paths. */
  readonly command: readonly string[];
  /** Says where the host's settings are. Its `GROMIT_HOME`, if set, is passed on to the hook and the server. */
  readonly env: Environment;
  readonly brief?: boolean;
  /** Have the hook attach the repository that a session starts in. */
  readonly attach?: boolean;
  /** Decides how the hook's command is quoted. Defaults to this process's. */
  readonly platform?: string;
}

export interface SettingsFile {
  readonly path: string;
  /** What Gromit needs in it. */
  readonly text: string;
}

export interface SettingsChange {
  readonly path: string;
  readonly change: "created" | "updated" | "deleted" | "none";
  /** A copy of the file as it was. */
  readonly backup?: string;
}

export interface InstalledProgram {
  readonly words: readonly string[];
  /** The `GROMIT_HOME` that it is given, if any. */
  readonly home?: string;
}

export interface HostSetup {
  /** The shell command that the host will run. */
  readonly hookCommand: string;
  readonly files: readonly SettingsFile[];
  /** What only the user can do. */
  readonly steps: readonly string[];
  /** Keeps all else in the files, and is safe to repeat. If one of them can't be parsed, none is changed. */
  write(): SettingsChange[];
  remove(): SettingsChange[];
  /** The programs that the host's settings now run for Gromit. */
  installed(): InstalledProgram[];
}

/** Runs a command line in the system's shell, and waits for it. `error` says why it didn't start or end. */
export type RunShell = (
  command: string,
  options: {
    readonly cwd: string;
    readonly env: Environment;
    readonly input: string;
    readonly timeout: number;
  },
) => { readonly stdout: string | null; readonly stderr: string | null; readonly error?: Error };

export interface InstallOptions extends SetupOptions {
  /** Defaults to what the host's settings say now. */
  readonly brief?: boolean;
  /** Likewise, and to true where they have no hook yet. */
  readonly attach?: boolean;
  readonly runShell: RunShell;
}
