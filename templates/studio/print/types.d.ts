// What the Print view sends, and what it is sent.

/** An empty text leaves the choice to deckkit. */
interface PrintChoices {
  paper: string;
  sides: string;
  by_hand: boolean;
  flip: string;
  reverse_backs: boolean;
  low_ink: boolean;
  amount: string;
  sets: string;
  /** The names of the expansions to print with it. */
  together: string[];
  /** Only the parts that differ from the usual print. */
  parts: Record<string, boolean>;
  thickness: string;
  blanks: boolean;
  bleed: string;
  marks: string;
  margin: string;
  stock: string;
  cut_file: boolean;
}

interface MeasuredPrinter {
  right: number;
  down: number;
  flip: string;
}

interface PrintSetup {
  stock: { key: string; name: string; paper: string; round: boolean; size: string }[];
  printer: MeasuredPrinter | null;
}

interface PrintOffers {
  parts: { name: string; title: string; count: number; usual: boolean }[];
  cards: number;
  evening: { cards: number; players: number } | null;
  hadEvening: boolean;
  wasPrinted: boolean;
}

interface PrintRemarks {
  notes: string[];
  warnings: PlacedProblem[];
}

interface SheetPage {
  picture: Picture;
  sheet: number;
  side: "front" | "back" | "";
  /** The titles of the parts that begin on it. */
  holds: string;
}

interface Sheets extends PrintRemarks {
  count: number;
  paper: string;
  cards: number;
  tokens: number;
  flip: string;
  files: number;
  pageCount: number;
  /** The index of the first of `pages`, which come `step` at a time. */
  first: number;
  step: number;
  pages: SheetPage[];
}

interface OfferedExpansion {
  name: string;
  title: string;
}

interface SheetsAnswer {
  expansions?: OfferedExpansion[];
  offers?: PrintOffers;
  sheets?: Sheets;
  problems?: PlacedProblem[];
}

interface OfferedFile {
  token: string;
  name: string;
  bytes: number;
}

interface PreflightCheck {
  check: string;
  detail: string;
  passed: boolean;
}

interface MadeFiles extends PrintRemarks {
  /** Those that are still as they were made. */
  files: OfferedFile[];
  pictures: OfferedFile[];
  where: string;
  summary: string;
  preflight: { name: string; checks: PreflightCheck[] }[];
  passed: boolean;
}

interface PrintJob {
  state: "running" | "done" | "failed" | "cancelled";
  progress: [doing: string, done: number, total: number];
  outOfDate: boolean;
  problems?: PlacedProblem[];
  made?: MadeFiles;
}

interface ExportKind {
  kind: string;
  shop?: string;
  takes?: string;
  /** The sets of tokens whose shape this shop does not cut. */
  cannotMake?: string[];
  options: string[];
  sizes: [string, string][];
}

interface ExportOffers {
  kinds: ExportKind[];
  related: { name: string; title: string; isBase: boolean }[];
  profiles: string[];
}

/** What is chosen for one kind of export. */
interface ExportForm {
  options: Record<string, string>;
  together: Set<string>;
  leftOut: Set<string>;
  /** The choices that it was last made with, as JSON. */
  madeWith?: string;
}
