// What C tells the page. Every point here is the board's own, and not in pixels.

// ---- From parcels.c ----

type BoardData = {
  title: string, picture: string, painter: typeof GAME,
  projection: {origin: Pair, step: Pair, stagger: Pair, stagger_even: boolean},
  /** By character: its spelling and its key. */
  folds: Record<string, [string, string]>,
};

type Passage = {title: string | null, is_turn: boolean, is_battle: boolean, steps: object[]};

type TurnData = {
  board: string, revision: number, game: string, seat: string, viewer_name: string, ticket: string,
  reply_to: string | null, subject: string, deadline: string | null,
  your_decision: string | null, awaited: string, over: boolean, winner_name: string | null, resigned: boolean, private_talk?: boolean,
  partners?: string[],
  owes_cut: boolean, needs_cut: boolean, shortest_cut: number, is_host: boolean, host_plays: string | null,
  proposal: {number: number, text: string} | null, queued_orders: string[] | null,
  news: {heading: string, notices: string[], passages: Passage[]}[], has_all_news: boolean,
  trails: {seat: string | null, points: Pair[]}[], battles: Pair[],
};

// ---- From core/page ----

type Place = {name: string, label: string | null, at: Pair};
type Ground = {
  kind: "none" | "graph" | "hex" | "square" | "plane", size: Pair, pointy_top: boolean, places: Place[],
  /** The kinds of option that name a place, and a piece. */
  place_kind: string | null, piece_kinds: string[],
};

type Mistake = {line: number, message: string, rule: string | null, note: string | null, help: string | null};
type Piece = Omit<Unit, "at" | "size"> & {at: Pair, size: Pair};
type View = {turn: number, date: string | null, phase: string | null, tracks: Record<string, string>, pieces: Piece[]};

type Line = {
  text: string, kind: "standing" | "talk" | "play" | "condition", in_plan: boolean,
  /** It was judged on a guess at the position, so its mistakes may not hold. */
  supposed: boolean,
  mistakes: Mistake[], units: string[], arrows: {from: Pair, to: Pair, moves: boolean}[],
};

type Listing = {
  lines: Line[], view: View,
  /** Whether another line would answer a decision. */
  asked: boolean,
  barrier: "die" | "secret" | "condition" | "wait" | null, plan_is_open: boolean,
};

type Verb = {word: string, help: string, rare: boolean, ends: boolean};
type Question = {prompt: string, choices: string[], routine: string | null, verbs: Verb[]};
/** As docs/options.md has it. */
type OrderOption = {kind: string, label: string, line: string | null};
type OrderOptions = {complete: boolean, next: OrderOption[]};
type Goals = {places: string[], pieces: string[]};
type AimedOrder = {line: string, arrives: boolean};
type Topic = {help: string, general: string, limited: string[], choices: string[], scopes: string[]};
type Plans = {chits: {name: string, line: string}[], end: string, made: {withdrawal: string, lines: string[]}[]};

type Odds = {
  trials: number,
  battles: {place: string | null, number: number, fought: number, won: number}[],
  seats: {seat: string, lost: number, wins: number}[],
  lines: {text: string, lapses: number}[],
};

/** By the name of a request. requests.c says what each takes. */
type Answers = {
  open: Ground | null,
  lines: Listing,
  question: Question | null,
  options: OrderOptions,
  standing: Topic[],
  plans: Plans,
  ready: string[],
  goals: Goals,
  starts: string[],
  aim: {orders: AimedOrder[], mistakes: Mistake[]},
  range: Pair | null,
  turn: {line: string | null, amends: boolean, mistakes: Mistake[]},
  /** `lines` is the whole new list; with mistakes, as it would be once they were mended. */
  typed: {mistakes: Mistake[], lines: string[] | null, cut: string | null},
  judge: {mistakes: Mistake[]},
  odds: Odds | null,
};

type Ask = <Name extends keyof Answers>(name: Name, ...fields: (string | number)[]) => Answers[Name];
