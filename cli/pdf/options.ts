export const PAPERS = ["a4", "letter", "a5"] as const;

/** Each part is the site's page print/NAME.html. These are the words for it in a message. */
export const PARTS = {
  book: "book",
  heroes: "heroes",
  cards: "cards",
  handouts: "handouts or maps",
};

export interface PdfOptions {
  out: string;
  paper: (typeof PAPERS)[number];
  heroes?: string;
  part: keyof typeof PARTS;
}
