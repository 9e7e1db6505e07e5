import type { DoctrineStore, Rule } from "@gromit/doctrine";
import { redactSecrets } from "@gromit/repo/internal/secrets";
import { REDACTED } from "@gromit/text";

/** A rule as it may leave the cell. What is stored stays as the person wrote it. */
export function redactRule(rule: Rule): Rule {
  // A rule written by hand may have more keys than we know.
  const entries = Object.entries(rule).map(([key, value]) => [
    key,
    typeof value === "string" && key !== "id" ? redactSecrets(value) : value,
  ]);
  return Object.fromEntries(entries);
}

export const redactCommand = (run: string) => redactSecrets(run, "command.sh");

/** Whatever reads rules through this store gets them redacted. Only `update` sees the stored text. */
export function redactOnLoad(store: DoctrineStore): DoctrineStore {
  return {
    save: (cell, doctrine) => store.save(cell, doctrine),
    update: (cell, change) => store.update(cell, change),
    async load(cell) {
      const doctrine = await store.load(cell);
      return { ...doctrine, rules: doctrine.rules.map(redactRule) };
    },
  };
}

/** A rule that went out to an editor or a file, and came back, keeps what was hidden in it. */
export function restoreRedacted<Text extends object>(incoming: Text, original: Rule | undefined): Text {
  const entries = Object.entries(incoming).map(([key, value]) => {
    const written: unknown = original && Reflect.get(original, key);
    const areTexts = typeof value === "string" && typeof written === "string";
    return [key, areTexts ? restoreText(value, written) : value];
  });
  return Object.fromEntries(entries);
}

/** Puts the secrets of `written` back in order, if each would then be hidden again. */
function restoreText(edited: string, written: string): string {
  if (!edited.includes(REDACTED)) return edited;
  const shown = redactSecrets(written);
  if (edited === shown) return written;

  const secrets = listHiddenParts(written, shown);
  const parts = edited.split(REDACTED);
  if (parts.length !== secrets.length + 1) return edited;
  const restored = parts.map((part, at) => part + (secrets[at] ?? "")).join("");
  return redactSecrets(restored) === edited ? restored : edited;
}

/** What each mark in `shown` stands for. */
function listHiddenParts(written: string, shown: string): string[] {
  const [first = "", ...following] = shown.split(REDACTED);
  let start = first.length;
  return following.map((part, at) => {
    const isLast = at === following.length - 1;
    const end = isLast ? written.length - part.length : written.indexOf(part, start + 1);
    const hidden = written.slice(start, end);
    start = end + part.length;
    return hidden;
  });
}
