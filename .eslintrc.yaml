root: true
extends: eslint:recommended
parserOptions: {ecmaVersion: 2020}
env: {es6: true}
globals: {BigInt: readonly, WebAssembly: readonly, globalThis: readonly}
rules:
  eqeqeq: error
  no-var: error
  prefer-const: error
overrides:
  - files: [templates/**, docs/**]
    env: {browser: true}
  - files: [tests/**, scripts/**]
    env: {node: true}
  - files: ["*.mjs"]
    parserOptions: {sourceType: module}
