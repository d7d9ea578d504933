export interface Place {
  file: string;
  line: number;
}

export type ProjectFiles = ReadonlyMap<string, string | Uint8Array>;

export interface PanelProps {
  /** Changes when another project is opened. Saved games and results are kept apart by it. */
  projectKey: string;
  /** The project as typed so far, by paths from its folder. A new map after each change. */
  files: ProjectFiles;
  /** The main script, such as `adventure.adv`. */
  entry: string;
  /** The relative URL of the site's root. */
  root: string;
  /** Shows a line in the editor. */
  goTo(place: Place): void;
  /** Gives some files new text, as one change that can be undone. */
  edit(texts: ReadonlyMap<string, string>): void;
  /** Offers a file for download. */
  download(name: string, content: Uint8Array | string): void;
}
