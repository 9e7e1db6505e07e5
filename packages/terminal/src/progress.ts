const WIDTH = 24;
const ERASE_LINE = "\r\u001b[K";
let isShown = false;

export function showProgress({ done, total }: { done: number; total: number }): void {
  if (done === total) clearProgress();
  if (done === total || !process.stderr.isTTY || process.env.TERM === "dumb") return;
  const bar = "#".repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, "-");
  process.stderr.write(`${ERASE_LINE}Indexing [${bar}] ${done}/${total}`);
  isShown = true;
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}
