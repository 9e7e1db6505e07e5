import type { Skill } from "@gromit/agent";
import { table } from "@gromit/terminal";
import { abbreviate } from "@gromit/text/internal";

export function describeSkills(skills: readonly Skill[]): string {
  return (
    table(skills.map(({ name, description }) => [`/${name}`, abbreviate(description, 200)])) ||
    "There are no skills. Put Markdown files in .gromit/skills or .claude/skills."
  );
}
