import { resolve } from "node:path";
import { matchOneWord } from "@gromit/text/internal";
import { asFields, asText, asTexts, type Fields } from "./fields.js";
import { readShellCall, type ShellCall } from "./shell-call.js";

/** A file that a call read or changed. A host may load its own rule files for some ways, and not for others. */
export interface Touch {
  /** Absolute. */
  readonly path: string;
  /** A `plain-shell` read is one reader of one file, and nothing else. A `packet` only shows a file's code. */
  readonly via: "read" | "edit" | "plain-shell" | "shell" | "packet";
  readonly isChanged?: boolean;
  /** What the agent asked to be shown of it: all, or a range of lines. */
  readonly shown?: ShellCall["shown"];
}

export interface ToolCalls {
  readonly touches: readonly Touch[];
  readonly shellCalls: readonly ShellCall[];
}

const READ_TOOLS = /^(?:Read|read|read_file|read_many_files)$/;
const EDIT_TOOLS = matchOneWord(
  "Write Edit MultiEdit NotebookEdit write_file replace create_file replace_string_in_file insert_edit_into_file",
  "i",
);
const SHELL_TOOLS = /^(?:apply_patch|[Bb]ash|PowerShell|Shell|run_shell_command|run_in_terminal)$/;
const PATH_KEYS = ["file_path", "filePath", "path", "absolute_path", "notebook_path", "include", "paths"];
const RANGE_KEYS = ["offset", "limit", "start_line", "end_line", "startLine", "view_range", "pages"];
const MAX_FILES = 30;

/** What a tool call, or a batch of them, did. */
export function readToolCalls(payload: Fields, cwd: string, { followsCd = false } = {}): ToolCalls {
  const calls = Array.isArray(payload.tool_calls) ? payload.tool_calls.map(asFields) : [payload];
  const shellCalls = calls.flatMap((call) => readAsShellCall(call, cwd, followsCd) ?? []);
  const touches = [
    ...calls.flatMap((call) => listFileTouches(call, cwd)),
    ...shellCalls.flatMap(listShellTouches),
  ];
  const byPath = new Map(touches.map((touch) => [touch.path, touch]));
  return { shellCalls, touches: [...byPath.values()].slice(0, MAX_FILES) };
}

function listFileTouches({ tool_name, tool_input, tool_response, error }: Fields, cwd: string): Touch[] {
  const [tool, input] = [asText(tool_name) ?? "", asFields(tool_input)];
  const isEdit = EDIT_TOOLS.test(tool);
  if (error || asFields(tool_response).error || !(isEdit || READ_TOOLS.test(tool))) return [];
  const paths = PATH_KEYS.flatMap((key) => asTexts(input[key])).map((path) => resolve(cwd, path));
  if (isEdit) return paths.map((path) => ({ path, via: "edit", isChanged: true }));
  return paths.map((path) => ({ path, via: "read", shown: readShownLines(input) }));
}

/** Some hosts count `offset` from 0 and some from 1, so only the lines that both would show count. */
function readShownLines(input: Fields): Touch["shown"] {
  const { offset = 0, limit } = input;
  if (!RANGE_KEYS.some((key) => input[key])) return "all";
  if (typeof offset !== "number" || typeof limit !== "number") return undefined;
  return [offset <= 1 ? 1 : offset + 1, offset + limit - 1];
}

/** One that failed counts too, since `cat a.ts && false` has shown its file. */
function readAsShellCall({ tool_name, tool_input, error }: Fields, cwd: string, followsCd: boolean) {
  if (!SHELL_TOOLS.test(asText(tool_name) ?? "")) return undefined;
  const input = asFields(tool_input);
  const folder = resolve(cwd, asText(input.workdir) ?? asText(input.dir_path) ?? ".");
  const command = asTexts(input.command ?? input.patchText ?? input.input ?? tool_input);
  const call = readShellCall(command, { folder, isWhereItEnded: followsCd });
  return error ? { ...call, isPlainRead: false, shown: undefined } : call;
}

function listShellTouches({ read, written, isPlainRead, shown }: ShellCall): Touch[] {
  return [
    ...read.map((path): Touch => ({ path, via: isPlainRead ? "plain-shell" : "shell", shown })),
    ...written.map((path): Touch => ({ path, via: "shell", isChanged: true })),
  ];
}
