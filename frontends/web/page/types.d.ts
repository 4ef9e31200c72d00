// The JSON that the page is sent. doc/view.md and doc/plugins.md explain each member.

type Point = [number, number];

interface Side {
  id: string;
  title: string;
}

interface Shape {
  id?: string;
  name?: string;
  style: string;
  points: Point[];
  held?: string;
  note?: string;
}

interface Area extends Shape {
  radius?: number;
  worth?: number;
  hex?: Point;
  warning?: string;
}

interface Line extends Shape {
  width: number;
}

interface Piece {
  id: string;
  group?: string;
  name: string;
  label: string;
  note?: string;
  side: string;
  symbol: string;
  area?: string;
  strength?: number;
  centre?: Point;
  width?: number;
  depth?: number;
  facing?: number;
  shaken?: boolean;
  hidden?: boolean;
  acted?: boolean;
}

interface Order {
  words: string;
  label?: string;
  side?: string;
  from?: string;
  to?: string;
  withdraw?: string;
}

interface Count {
  path: string;
  name: string;
  of?: string;
  value: number | boolean;
  min?: number;
  max?: number;
}

interface Track {
  side?: string;
  name: string;
  value: number | string;
}

interface List {
  id: string;
  side?: string;
  title: string;
  columns?: string[];
  rows: string[][];
}

interface View {
  viewer: string;
  clock: string;
  turn: number;
  "last-turn"?: { clock: string; reached: boolean };
  outcome: string | null;
  sides: Side[];
  board: { kind: "hexes" | "table" | "spaces"; width: number; height: number } | null;
  areas: Area[];
  lines: Line[];
  pieces: Piece[];
  tracks: Track[];
  lists: List[];
  orders?: Order[];
  counts?: Count[];
}

interface Move {
  line: string;
  verb: string;
  piece?: string;
  target?: string;
}

interface Offer {
  verb: string;
  arguments: number;
  "any-time": boolean;
  implied: boolean;
  piece?: string;
  target?: string;
}

interface Field {
  kind: "number" | "inches" | "flag" | "name" | "spot" | "text" | "date";
  name: string;
  label: string;
  question: string;
  role?: "piece" | "target";
  required: boolean;
  list: boolean;
  open: boolean;
  min?: number;
  max?: number;
  usual?: number;
  options?: { id: string; title: string }[];
}

interface OddsRow {
  name: string;
  help?: string;
  mean?: number;
  unit?: string;
  bars: { label: string; p: number }[];
}

interface Odds {
  title?: string;
  summary?: string;
  advice?: string;
  chart: OddsRow[];
}

interface Targets {
  targets: { line: string; title: string; target: string; summary: string; proviso?: string }[];
  ahead: boolean;
  defending?: boolean;
}

interface Preview {
  verb: string;
  line: string;
  accepted: boolean;
  refusal?: string;
  warning?: string;
  values: Record<string, string[]>;
  likely?: Record<string, string[]>;
  fields: Field[];
  events: string[];
  stops: Piece[];
  from?: string[];
  costs: { name: string; from: number | string; to: number | string }[];
  marks: Area[];
  odds?: Odds;
}

interface GameEvent {
  kind: string;
  text: string;
  rule?: string;
  values?: Record<string, string | number | boolean | null>;
  side?: string;
  computer?: boolean;
  secret?: boolean;
  entry?: number;
  fixed?: boolean;
  data?: {
    moves?: Move[];
    pieces?: string[];
    titles?: Record<string, string>;
    orders?: Preview[];
    hints?: Hint[];
    note?: string;
  } & Partial<Targets>;
  /** Added by the web server: events that came together share it. */
  serial?: number;
}

interface Hint {
  plan: string;
  reason: string;
  risk: string;
  outlook: string;
}

interface Prompt {
  titles?: Record<string, string>;
  kind: "command" | "ask" | "roll" | "wait" | "over";
  side: string;
  label: string;
  text: string;
  choices: string[];
  moves?: Move[];
  verbs?: { name: string; usage: string; help: string }[];
  default?: string;
  dice?: string;
  outcome?: string;
  words?: string[];
  offers?: Offer[];
  subject?: { id: string; title: string };
  lessons?: { text: string; new: boolean; exercise?: boolean }[];
  field?: Pick<Field, "kind" | "min" | "max" | "options">;
  hits?: boolean;
  brief?: Brief;
  formality?: string;
  onward?: string;
}

interface Brief {
  title: string;
  entry: number;
  paragraphs: { topic: string; heading: string; text: string }[];
}

interface Reply {
  number: number;
  prompt: Prompt;
  view: View;
  replay?: { entry: number; last: number; viewer: string };
}

interface Answer {
  ok: boolean;
  error?: { message: string };
  events: GameEvent[];
}

/** What the web server sends; see post.h. */
interface State {
  game: { title: string; mode: string };
  seat: string | null;
  serial: number;
  ended: boolean;
  reply: Reply | null;
  first: number;
  next: number;
  log: GameEvent[];
  answer?: Answer;
}

/** What was under a click: the page's own, as are those that follow. */
interface Hit {
  piece?: string;
  group?: string;
  area?: string;
  target?: string;
  /** Whether the troops there are the player's; unset if there are none. */
  own?: boolean;
  at: Point;
}

/** An upright rectangle on the plane, by its middle. */
type Box = { at: Point; length: number; height: number };
type Rehearsal = { preview?: Preview; error?: string };
type Attributes = Record<string, string | number | boolean | undefined>;
type Child = Node | string | false | undefined | null;
