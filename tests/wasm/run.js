// node run.js PROGRAM.wasm: runs a WASI program, with this process's standard streams and no files.
"use strict";

const { readFileSync } = require("fs");
const { WASI } = require("wasi");

const wasi = new WASI({ version: "preview1", returnOnExit: true });
const program = new WebAssembly.Module(readFileSync(process.argv[2]));
process.exitCode = wasi.start(new WebAssembly.Instance(program, { wasi_snapshot_preview1: wasi.wasiImport }));
