/** For `--help`. Each command shows those that start with it. */
export const EXAMPLES = `
gromit-agent --permission accept_edits "make the retries stop"
gromit-agent acp --provider anthropic
gromit-agent router --json
gromit-agent sessions
gromit-agent trust
gromit-agent plugin install ./house-style
gromit-agent plugin list
gromit-agent plugin remove house-style
`;
