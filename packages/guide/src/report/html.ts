import { printable } from "@gromit/text/internal";

const MARKUP = Symbol("markup");

/** Markup that is safe to put in a page. Data can't pass for it, since JSON has no symbols. */
export interface Html {
  readonly [MARKUP]: string;
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Markup in which every value is escaped, unless it is markup already. Attribute values must be quoted. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Html {
  return trusted(parts.map((part, at) => part.replace(/\n +/g, "\n") + toText(values[at])).join(""));
}

/** For the page's own style sheet and script, never for anything from a repository. */
export function trusted(markup: string): Html {
  return { [MARKUP]: markup };
}

export function toText(content: Content): string {
  if (content === false || content === null || content === undefined) return "";
  if (typeof content !== "object") {
    return printable(String(content)).replace(/[&<>"']/g, (found) => `&#${found.charCodeAt(0)};`);
  }
  return MARKUP in content ? content[MARKUP] : content.map(toText).join("");
}
