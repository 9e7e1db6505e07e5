/** A table's name without its quotes and its schema. */
export function getBareName(written: string): string {
  return written.slice(written.lastIndexOf(".") + 1).replace(/["`[\]]/g, "");
}
