/** What identifies a repository beyond its path. */
export interface RepoIdentity {
  /** Git's common directory, which linked worktrees share. */
  readonly gitDir?: string;
  /** Tells that very directory from another, wherever it is moved. */
  readonly gitDirStamp?: string;
  /** A commit of the repository, by which it is recognised after a move. */
  readonly commit?: string;
}

/** Everything that is kept about one project. Cells share no state. */
export interface Cell extends RepoIdentity {
  readonly name: string;
  /** The cell's own folder, in the workspace. */
  readonly dir: string;
  /** The root of the attached work tree. */
  readonly repoPath: string;
  readonly createdAt: string;
}

export interface CellStore {
  /** Rejects with PROJECT_EXISTS if the name is taken. Of racing callers, exactly one succeeds. */
  create(name: string, repoPath: string, identity?: RepoIdentity): Promise<Cell>;
  /** Rejects with PROJECT_NOT_FOUND, DATA_DAMAGED or VERSION_TOO_NEW. */
  get(name: string): Promise<Cell>;
  /** In order of name. A cell that can't be read is left out, with a warning. */
  list(): Promise<Cell[]>;
  /** Points a cell at another path, keeping all that it holds. */
  repoint(name: string, repoPath: string, identity?: RepoIdentity): Promise<Cell>;
  /** Removes the cell and all that it holds. Never touches the repository. */
  delete(name: string): Promise<void>;
}

/** Where a work tree is, with links resolved. */
export interface GitPlace {
  readonly root: string;
  /** Git's common directory, which linked worktrees share. */
  readonly commonDir: string;
}

/** What is asked of a repository, to tell whose cell is whose. `openRepo` of `@gromit/repo` gives one. */
export interface Repository extends GitPlace {
  /** Null before the first commit. */
  head(): Promise<string | null>;
  hasCommit(sha: string): Promise<boolean>;
  /** The addresses of its remotes. */
  remotes(): Promise<readonly string[]>;
}
