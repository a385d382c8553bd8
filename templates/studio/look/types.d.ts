// What the Look view's routes send, and are sent.

/** An ink of the theme: one of its palette, or the colour that a set takes from it. */
interface LookInk {
  under: "palette" | "colours" | "set";
  key: string;
  hex: string;
  /** Empty if only the deck's own theme file has this ink. */
  usual: string;
  symbol?: string;
  isOnBacks: boolean;
  /** The colours that other sets must be given, to stay as they are when this set's changes. */
  others?: Record<string, string>;
}

type FontUse = "headings" | "text";
/** Across and down. */
type LookPair = [number, number];

interface BackPhoto {
  name: string;
  /** The picture with nothing cropped; null if it cannot be read. */
  whole: Picture | null;
  /** In per cent. */
  focus: LookPair;
  /** In mm. */
  bleed: number;
}

interface LookChoices {
  themes: string[];
  /** The theme that the deck uses, or that its own extends: a bundled name, or a file's. */
  theme: string;
  /** Whether it is an expansion whose look builds on its base's. */
  isThemeOfBase: boolean;
  isThemeFaulty: boolean;
  usualColours: Record<string, { hex: string; name: string }>;
  themeColours: Record<string, string>;
  symbols: Record<string, string>;
  inks: LookInk[];
  families: Record<FontUse, string[]>;
  fonts: Record<
    FontUse,
    { family: string; usual: string; isBundled: boolean; missing: Record<string, string> }
  >;
  logo: Picture | null;
  artFit: string;
  emoji: string;
  quotes: string;
  sizes: Record<string, LookPair>;
  /** Whether the set's size and faces are those of a base game. */
  isSetInherited: boolean;
  fronts: { names: string[]; usual: string; chosen: string } | null;
  photo: BackPhoto | null;
  /** The base game's file, if it is in the folder. */
  baseDeck: string | null;
}

/** Changes to see on a card, without saving them. */
interface LookTrial {
  theme?: string;
  palette?: Record<string, string>;
  colours?: Record<string, string>;
  settings?: Data;
}

/** A group of controls. They are kept as the data changes, so that none loses focus. */
interface LookPart {
  element: HTMLElement;
  update(choices: LookChoices): void;
}
