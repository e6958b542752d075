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
  - files: [templates/**, docs/**, pbem/**]
    env: {browser: true}
  - files: [tests/**, scripts/**]
    env: {node: true}
  # The painter's globals are declared in painter.d.ts, and tsc holds the modules to that.
  - files: [pbem/documents/html/order-page/**]
    rules: {no-undef: "off"}
  - files: ["*.mjs"]
    parserOptions: {sourceType: module}
