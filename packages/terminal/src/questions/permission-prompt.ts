import { drawEditor } from "../editor/draw-editor.js";
import { TextEditor } from "../editor/text-editor.js";
import { type Key, nameChord } from "../keyboard/key.js";
import { moveSelection } from "../keyboard/selection.js";
import { cutRow } from "../text/rows.js";
import { type Consent, type Prompt, REFUSING_KEYS } from "./prompts.js";

const OPTIONS = ["Yes", "No, and say why", "No"] as const;
const REASON_LEAD = "Why not? > ";

/** Answered by an arrow key and then Enter. Text is taken only once the user has refused, as the reason. */
export function createPermissionPrompt(): Prompt<Consent> {
  let selected: number | undefined;
  let reasonEditor: TextEditor | undefined;

  function pressInOptions(key: Key): Consent | undefined {
    const chosen = key.name === "enter" && selected !== undefined ? OPTIONS[selected] : undefined;
    if (chosen === "No, and say why") reasonEditor = new TextEditor();
    else if (chosen) return chosen === "Yes";
    selected = moveSelection(selected, key, OPTIONS.length);
    return undefined;
  }

  function pressInReason(editor: TextEditor, key: Key): Consent | undefined {
    if (nameChord(key) === "enter") {
      const reason = editor.takeText();
      return reason === "" ? false : { reason };
    }
    editor.press(key);
    return undefined;
  }

  return {
    pressEarly() {},
    press(key) {
      if (REFUSING_KEYS.includes(key.name)) return false;
      return reasonEditor ? pressInReason(reasonEditor, key) : pressInOptions(key);
    },
    draw(width) {
      if (reasonEditor) {
        const { rows } = drawEditor(reasonEditor, { width: width - REASON_LEAD.length - 1, height: 1 });
        return REASON_LEAD + rows.join("");
      }
      const options = OPTIONS.map((label, index) => (index === selected ? `[${label}]` : ` ${label} `));
      return cutRow(`${options.join(" ")}  Select with ↓ ↑, then Enter.`, width - 1);
    },
  };
}
