// macOS and Windows open a file by a name in any letter case, and macOS by `é` as one character (NFC) or two (NFD).

export const isAscii = (text: string) => !/[\u0080-\uffff]/.test(text);

/** In NFC. Nearly all names are ASCII, which spares a hook the loading of Unicode's tables. */
export function composeAccents(text: string): string {
  return isAscii(text) ? text : text.normalize("NFC");
}

/** Equal for paths that differ only in letter case or Unicode form. */
export function foldSpelling(path: string): string {
  return composeAccents(path.toLowerCase());
}
