// What the order page uses of the replay page's scripts, in templates/page/. They run first, and these are their globals.

/** A point or a size. */
type Pair = [number, number];
/** Strings become text, never markup. */
type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean>;
type Side = {seat: string | null, name: string | null, body: string, ink: string, line: string};
type Camera = {x: number, y: number, zoom: number};

/** A piece as the painter takes it, in the map's pixels. */
type Unit = {
  name: string, label: string | null, seat: string | null, group: string | null, symbol: string | null, values: string | null,
  where: string, on_board: boolean, at: Pair | null, size: Pair | null, cells: Pair[], facing: number | null,
  strength: number, full_strength: number, status: string | null, details: Record<string, string>,
};

declare const GAME: {size: Pair, counter: number, cell: number, sides: Side[], neutral: Side};
declare const MAP: SVGSVGElement;
declare const PIECES: Map<string, SVGElement>;
declare const camera: Camera;

declare function byId(id: string): HTMLElement;
declare function filled<T extends Element>(element: T, attributes: Attributes, children: Child[]): T;
declare function html<K extends keyof HTMLElementTagNameMap>(tag: K, className: string, ...children: Child[]): HTMLElementTagNameMap[K];
declare function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement;
declare function button(className: string, action: (event: MouseEvent) => void, ...children: Child[]): HTMLButtonElement;
declare function clamp(value: number, least: number, most: number): number;
declare function sideOf(seat: string | null): Side;

declare function figure(unit: Unit): SVGElement;
declare function coversGround(unit: Unit): boolean;
declare function drawPieces(moment: {units: Map<string, Unit>}, picked: null): void;
declare function arrow(from: Pair, to: Pair, colour: string): SVGElement | null;
declare function battleMark(at: Pair): SVGElement;
declare function look(change?: Partial<Camera>): void;
declare function framing(points: Pair[]): Camera;
declare function reveal(point: Pair): void;
declare function pan(right: number, down: number): void;
declare function zoomBy(factor: number): void;
declare function setFollowing(following: boolean): void;
declare function followPointers(pick: (name: string | null) => void): void;

declare function stepLine(step: object, actions: object): HTMLElement;
declare function factList(facts: [string, Child][]): HTMLElement[];
declare function strengthOf(unit: Unit): string;
declare function swatch(side: Side): HTMLElement;

// The browser's own, which TypeScript 4.8 lacks.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "gzip" | "deflate");
}
