import { GromitError } from "@gromit/errors";
import { inlineText } from "@gromit/text";
import type { Level, Packet, Section, SectionName } from "./contract.js";

export const TITLES: Readonly<Record<SectionName, string>> = {
  task: "Task",
  "spec-text": "Spec",
  architecture: "Architecture",
  code: "Code",
  leftovers: "Leftovers",
  precedent: "Precedent",
  "also-change": "Also change",
  doctrine: "Doctrine",
  conventions: "Conventions",
  notes: "Notes",
  glossary: "Glossary",
  risks: "Risks",
  validation: "Validation",
  "proof-requirements": "Proof requirements",
};

const LEVELS: Record<Level, string> = { project: "Project", spec: "Spec", task: "Task" };

export type Renderable = Pick<Packet, "level" | "project" | "git_sha" | "omitted"> & {
  readonly sections: readonly Pick<Section, "name" | "content">[];
};

/** The Markdown that a packet's budget bounds and its `token_count` counts. */
export function renderPacket(packet: Renderable): string {
  if (!Array.isArray(packet?.sections))
    throw new GromitError("INVALID_ARGUMENT", "renderPacket was given something other than a packet.", {
      remedy: "Await `brief` or `context`, and pass what it gives.",
    });
  const { level, project, git_sha, sections, omitted } = packet;
  const counts = new Map<SectionName, number>();
  for (const { section } of omitted) counts.set(section, (counts.get(section) ?? 0) + 1);
  const summary = [...counts].map(([section, count]) => `${section} (${count})`).join(", ");

  const blocks = [
    `# ${LEVELS[level]} packet: ${inlineText(project)}${git_sha ? ` at ${git_sha.slice(0, 7)}` : ""}`,
    ...sections.map(({ name, content }) => `${formatHeading(name)}${content}`),
    ...(summary ? [`Left out or cut for the budget: ${summary}.`] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}

export function formatHeading(name: SectionName): string {
  return `## ${TITLES[name]}\n\n`;
}
