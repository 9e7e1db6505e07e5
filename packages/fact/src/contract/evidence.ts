export interface Evidence {
  /** Repository-relative, with forward slashes. */
  readonly path: string;
  /** Counted from 1, both ends included. */
  readonly start_line: number;
  readonly end_line: number;
  /** Of the cited lines alone. */
  readonly hash: string;
}

/** Evidence as an author gives it. With no lines, it is the whole file. */
export interface Citation {
  readonly path: string;
  readonly start_line?: number;
  readonly end_line?: number;
}
