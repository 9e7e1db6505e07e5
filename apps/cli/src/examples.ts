/** For `--help`. Each command shows those that start with it. */
export const EXAMPLES = `
gromit brief "retries never stop" --budget 4000
gromit brief --changed main
gromit context build --level task --spec specs/tasks.md --task T003
gromit find "retries never stop" --in src --explain
gromit show src/net/retry.ts
gromit show RetryPolicy.next
gromit refs RetryPolicy.next --in src
gromit impact src/net/retry.ts:backoff --depth 2
gromit rules src/net/retry.ts
gromit project attach . --name shop
gromit project inspect --infer --provider ollama --dry-run
gromit project guide --short
gromit project report --output ../report.html
gromit project list
gromit project status --check
gromit project detach shop
gromit remember "The gateway counts a timeout as a charge" --cite src/net/retry.ts:12-20
gromit recall gateway timeout
gromit forget f-8c21d0
gromit doctrine add "Never retry a payment" --scope src/billing
gromit doctrine list
gromit doctrine edit r-3f9a1c "Never retry a refund"
gromit doctrine remove r-3f9a1c
gromit doctrine export > team-rules.yaml
gromit doctrine import team-rules.yaml
gromit command set test "pytest -x" --cwd api
gromit command hide "make test"
gromit command unset c-5d02be
gromit command list
gromit share >> .gromit/memory.yaml
gromit facts list --category inferred --path src/net
gromit facts why f-8c21d0
gromit facts accept f-8c21d0
gromit facts reject f-8c21d0
gromit extractor add ./flags.mjs
gromit extractor list
gromit extractor remove feature-flags
gromit extractor run ./flags.mjs
gromit setup claude --write
gromit hook claude < event.json
gromit mcp
gromit doctor --strict
gromit plan "retries must stop after five attempts"
gromit agent --provider anthropic
`;
