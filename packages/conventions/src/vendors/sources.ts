import type { RuleSource } from "../contract.js";
import { AUGMENT, CLAUDE, CLINE, CONTINUE, COPILOT, CURSOR, KIRO, NEUTRAL, WINDSURF } from "./dialects.js";

type Row = Omit<RuleSource, "priority">;
type Details = Omit<Row, "name" | "isDir">;

const folder = (name: string, details?: Details): Row => ({ name, isDir: true, ...details });
const file = (name: string, details?: Details): Row => ({ name, isDir: false, ...details });
const numbered = (first: number, rows: readonly Row[]) =>
  rows.map((row, at) => ({ ...row, priority: first + at }));

export const DEFAULT_CONVENTION_FILES: readonly string[] = [
  "AGENTS.md",
  "HAWK.md",
  "CLAUDE.md",
  "CONTEXT.md",
];

export const OVERRIDE = "AGENTS.override.md";
/** Those that hosts expect each user to write for themselves, and to keep out of git. */
export const LOCAL_RULE_FILES: readonly string[] = ["CLAUDE.local.md", "AGENTS.local.md", OVERRIDE];
const WINDSURF_FOLDER = { dialect: WINDSURF, maxLength: 12_000 };
const CLINE_FOLDER = {
  dialect: CLINE,
  extensions: [".md", ".txt"],
  except: ["workflows", "hooks", "skills"],
};
const JUNIE = { replacedBy: [".junie/AGENTS.md"] };
const OLD_JUNIE = { replacedBy: [".junie/AGENTS.md", ".junie/playbook.md", ".junie/rules"] };

export const DEFAULT_RULE_SOURCES: readonly RuleSource[] = [
  ...numbered(1, [
    folder(".agents/rules", { dialect: NEUTRAL }),
    folder(".omo/rules", { dialect: NEUTRAL }),
    folder(".claude/rules", { dialect: CLAUDE }),
    folder(".cursor/rules", { dialect: CURSOR }),
    folder(".github/instructions", { dialect: COPILOT }),
  ]),
  ...numbered(10, [
    file("AGENTS.md", { replacedBy: [OVERRIDE] }),
    file("HAWK.md"),
    file("CLAUDE.md"),
    file("CONTEXT.md"),
    file(".github/copilot-instructions.md"),
    file(OVERRIDE),
    file("AGENT.md", { replacedBy: ["AGENTS.md", OVERRIDE] }),
    file("AGENTS.local.md"),
    file(".claude/CLAUDE.md"),
    file(".claude/AGENTS.md"),
    file("CLAUDE.local.md"),
    file("GEMINI.md", { importHops: 5 }),
    file(".cursorrules"),
    folder(".devin/rules", WINDSURF_FOLDER),
    folder(".windsurf/rules", WINDSURF_FOLDER),
    file(".windsurfrules"),
    folder(".clinerules", CLINE_FOLDER),
    file(".clinerules"),
    folder(".cline/rules", CLINE_FOLDER),
    folder(".roo/rules", { extensions: "any" }),
    file(".roorules", { replacedBy: [".roo/rules"] }),
    folder(".kiro/steering", { dialect: KIRO }),
    folder(".continue/rules", { dialect: CONTINUE }),
    file(".continuerules"),
    folder(".amazonq/rules"),
    file(".junie/AGENTS.md"),
    file(".junie/playbook.md", JUNIE),
    folder(".junie/rules", JUNIE),
    file(".junie/guidelines.md", OLD_JUNIE),
    folder(".junie/guidelines", OLD_JUNIE),
    folder(".augment/rules", { dialect: AUGMENT }),
    file(".augment-guidelines"),
    file(".augment/guidelines.md"),
  ]),
];
