// Makes the block, with its cut, and hands it to the mail program.
import {asTyped, giveOrder} from "./drafting.mjs";
import {ask, turn} from "./given.mjs";
import {later} from "./later.mjs";
import {chip, mistakeNotes, refill, row} from "./widgets.mjs";
import {isKept, listing, recall, saveWork, work} from "./work.mjs";

/** Some mail programs cut a longer link short. */
const LONGEST_MAILTO = 1900;

/** Four words of four letters: 75 bits.
 * @returns {string} */
export function freshCut() {
  const letters = [...crypto.getRandomValues(new Uint32Array(16))].map(number => String.fromCharCode(97 + number % 26));
  return letters.join("").replace(/(.{4})(?=.)/g, "$1 ");
}

/** The host's own cut does not count, and out of turn there are no dice.
 * @returns {boolean} */
function takesCut() {
  return !turn.is_host && turn.your_decision !== null;
}

/** Free text has an empty line after it, so that what follows cannot be taken for its wrapped end.
 * @returns {string[]} */
function blockLines() {
  const lines = listing.lines.flatMap(({text, kind}) => kind === "talk" || text.length > 40 ? [text, ""] : [text]);
  return takesCut() && work.cut ? [...lines, `cut ${work.cut}`] : lines;
}

/** @returns {string} */
function blockText() {
  return [`BEGIN ORDERS ${turn.game} ${turn.seat} ${turn.ticket}`, ...blockLines(), "END ORDERS", ""].join("\n");
}

/** @param {string} body @returns {string} */
function mailto(body) {
  const address = encodeURIComponent(turn.reply_to ?? "").replace(/%40/g, "@");
  return `mailto:${address}?subject=${encodeURIComponent(`Re: ${turn.subject}`)}&body=${encodeURIComponent(body.replace(/\n/g, "\r\n"))}`;
}

/** @param {HTMLTextAreaElement} box @param {string} next what to do with it */
async function copyBlock(box, next) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    byId("sent").textContent = `Your orders are copied. ${next}`;
  } catch {
    byId("sent").textContent = `This browser would not copy your orders. Copy all the text in the box below. ${next}`;
  }
}

/** @returns {Child[]} */
function sendButtons() {
  const box = filled(html("textarea", ""), {id: "block", readonly: "", "aria-label": "Your orders", rows: blockLines().length + 3}, [blockText()]);
  const fits = mailto(box.value).length <= LONGEST_MAILTO;
  const inReply = "Reply to your turn’s mail, paste them at the top, and send that.";
  const link = filled(html("a", "chip main", fits ? "Send by mail" : "Copy, and open my mail"), {id: "mail", href: mailto(fits ? box.value : "")}, []);
  link.addEventListener("click", () => {
    if (fits)
      byId("sent").textContent = "Your mail program should open with these orders; press its Send. If it does not, use Copy.";
    else
      copyBlock(box, "Paste them into the mail that opens, and send it.");
  });
  const advice = !turn.reply_to ? `Copy these orders. ${inReply}` : fits ? "" : "These orders are too long for a link, so you must paste them into the mail.";
  return [row(turn.reply_to && link, chip("Copy", () => copyBlock(box, inReply), turn.reply_to ? "" : "main")),
          filled(html("p", "", advice), {id: "sent", role: "status"}, []), box];
}

/** @param {() => void} changed @returns {Child[]} */
function cutField(changed) {
  const input = filled(html("input", ""), {id: "cut", value: work.cut, autocomplete: "off", autocapitalize: "none"}, []);
  /** @param {string} cut */
  const setCut = cut => {
    work.cut = asTyped(cut.replace(/#/g, " "));
    saveWork();
    changed();
  };
  const advice = turn.host_plays ? "This page came from the host, who plays, so add words of your own." : "Change them if you like.";
  input.addEventListener("input", () => setCut(input.value));
  return [html("div", "joined", filled(html("label", "", "Your cut"), {for: "cut"}, []), input, chip("New", () => setCut(input.value = freshCut()))),
          html("p", "faint", "These words are mixed into the dice, so that nobody can know them ahead. ", advice)];
}

/** @param {Mistake[]} mistakes @returns {Child[]} */
function readyToSend(mistakes) {
  if (mistakes.length)
    return mistakes.flatMap(mistake => [html("code", "", work.lines[mistake.line - 1] ?? ""), ...mistakeNotes([mistake])]);
  if (takesCut() && turn.needs_cut && [...work.cut].length < turn.shortest_cut)
    return [html("p", "mistake", `Your cut needs at least ${turn.shortest_cut} characters.`)];
  return sendButtons();
}

/** Only a seat that has answered already can give orders when it is not awaited.
 * @returns {boolean} */
function replacesEarlierOrders() {
  return !turn.your_decision && listing.lines.some(({kind, in_plan}) => kind === "play" && !in_plan);
}

/** Where a turn goes on until it is ended in words.
 * @returns {?HTMLElement} */
function endingOffer() {
  const ending = listing.plan_is_open ? null : recall("question")?.verbs.find(({ends, word}) => ends && (word !== "done" || !work.lines.length));
  const note = work.lines.length ? "These orders do not end your turn, so you will be asked again." : "You have given no orders.";
  return ending && (turn.your_decision || replacesEarlierOrders()) && !listing.lines.some(({text}) => text === ending.word)
    ? html("div", "banner", html("span", "", note), chip(`Add “${ending.word}”`, () => giveOrder(ending.word, false))) : null;
}

export function drawSending() {
  const holder = html("div", "");
  const hasOrders = work.lines.length > 0 || turn.owes_cut;
  const offer = endingOffer();
  refill(byId("send"), [replacesEarlierOrders() && html("p", "mistake", "These orders take the place of ALL those that you sent before."), offer, !hasOrders && !offer && html("p", "", "You have given no orders."), holder,
                        !isKept && html("p", "faint", "This browser does not let the page keep your work, so do not reload it.")]);
  if (!hasOrders)
    return;
  later(() => {
    const {mistakes} = ask("judge", ...work.lines);
    const buttons = html("div", "", ...readyToSend(mistakes));
    refill(holder, [...takesCut() ? cutField(() => refill(buttons, readyToSend(mistakes))) : [], buttons]);
  });
}
