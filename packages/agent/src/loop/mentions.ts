import { isAbsolute, join } from "node:path";
import { getErrorMessage } from "@gromit/errors/internal";
import type { Image } from "@gromit/models/contract";
import { fence, inlineCode } from "@gromit/text";
import type { Attachment } from "../contract.js";
import { IMAGE_NAME, readImage } from "../tools/images.js";
import { listAllowedFiles, readBytes, toProjectPath } from "../tools/project-files.js";
import type { Conversation } from "./conversation.js";

const MENTION = /(?<!\S)@(?:"([^"\n]+)"|((?:\\ |\S)+))/g;
/** Line numbers, and the end of a sentence. */
const AFTER_PATH = /(?::\d{1,9}(?:-\d{1,9})?)?[.,;:!?)]{0,5}$/;
const MAX_MENTIONS = 10;

export interface Mentioned {
  /** The project's own, from its root. */
  readonly files: readonly string[];
  readonly images: readonly Image[];
}

/** What `@path` and `@"a path"` in a prompt stand for. A word such as `@types/node` stands for nothing. */
export async function resolveMentions(prompt: string, conversation: Conversation): Promise<Mentioned> {
  const { shared } = conversation;
  const typed = [...prompt.matchAll(MENTION)].map(
    ([, quoted, bare = ""]) => quoted ?? bare.replaceAll("\\ ", " ").replace(AFTER_PATH, ""),
  );
  if (typed.length === 0) return { files: [], images: [] };
  const home = shared.env.HOME || shared.env.USERPROFILE || "~";
  const paths = [...new Set(typed.map((path) => (path.startsWith("~/") ? join(home, path.slice(2)) : path)))];

  const images: Image[] = [];
  for (const path of paths.filter((each) => IMAGE_NAME.test(each)).slice(0, MAX_MENTIONS)) {
    const image = await loadImage(path, conversation).catch(getErrorMessage);
    if (typeof image === "string")
      conversation.emit({ type: "notice", text: `${path} is not sent. ${image}` });
    else images.push(image);
  }
  const allowed = new Set(await listAllowedFiles(shared));
  const files = paths.filter((path) => !IMAGE_NAME.test(path)).map((path) => toProjectPath(shared, path));
  return { files: files.filter((path) => allowed.has(path)).slice(0, MAX_MENTIONS), images };
}

/** Resolves to the reason if it can't be had. A prompt may hold piped text, so it is judged as any read is. */
async function loadImage(path: string, { shared }: Conversation): Promise<Image | string> {
  const access = { tool: "read", reads: path };
  const { decision, reason = "" } = shared.permissions.judge(access);
  if (decision === "deny") return reason;
  const answer = decision === "ask" ? await shared.askInTurn(access) : "yes";
  if (answer !== "yes" && answer !== "always")
    return "It is outside the project, and reading it wasn't allowed.";
  const bytes = await readBytes(shared, path);
  return bytes ? (readImage(bytes) ?? "It is not a PNG, JPEG, GIF or WebP image.") : "There is no such file.";
}

export function formatAttachments(
  attachments: readonly Attachment[],
  { shared, emit }: Conversation,
): string {
  const blocks = attachments.flatMap(({ source, text }) => {
    // An editor may attach whichever file is open.
    if (shared.permissions.hides(source)) {
      emit({ type: "notice", text: `${source} is not sent, since it is protected or denied.` });
      return [];
    }
    const name = isAbsolute(source) ? toProjectPath(shared, source) : source;
    return `\n\nFrom ${inlineCode(name)}:\n${fence(shared.permissions.withholdHiddenText(shared.redact?.(text, name) ?? text, ""), "text")}`;
  });
  return blocks.join("");
}
