// What the server sends, and what it is sent.

/** A deck's or theme's YAML, with lower-case keys. From the server, every scalar is a string. */
// biome-ignore lint/suspicious/noExplicitAny: a user's file may hold anything, and is shown even then.
type Data = Record<string, any>;
type KeyPath = (string | number)[];
type FileRole = "deck" | "theme" | "rules";
type Versions = Partial<Record<FileRole, string>>;

type Edit =
  /** A new key goes ahead of the first of `before` that is there. Missing parents are made. */
  | { do: "put"; path: KeyPath; value: unknown; before?: string[] }
  | { do: "remove"; path: KeyPath }
  | { do: "insert"; path: KeyPath; values: unknown[] }
  | { do: "move"; path: KeyPath; to: number }
  | { do: "rename"; path: KeyPath; key: string };

interface Change {
  file: FileRole;
  edits?: Edit[];
  /** Lines to replace, for a file that cannot be read as YAML. */
  lines?: { number: number; text: string }[];
  /** The whole of the rule sheet. */
  text?: string;
}

interface Problem {
  severity: "error" | "warning";
  code: string;
  message: string;
  hint: string;
  line: number;
  source: string;
}

interface PlacedProblem extends Problem {
  /** Empty if it is in a file that the studio does not edit, or in none. */
  file: FileRole | "";
  fileName: string;
  path: KeyPath;
  /** Its line as it should be, where there is no doubt of that. */
  mended: string | null;
}

interface Notice {
  file: string;
  copy: string;
  step: number;
}

interface Picture {
  address: string;
  /** Width and height in mm. */
  size: [number, number];
  shape: "rectangle" | "round" | "hexagon" | "page";
}

interface CardSides {
  front: Picture | null;
  back: Picture | null;
  printable: boolean;
}

interface Colour {
  key: string;
  name: string;
  hex: string;
  symbol: string;
  /** Its shape in a square of 100; empty if its symbol is a character. */
  path: string;
}

interface Column {
  key: string;
  title: string;
  kind:
    | "text"
    | "number"
    | "list"
    | "colour"
    | "image"
    | "words"
    | "band"
    | "only-text"
    | "only-colour"
    | "unknown";
  needed?: boolean;
  help?: string;
  colour?: string;
  side?: "front" | "back";
  /** The key under which this one is written. */
  parent?: string;
}

interface CardSet {
  /** Empty for the deck's own cards. */
  name: string;
  title: string;
  shape: "rectangle" | "round" | "hexagon";
  size: [number, number];
  hasFields: boolean;
  columns: Column[];
}

interface Outline {
  game: string;
  id: string;
  title: string;
  language: string;
  /** The title of the deck that it is an expansion of. */
  base: string | null;
  /** The deck that it is an edition of. */
  original: { title: string; language: string } | null;
  hasColours: boolean;
  colours: Colour[];
  sets: CardSet[];
}
