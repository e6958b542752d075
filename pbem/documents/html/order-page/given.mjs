// All that the page is given. It is filled in once, before anything else runs.
import {startEngine} from "./engine.mjs";
import {NEWER_THAN_THE_SITE, Trouble, openParcels} from "./parcels.mjs";

/** @type {Ask} */
export let ask;
/** @type {BoardData} */
export let board;
/** @type {Ground} */
export let ground;
/** @type {TurnData} */
export let turn;

export async function openTurn() {
  const parcels = await openParcels();
  ({board, turn} = parcels);
  ask = await startEngine(parcels.program, board.folds);
  const opened = ask("open", turn.revision, turn.seat, turn.your_decision ? 1 : 0, ...parcels.fields);
  if (!opened)
    throw new Trouble(NEWER_THAN_THE_SITE);
  ground = opened;
  Object.assign(GAME, board.painter);
}
