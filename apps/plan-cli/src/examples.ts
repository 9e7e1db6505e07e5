/** For `--help`. Each command shows those that start with it. */
export const EXAMPLES = `
gromit-plan "retries must stop after five attempts"
gromit-plan "retries must stop after five attempts" --yes --json
gromit-plan --open p-4be2a1 --yes "log each failure too"
gromit-plan list
gromit-plan show p-4be2a1
gromit-plan diff | git apply --check
gromit-plan verify --yes
gromit-plan apply --node n4
gromit-plan commit -m "Cap the retries"
gromit-plan serve --socket
gromit-plan mcp --directory .
gromit-plan setup --backend ollama --model qwen3:8b
`;
