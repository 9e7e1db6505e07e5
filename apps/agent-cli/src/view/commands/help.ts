import { paint } from "@gromit/terminal/inline";

type Row = readonly [term: string, meaning: string];

const TERM_WIDTH = 18;

const WRITING: readonly Row[] = [
  ["@path  !command", "give it a file; run a command yourself. Tab completes"],
  ["Alt+Enter", "start a new line; so do Ctrl+J, Shift+Enter and \\ Enter"],
  ["↑ ↓", "move within the text, and then through earlier prompts"],
  ["Ctrl+W, U, K", "cut; Ctrl+Y pastes that, and Ctrl+Z undoes"],
];
const CONTROLLING: readonly Row[] = [
  ["Enter", "send; while it works, queue the message"],
  ["Esc", "interrupt, and take back what is queued"],
  ["Ctrl+O", "expand what was cut, or a command that is running"],
  ["Shift+Tab", "go to the next mode"],
  ["Ctrl+X", "go incognito"],
];

interface Described {
  readonly name: string;
  readonly description?: string;
  readonly argument?: { readonly name: string };
}

export function formatHelp(commands: readonly Described[]): string[] {
  const commandRows = commands.flatMap(({ name, argument, description }): Row[] =>
    description ? [[argument ? `${name} [${argument.name}]` : name, description]] : [],
  );
  return [...commandRows.map(formatRow), "", ...[...WRITING, ...CONTROLLING].map(formatRow)];
}

function formatRow([term, meaning]: Row): string {
  return `  ${paint("cyan", term.padEnd(TERM_WIDTH))}${meaning}`;
}
