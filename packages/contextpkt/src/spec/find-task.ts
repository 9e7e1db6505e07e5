import { GromitError } from "@gromit/errors";
import { abbreviate, listSome } from "@gromit/text/internal";
import type { ParsedSpec, SpecNode } from "./parse-spec.js";
import { parseTaskId } from "./task-id.js";

const MAX_LISTED = 60;
/** "Feladat 2:", in a language whose word for a task isn't known. */
const ANY_LABEL = /^[\p{L}\p{M}]+(?: [\p{L}\p{M}]+)? ?(\d+(?:\.\d+)*) ?(?::|\.? |$)/u;

/** As GitHub makes anchors, but forgiving about repeated dashes. */
function slugify(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s_-]/gu, "")
    .trim()
    .replace(/[\s-]+/g, "-");
}

/** The heading or list item that an id names: by its own id, then a heading's slug, then its number in a list. */
export function findTask({ nodes }: ParsedSpec, wanted: string, specPath: string): SpecNode {
  const id = wanted
    .normalize("NFKC")
    .trim()
    .replace(/^#|\.$/g, "")
    .toLowerCase();
  const slug = slugify(id);
  const headings = nodes.filter(({ kind }) => kind === "heading");
  const withoutId = (node: SpecNode) =>
    node.id ? node.title.slice(node.title.indexOf(node.id) + node.id.length) : node.title;
  const labelledId = parseTaskId(wanted.trim())?.toLowerCase();
  const matches =
    [
      nodes.filter((node) => node.id?.toLowerCase() === id),
      headings.filter(({ title }) => slugify(title) === slug),
      headings.filter((node) => slugify(withoutId(node)).replace(/^-/, "") === slug),
      nodes.filter(
        (node) =>
          node.id &&
          `${slugify(node.title)}-`.startsWith(`${slug}-`) &&
          slug.endsWith(`-${slugify(node.id)}`),
      ),
      nodes.filter(({ number }) => number === id),
      nodes.filter(
        (node) =>
          node.id !== undefined && node.id.toLowerCase() === labelledId && wanted.trim().endsWith(node.id),
      ),
      headings.filter(({ title }) => ANY_LABEL.exec(title.normalize("NFKC"))?.[1] === id),
    ].find((found) => found.length > 0) ?? [];

  // An id is often repeated in a note on dependencies. The heading, or else the checkbox, is the task itself.
  const [task, ...rivals] =
    [
      matches.filter(({ kind }) => kind === "heading"),
      matches.filter(({ isCheckbox }) => isCheckbox),
      matches,
    ].find((found) => found.length > 0) ?? [];
  if (task && rivals.length === 0) return task;

  const known = [
    ...nodes.flatMap((node) => node.id ?? []),
    ...headings.flatMap((node) => (node.id ? [] : slugify(node.title))),
    ...nodes.flatMap((node) => node.number ?? []),
  ];
  const named = `"${abbreviate(wanted, 80)}"`;
  if (task) {
    const lines = [task, ...rivals].map(({ start }) => String(start));
    throw new GromitError(
      "TASK_NOT_FOUND",
      `${named} names more than one task in ${specPath}, at lines ${listSome(lines, 10)}.`,
      {
        remedy: "Give each task an id of its own, or name the heading above the one you mean.",
      },
    );
  }
  throw new GromitError("TASK_NOT_FOUND", `${specPath} has no task ${named}.`, {
    remedy:
      known.length > 0
        ? `Use one of: ${listSome([...new Set(known)], MAX_LISTED)}.`
        : "Give its tasks headings, or ids such as T001.",
  });
}
