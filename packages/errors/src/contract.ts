/** Stable: a code keeps its meaning in every release. New ones may be added. */
export type ErrorCode =
  | "INVALID_ARGUMENT"
  | "GIT_MISSING"
  | "GIT_TOO_OLD"
  | "GIT_FAILED"
  | "NOT_A_REPOSITORY"
  | "REPO_MOVED"
  | "REPO_CHANGED"
  | "FILE_NOT_FOUND"
  | "SYMBOL_NOT_FOUND"
  | "FILE_UNREADABLE"
  | "FILE_UNWRITABLE"
  | "WORKSPACE_IN_REPO"
  | "WORKSPACE_UNWRITABLE"
  | "SETTINGS_INVALID"
  | "PROJECT_NOT_FOUND"
  | "PROJECT_EXISTS"
  | "CONFIRMATION_NEEDED"
  | "DATA_DAMAGED"
  | "CACHE_DAMAGED"
  | "VERSION_TOO_NEW"
  | "LOCK_TIMEOUT"
  | "RULE_NOT_FOUND"
  | "EXTRACTOR_INVALID"
  | "EXTRACTOR_NOT_FOUND"
  | "TASK_NOT_FOUND"
  | "BUDGET_TOO_SMALL"
  | "FACT_NOT_FOUND"
  | "MODEL_NOT_CONFIGURED"
  | "MODEL_KEY_REFUSED"
  | "MODEL_RATE_LIMITED"
  | "MODEL_UNAVAILABLE"
  | "MODEL_STALLED"
  | "MODEL_CUT_OFF"
  | "MODEL_REQUEST_REFUSED"
  | "MODEL_CONTEXT_EXCEEDED"
  | "MODEL_DECLINED"
  | "MODEL_OUTPUT_INVALID"
  | "MEMORY_CLOSED"
  | "PATCH_INVALID"
  | "PLAN_NOT_FOUND"
  | "PLAN_EXISTS"
  | "PLAN_NODE_INVALID"
  | "PLAN_CANDIDATE_INVALID"
  | "PLAN_REVISION_STALE"
  | "PATH_LOCKED"
  | "PATH_OUT_OF_SCOPE"
  | "APPROACH_REJECTED"
  | "SOCKET_IN_USE"
  | "SOCKET_UNREACHABLE"
  | "COMMAND_FAILED"
  | "SESSION_NOT_FOUND"
  | "PLUGIN_INVALID"
  | "PLUGIN_NOT_FOUND"
  | "TOOL_REFUSED";

export type WarningCode =
  | "FILE_SKIPPED"
  | "FILE_ENCODING"
  | "FILE_MALFORMED"
  | "EXTRACTOR_FAILED"
  | "LANGUAGE_NOT_LOADED"
  | "INFERENCE_FAILED"
  | "FACT_DROPPED"
  | "DATA_REBUILT"
  | "PROJECT_UNREADABLE"
  | "WORKSPACE_UNWRITABLE"
  | "HISTORY_UNREADABLE"
  | "SCOPE_UNMATCHED"
  | "OPTION_UNUSED"
  | "WORKER_FAILED"
  | "EXTENSION_FAILED"
  | "SETTINGS_UNTRUSTED";

/** Something went wrong, and the work went on without it. */
export interface Warning {
  readonly code: WarningCode;
  /** Complete in itself: it names the file or the part concerned. */
  readonly message: string;
  readonly path?: string;
}

export type Warn = (warning: Warning) => void;
