// Opens what the page was sent: its engine, a board and a turn. parcels.c packs them.

/** Why a turn cannot be opened, in words for the player. */
export class Trouble extends Error {}

export const NEWER_THAN_THE_SITE = "This link is newer than the site. Ask the host to run “pbem publish” again and upload the result.";
const CUT_SHORT = "This link is cut short or damaged. Copy all of it from your mail: it ends in “.end”.";

/** @param {string} encoded base64, of either alphabet @param {"gzip"|"deflate"} format @returns {Promise<ArrayBuffer>} */
function inflated(encoded, format) {
  const text = atob(encoded.replace(/-/g, "+").replace(/_/g, "/"));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++)
    bytes[at] = text.charCodeAt(at);
  const packed = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
  return new Response(packed.pipeThrough(new DecompressionStream(format))).arrayBuffer();
}

/** @param {string} parcel @returns {Promise<{data: any, fields: string}>} the fields have NULs between them */
async function openParcel(parcel) {
  try {
    const text = new TextDecoder().decode(await inflated(parcel, "deflate"));
    const end = text.indexOf("\0");
    return {data: JSON.parse(text.slice(0, end)), fields: text.slice(end + 1, -1)};
  } catch {
    throw new Trouble(CUT_SHORT);
  }
}

/** @returns {Promise<{program: ArrayBuffer, board: BoardData, turn: TurnData, fields: string[]}>} */
export async function openParcels() {
  /** @type {{version: number, engine: string, boards: Record<string, string>, link: ?string}} */
  const kit = JSON.parse(byId("kit").textContent ?? "");
  const link = kit.link ?? location.hash.slice(1);
  const [version, ownBoard, packedTurn, end] = link.split(".");
  if (!link)
    throw new Trouble("This page gives orders in a game of pbem. Open it by the link in your turn’s mail.");
  if (typeof DecompressionStream === "undefined" || typeof WebAssembly === "undefined")
    throw new Trouble("This browser cannot run the page: it is too old, or has WebAssembly turned off.");
  if (Number(version) > kit.version)
    throw new Trouble(NEWER_THAN_THE_SITE);
  if (end !== "end" || Number(version) !== kit.version)
    throw new Trouble(CUT_SHORT);
  const [program, turn] = await Promise.all([inflated(kit.engine, "gzip"), openParcel(packedTurn)]);
  const packedBoard = ownBoard || kit.boards[turn.data.board];
  if (!packedBoard)
    throw new Trouble(`${NEWER_THAN_THE_SITE} It does not have this game’s scenario.`);
  const board = await openParcel(packedBoard);
  return {program, board: board.data, turn: turn.data, fields: [board.fields, turn.fields]};
}
