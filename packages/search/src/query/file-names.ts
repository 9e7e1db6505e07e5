/** Files that are known by a name with no extension. No such name is an ordinary word, so any case will do. */
const TOOL_FILES = `Brewfile Caddyfile Containerfile Dockerfile Doxyfile Earthfile Fastfile Gemfile GNUmakefile Guardfile
  Jenkinsfile Justfile Makefile Pipfile Podfile Procfile Rakefile Snakefile Tiltfile Vagrantfile CODEOWNERS gradlew mvnw`;
/** These are ordinary words unless they are in capitals. */
const CAPITALISED_FILES = new Set(
  "AUTHORS CHANGELOG CHANGES CONTRIBUTORS COPYING LICENCE LICENSE MAINTAINERS NOTICE OWNERS README".split(
    " ",
  ),
);

const TOOL_FILES_BY_LOWER_CASE = new Map(TOOL_FILES.split(/\s+/).map((name) => [name.toLowerCase(), name]));
/** A word that is no part of a path or of a longer name. */
const LONE_WORD = /(?<![\w./\\-])[A-Za-z][\w-]{1,40}(?![\w/\\-]|\.\w)/g;

/** The words that may name a file with no extension: a well-known name, or any word in backticks. */
export function findBareFileNames(text: string): string[] {
  const names = new Set<string>();
  for (const { 0: word, index } of text.matchAll(LONE_WORD)) {
    const toolFile = TOOL_FILES_BY_LOWER_CASE.get(word.toLowerCase());
    const isInBackticks = text[index - 1] === "`" && text[index + word.length] === "`";
    if (toolFile) names.add(toolFile).add(word.toLowerCase());
    else if (isInBackticks || CAPITALISED_FILES.has(word)) names.add(word);
  }
  return [...names];
}
