import type { TextEditor } from "@gromit/terminal/inline";
import {
  type CommandSuggestion,
  findWord,
  listPaths,
  type Suggestion,
  suggestCommands,
  suggestPaths,
  type Word,
} from "./suggestions.js";

export interface CompletionSources {
  readonly commands: readonly CommandSuggestion[];
  /** It mustn't reject. */
  listFiles(): Promise<readonly string[]>;
  /** The files have come, and the suggestions may have changed. */
  onChange(): void;
}

/** The menu of suggestions for the word that is being typed. */
export class Completion {
  suggestions: readonly Suggestion[] = [];
  /** None until an arrow key is pressed. */
  selected?: number;

  readonly #editor: TextEditor;
  readonly #sources: CompletionSources;
  #word?: Word;
  #paths: readonly string[] = [];

  constructor(editor: TextEditor, sources: CompletionSources) {
    this.#editor = editor;
    this.#sources = sources;
  }

  get isOpen(): boolean {
    return this.suggestions.length > 0;
  }

  /** Enter otherwise sends the text as it is, so that a word such as `@alice` isn't turned into a path. */
  get takesEnter(): boolean {
    const [first] = this.suggestions;
    const isPartOfCommand = this.#word?.kind === "command" && this.#editor.text === this.#word.text;
    if (!first) return false;
    return this.selected !== undefined || (isPartOfCommand && first.text !== this.#editor.text.toLowerCase());
  }

  update(): void {
    const word = findWord(this.#editor.text, this.#editor.cursor);
    const isNewMention = word?.kind === "path" && this.#word?.kind !== "path";
    this.#word = word;
    this.selected = undefined;
    this.#suggest();
    // Files come and go as the agent works.
    if (isNewMention) void this.#loadPaths();
  }

  close(): void {
    this.#word = undefined;
    this.selected = undefined;
    this.suggestions = [];
  }

  moveSelection(step: -1 | 1): void {
    const count = this.suggestions.length;
    const from = this.selected ?? (step === 1 ? -1 : 0);
    this.selected = (from + step + count) % count;
  }

  /** Takes the selected suggestion, or else the first. */
  accept(): void {
    const { text } = this.suggestions[this.selected ?? 0] ?? {};
    if (!this.#word || text === undefined) return;
    const isFolder = text.endsWith("/");
    const { cursor } = this.#editor;
    const end = !isFolder && this.#editor.text[cursor] === " " ? cursor + 1 : cursor;
    this.#editor.replace(this.#word.start, end, isFolder ? text : `${text} `);
    this.update();
  }

  #suggest(): void {
    const word = this.#word;
    if (!word) this.suggestions = [];
    else if (word.kind === "path") this.suggestions = suggestPaths(word, this.#paths);
    else this.suggestions = suggestCommands(word, this.#sources.commands);
  }

  async #loadPaths(): Promise<void> {
    this.#paths = listPaths(await this.#sources.listFiles());
    // The list mustn't change under a selection.
    if (this.selected === undefined) this.#suggest();
    this.#sources.onChange();
  }
}
