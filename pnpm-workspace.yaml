packages:
  - packages/*
  - apps/*

# Exact versions, because the next major of most of these needs Node 22.
catalog:
  "@vscode/tree-sitter-wasm": 0.3.1
  commander: 14.0.3
  gpt-tokenizer: 4.1.2
  jsonc-parser: 3.3.1
  picomatch: 4.0.7
  smol-toml: 1.9.1
  web-tree-sitter: 0.27.2
  yaml: 2.9.1
  zod: 4.6.7

engineStrict: true
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
