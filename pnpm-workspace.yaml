packages:
  - packages/*
  - apps/*
  - examples/*
  - bench

# Exact versions, because the next major of most of these needs Node 22.
catalog:
  "@agentclientprotocol/sdk": 2.12.1
  "@ai-sdk/anthropic": 3.0.146
  "@ai-sdk/google": 3.0.152
  "@ai-sdk/mistral": 3.0.69
  "@ai-sdk/openai": 3.0.141
  "@ai-sdk/openai-compatible": 2.0.92
  "@ai-sdk/provider": 3.0.19
  "@exodus/bytes": 1.16.0
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/server": 2.6.0
  "@rgrove/parse-xml": 4.2.3
  "@tree-sitter-grammars/tree-sitter-hcl": 1.2.0
  "@tree-sitter-grammars/tree-sitter-kotlin": 1.1.0
  "@tree-sitter-grammars/tree-sitter-lua": 0.4.1
  "@vscode/tree-sitter-wasm": 0.3.1
  commander: 14.0.3
  diff: 10.0.1
  fuzzysort: 4.0.2
  gpt-tokenizer: 4.1.2
  ink: 6.8.0
  jsonc-parser: 3.3.1
  libsql: 0.5.29
  ollama-ai-provider-v2: 3.6.0
  p-limit: 7.3.3
  picomatch: 4.0.7
  react: 19.3.1
  smol-toml: 1.9.1
  string-width: 8.3.0
  toml-eslint-parser: 1.0.3
  tree-sitter-c: 0.24.1
  tree-sitter-elixir: 0.3.5
  tree-sitter-objc: 3.0.2
  tree-sitter-scala: 0.24.0
  web-tree-sitter: 0.27.2
  wrap-ansi: 9.0.2
  yaml: 2.9.1
  zod: 4.6.7

# Every package's tests use it. The root can't depend on it, since npm must be able to install the root from git.
publicHoistPattern:
  - "@gromit/testing"
overrides:
  # Its next version needs Node 22.
  "knip>strip-json-comments": 5.0.3

engineStrict: true
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
  # Only their .wasm files are used, and those are copied in at build time.
  - "@tree-sitter-grammars/tree-sitter-hcl"
  - "@tree-sitter-grammars/tree-sitter-kotlin"
  - "@tree-sitter-grammars/tree-sitter-lua"
  - tree-sitter-c
  - tree-sitter-elixir
  - tree-sitter-objc
  - tree-sitter-scala
