import type { ParsedTeamFile } from "@gromit/doctrine";
import { parseTeamFile } from "@gromit/doctrine/team-file";
import { redactSecrets } from "@gromit/repo/internal/secrets";
import { decodeText } from "@gromit/text";
import { findLineNumber } from "@gromit/text/internal";
import { redactCommand, redactRule } from "../doctrine/redact.js";

/** Secrets are sought in each value and not in the text, where hiding one could break the YAML around it. */
export function parseTeamBytes(bytes: Uint8Array): ParsedTeamFile {
  const decoded = decodeText(bytes);
  if (!decoded)
    return {
      rules: [],
      commands: [],
      notes: [],
      problems: [{ line: 1, problem: "It is left out: it isn't text." }],
    };

  const { text, lossy } = decoded;
  const { rules, commands, notes, problems } = parseTeamFile(text);
  const problem = "It isn't UTF-8, so some of its characters were replaced. Save it as UTF-8.";
  const ofEncoding = lossy ? [{ line: findLineNumber(text, text.indexOf("\ufffd")), problem }] : [];
  return {
    rules: rules.map(redactRule),
    commands: commands.map((command) => ({ ...command, run: redactCommand(command.run) })),
    notes: notes.map((note) => ({
      ...note,
      content: redactSecrets(note.content),
      author: redactSecrets(note.author),
    })),
    problems: [...ofEncoding, ...problems].map((each) => ({ ...each, problem: redactSecrets(each.problem) })),
  };
}
