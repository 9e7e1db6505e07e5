/** Keeps the start and the end of a text of any length, and says how much lay between. */
export function createBounded(most: number) {
  const headLength = Math.floor(most / 3);
  const tailLength = most - headLength;
  let [head, tail, total] = ["", "", 0];
  return {
    add(text: string): void {
      const room = headLength - head.length;
      head += text.slice(0, room);
      tail += text.slice(room);
      if (tail.length > 2 * tailLength) tail = tail.slice(-tailLength);
      total += text.length;
    },
    text(): string {
      if (total <= most) return head + tail;
      // Whole lines, since half of a secret wouldn't be recognised as one.
      const start = head.replace(/(?<=\n)[^\n]*$/, "");
      const end = tail.slice(-tailLength).replace(/^[^\n]*\n(?=.)/s, "");
      return `${start}\n[${total - start.length - end.length} characters left out]\n${end}`;
    },
  };
}
