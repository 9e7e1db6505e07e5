const TEST_ATTRIBUTE = /^\s*#\[(?:cfg\(test\)|(?:\w+::)?test\b)/;
const END_OF_ITEM = /^\s*\}|[;,}]\s*$/;
const COMMENT = /(?:^|\s)\/\//;

/** For each line, whether it is of a test that stands in the file that it tests, as Rust's do. It goes by indents. */
export function markInlineTests(lines: readonly string[]): boolean[] {
  let indentOfTest: number | undefined;
  return lines.map((line) => {
    if (indentOfTest === undefined && !TEST_ATTRIBUTE.test(line)) return false;
    const indent = line.search(/\S/);
    indentOfTest ??= indent;
    if (indent === indentOfTest && END_OF_ITEM.test(line.split(COMMENT, 1)[0] ?? ""))
      indentOfTest = undefined;
    return true;
  });
}
