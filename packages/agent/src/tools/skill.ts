import { abbreviate } from "@gromit/text/internal";
import * as z from "zod";
import type { Tool } from "../contract.js";
import { fillSkill } from "../extensions/skills.js";
import { defineTool, refuse, running } from "./define.js";
import type { ToolContext } from "./tool-context.js";

/** The list goes with every request. Past this many characters, each description gets less. */
const LIST_ROOM = 6000;

/** Lets the model pick a skill by its description. With none to pick, there is no such tool. */
export function skillTools({ skills = [], permissions }: ToolContext): Tool[] {
  const offered = skills.filter(({ isManual, path }) => !isManual && !permissions.denies(path));
  if (offered.length === 0) return [];
  const room = Math.floor(LIST_ROOM / offered.length);
  const list = offered.map(({ name, description }) =>
    abbreviate(`- ${name}: ${description}`, Math.max(room, name.length + 4)),
  );

  return [
    defineTool({
      name: "skill",
      description: `Gives the user's instructions for a kind of task, to be followed. If one fits, call it first.\n${list.join("\n")}`,
      input: z.object({ name: z.string(), arguments: z.string().optional() }),
      isReadOnly: true,
      access: () => ({ reads: "." }),
      prepare: running(async ({ name, arguments: words = "" }) => {
        const skill = offered.find((each) => each.name === name.toLowerCase().replace(/^\//, ""));
        if (!skill) throw refuse(`There is no skill "${name}" for you to pick.`, "Use a name from the list.");
        return fillSkill(skill, words);
      }),
    }),
  ];
}
