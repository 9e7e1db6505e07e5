/** Gives a function that says whether some lines stand together, in order, among `lines`. */
export function createRunFinder(lines: readonly string[]): (run: readonly string[]) => boolean {
  const positionsByLine = new Map<string, number[]>();
  for (const [position, line] of lines.entries()) {
    const positions = positionsByLine.get(line) ?? [];
    positions.push(position);
    positionsByLine.set(line, positions);
  }

  return (run) => {
    // Only the places of the run's rarest line are tried, so a long file isn't searched for each run.
    let rarest: { offset: number; positions: readonly number[] } | undefined;
    for (const [offset, line] of run.entries()) {
      const positions = positionsByLine.get(line) ?? [];
      if (!rarest || positions.length < rarest.positions.length) rarest = { offset, positions };
    }
    if (!rarest) return true;
    const { offset, positions } = rarest;
    return positions.some((position) => run.every((line, at) => lines[position - offset + at] === line));
  };
}
