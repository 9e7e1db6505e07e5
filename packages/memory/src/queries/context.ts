import type { Level, Packet } from "@gromit/contextpkt";
import { createCompiler } from "@gromit/contextpkt/internal/compiler";
import { redactSecrets } from "@gromit/repo/internal";
import { normalizeLineEnds } from "@gromit/text/internal";
import { loadSettings } from "@gromit/workspace";
import type { ContextOptions } from "../contract.js";
import { withSession } from "../derive/session.js";
import type { Worktree } from "../worktree/worktree.js";
import type { PathResolver } from "./paths.js";
import { createProjectView } from "./project-view.js";
import { assertTask } from "./task.js";
import { openTokenCounter } from "./token-counter.js";

/** Not an error, since a program may give every level the same options. */
const UNUSED = new Map<Level, readonly (keyof ContextOptions)[]>([
  ["project", ["spec", "task", "files", "within"]],
  ["spec", ["task"]],
]);

const loadSpecReader = () => import("./read-spec.js");
const loadWorkReader = async () => (await import("./work-under-way.js")).readWorkUnderWay;

export async function buildContext(
  { worktree, paths }: { worktree: Worktree; paths: PathResolver },
  level: Level,
  options: ContextOptions & { readonly changed?: { readonly base?: string } },
): Promise<Packet> {
  const { parts, cell } = worktree;
  if (options.task !== undefined) assertTask(options.task);
  const unused = (UNUSED.get(level) ?? []).filter((key) => options[key] !== undefined);
  if (unused.length > 0) {
    const message = `A ${level} packet has no use for "${unused.join('" or "')}". The task level has.`;
    parts.warn({ code: "OPTION_UNUSED", message });
  }
  const warn = (message: string) => parts.warn({ code: "FILE_ENCODING", message });
  const request = {
    ...options,
    budget: options.budget ?? (await loadSettings(parts.workspace)).budget[level],
    countTokens: options.countTokens ?? openTokenCounter(parts),
    spec:
      options.spec === undefined
        ? undefined
        : await (await loadSpecReader()).readSpec(options.spec, paths, warn),
    task: options.task && redactSecrets(normalizeLineEnds(options.task)),
  };

  const siblings =
    options.spec !== undefined && level === "task"
      ? await (await loadSpecReader()).readSiblings(options.spec, paths)
      : [];

  return withSession(
    worktree,
    async (session) => {
      const { snapshot } = session;
      const compiler = createCompiler({
        withProject: async (_cell, use, _signal, shown) =>
          use(await createProjectView(session, shown, options.exclude)),
      });
      const files = options.files?.map((file) => paths.file(file, snapshot));
      const within = options.within === undefined ? undefined : paths.folder(options.within, snapshot);
      const work =
        options.changed && (await (await loadWorkReader())(session, options.changed.base, options.exclude));
      const shown = siblings.filter(({ path }) => !snapshot.file(path)?.skipped && !options.exclude?.(path));
      const spec = request.spec && { ...request.spec, siblings: shown };
      return compiler.compile(cell, level, { ...request, spec, files, within, work });
    },
    { signal: options.signal, inspectsIfNew: true },
  );
}
