// What the page is sent about the past, and by the home. doc/plugins.md explains each member.

interface Roll {
  for: string;
  dice: string;
  faces?: number[];
  total?: number;
  hits?: number;
}

interface Cell {
  chart: string;
  row: number;
  column: number;
}

interface Chart {
  id: string;
  title: string;
  rule?: string;
  source?: string;
  about?: string;
  rows: { by: string; headings: string[] };
  columns: { by: string; headings: string[] };
  cells: string[][];
}

interface GameEvent {
  id?: number;
  undone?: boolean;
  why?: boolean;
  rolls?: Roll[];
  later?: number;
  cells?: Cell[];
}

interface SceneChange {
  side: string;
  computer: boolean;
  entry?: number;
  new?: boolean;
  before: Partial<Record<"areas" | "lines" | "pieces", (number | Area | Line | Piece)[]>>;
}

interface Reply {
  scenes?: SceneChange[];
}

interface State {
  thinking: boolean;
  lasting: boolean;
  undone: number[];
}

/** The page's own: what happened between two views, and one mark of it. */
interface Scene {
  before: View;
  after: View;
  events: GameEvent[];
  /** Where the scene is one fight of several, the events of them all. */
  whole?: GameEvent[];
  side?: string;
}

interface Trace {
  from?: Point;
  to: Point;
  side?: string;
  blow?: boolean;
  piece?: string;
  group?: string;
}

interface RuleOption {
  name: string;
  help?: string;
  default: string;
  choices?: string[];
  min?: number;
  max?: number;
}

interface Scenario {
  id: string;
  title: string;
  about: string;
  modes: string[];
  options: RuleOption[];
  view?: View;
  fault?: string;
}

interface RuleSystem {
  id: string;
  title: string;
  about: string;
  solitaire: boolean;
  lesson?: string;
  sides: Side[];
  scenarios: Scenario[];
}

interface Save {
  id: string;
  name: string;
  changed: number;
  size: number;
  title?: string;
  system?: string;
  clock?: string;
  finished?: boolean;
  outcome?: string;
  viewer?: string;
}

interface SeatAddress {
  seat: string;
  title: string;
  token: string;
}
