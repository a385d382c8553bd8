// The papers that the studio offers, and the usual one where the user is.

// The countries whose usual paper is Letter.
const LETTER = ["US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "SV", "BZ"];

/** @type {[string, string][]} */
export const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["legal", "US Legal"],
  ["a3", "A3"],
  ["a5", "A5"],
  ["tabloid", "Tabloid"],
];

export function localPaper() {
  try {
    const { region = "" } = new Intl.Locale(navigator.language).maximize();
    return LETTER.includes(region) ? "letter" : "a4";
  } catch {
    return "a4";
  }
}
