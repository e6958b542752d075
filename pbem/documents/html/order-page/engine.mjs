// Runs the rules, which are WebAssembly. engine.c is the other side of this door.

/**
 * @typedef {{memory: WebAssembly.Memory, _initialize: () => void, engine_start: () => number,
 *            engine_room: (engine: number, size: number) => number,
 *            engine_ask: (engine: number, request: number, size: number) => number}} EngineExports
 */

const LONGEST_FOLD = 64;

/** For a character that the scenario does not have.
 * @param {string} character @returns {[string, string]} */
function usualFolds(character) {
  const spelling = character.normalize("NFKD").toLowerCase().replace(/[\p{M}\s]/gu, "");
  return [spelling, spelling.replace(/[^\p{L}\p{N}]/gu, "")];
}

/** The C library asks the system for something only to say why it aborts. */
function noSystem() {
  throw new Error("the rules have stopped");
}

/** @param {ArrayBuffer} program @param {BoardData["folds"]} folds @returns {Promise<Ask>} */
export async function startEngine(program, folds) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** Its memory may move whenever it runs.
   * @param {number} at @param {number} [size] */
  const bytesAt = (at, size) => new Uint8Array(wasm.memory.buffer, at, size);
  /** @type {(at: number, size: number, punctuation: number, folded: number) => number} */
  const fold = (at, size, punctuation, folded) => {
    const character = decoder.decode(bytesAt(at, size));
    const [spelling, key] = folds[character] ?? usualFolds(character);
    return encoder.encodeInto(punctuation ? spelling : key, bytesAt(folded, LONGEST_FOLD)).written ?? 0;
  };
  const {instance} = await WebAssembly.instantiate(program, {
    env: {engine_fold_character: fold},
    wasi_snapshot_preview1: new Proxy({}, {get: () => noSystem}),
  });
  const wasm = /** @type {EngineExports} */ (instance.exports);
  wasm._initialize();
  const engine = wasm.engine_start();
  return (name, ...fields) => {
    const request = encoder.encode(`${[name, ...fields].join("\0")}\0`);
    const room = wasm.engine_room(engine, request.length);
    bytesAt(room).set(request);
    const answer = bytesAt(wasm.engine_ask(engine, room, request.length));
    return JSON.parse(decoder.decode(answer.subarray(0, answer.indexOf(0))));
  };
}
