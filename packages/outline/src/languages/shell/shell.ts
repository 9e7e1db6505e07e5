import type { Import, ParsedPack } from "../../contract.js";
import { createPathNamer } from "./sourced-paths.js";

const CONSTANT = "(variable_assignment name: (variable_name) @name) @definition.variable";

const QUERY = `
(function_definition name: (word) @name) @definition.function
(program ${CONSTANT} (#match? @name "^[A-Z_][A-Z0-9_]+$"))
(program (declaration_command ${CONSTANT}))
(command name: (command_name) @program . argument: (_) @sourced (#any-of? @program "source" "."))
(command name: (command_name) @program . argument: (_) @loaded (#eq? @program "load"))
(command name: (command_name) @program . argument: (_) @run (#any-of? @program "bash" "sh" "zsh" "exec"))
(command name: (command_name) @run (#match? @run "/.*[.](ba|z)?sh.?$"))
`;

/** Bats' `@test "name" {` is no shell. As a group of commands, it is. */
const BATS_TEST = /^[ \t]*@test\b.*\{[ \t]*\r?$/gm;
const EXTENSIONS = ["sh", "bash", "zsh", "ksh", "bats"];

export const shell: ParsedPack = {
  name: "shell",
  version: "1",
  extensions: Object.fromEntries(EXTENSIONS.map((extension) => [extension, "Shell"])),
  tests: { files: ["test_*.bats", "*_test.bats", "*.bats", "*_test.sh", "test_*.sh", "*_spec.sh"] },
  grammars: Object.fromEntries(EXTENSIONS.map((extension) => [extension, "bash"])),
  // The grammar takes a carriage return for part of a word.
  prepare: (text, grammar) => ({ text: text.replace(BATS_TEST, "{").replaceAll("\r\n", "\n"), grammar }),
  query: () => QUERY,

  readNames(captured, text) {
    const namePath = createPathNamer(text);
    const references = ["sourced", "loaded", "run"].flatMap((capture) =>
      captured(capture).flatMap((node): Import[] => {
        const specifier = namePath(node.text, capture === "loaded");
        const line = node.startPosition.row + 1;
        return specifier ? [{ specifier, line, ...(capture === "run" && { implicit: true }) }] : [];
      }),
    );
    return { scope: {}, references: references.sort((left, right) => left.line - right.line) };
  },

  createResolver: async (tree) => (await import("./resolver.js")).createShellResolver(tree),
};
