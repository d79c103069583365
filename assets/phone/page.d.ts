// The values of game/phones/page.py and messages.py. Whatever has its default there is left out here.

export type Picture = { src: string; disc?: string; place?: [number, number, number, number] };
type Tap = string | null;

export type Words = { type: "words"; text: string; style?: string; pictures?: Picture[] };
export type Button = { label: string; tap: Tap; icon?: Picture; tone?: string; chosen?: boolean };
export type Buttons = { type: "buttons"; buttons: Button[]; small?: boolean };
export type Card = { name: string; picture: Picture; tap?: Tap; chosen?: boolean; note?: string; mark?: Picture };
export type Cards = { type: "cards"; cards: Card[]; heading?: string; large?: boolean; small?: boolean };
export type Box = { says: string; tap?: Tap; mark?: Picture; text?: string; tone?: string };
export type Row = { name: string; picture: Picture | null; boxes: Box[]; faded?: boolean; note?: string };
export type Grid = { type: "grid"; heading: string; columns: Card[]; rows: Row[] };
export type Line = { text: string; pictures?: Picture[]; number?: number; tap?: Tap; lit?: boolean };
export type Lines = { type: "lines"; lines: Line[] };
export type Field = { type: "field"; label: string; text: string; typing: string; longest: number };
export type Passage = {
  type: "passage";
  letters: string[];
  heading: string;
  stretches: string[];
  buttons?: Button[];
  stamp?: string;
};
export type Block = Words | Buttons | Cards | Tiles | Grid | Lines | Field | Passage;

export type Layer = { picture: Picture | null; x?: number; y?: number; size?: number; backing?: string; look?: string };
export type Tile = {
  caption: string;
  layers: Layer[];
  tap?: Tap;
  says?: string;
  pointed?: boolean;
  tone?: string;
  wide?: boolean;
};
export type Tiles = { type: "tiles"; tiles: Tile[]; heading?: string; size?: string };

export type Panel = { title: string; blocks: Block[]; tone?: string };
export type Tab = { id: string; name: string; icon: Picture; panels: Panel[] };
export type Page = { tabs: Tab[]; slip?: Panel; status?: string; calling?: boolean; onward?: Button; move?: number };

export type Welcome = {
  type: "welcome";
  token: string;
  language: string;
  words: Record<string, string>;
  heard: number;
};
export type Screen = { type: "screen"; name: string; portrait: Picture; page: Page; secret: boolean };
export type Heard = { type: "heard"; serial: number };
export type Refused = { type: "refused"; why: string; serial: number };
export type Message = Welcome | Screen | Heard | Refused | { type: "ping" };
