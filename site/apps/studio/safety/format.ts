// What the studio keeps in IndexedDB. A released field keeps its name and its meaning.
import type { DBSchema } from "idb";
import type { Content } from "../../../publish/files.ts";
import type { FolderLink } from "../projects/folder.ts";

export const DATABASE_VERSION = 1;

/** Files by their paths. A stamp names one content, which is never changed once it is stored. */
export type Stamps = [path: string, stamp: string][];

/** What was about to happen when a version was kept. */
export type Reason = "typing" | "deleting" | "changing" | "restoring" | "other-tab" | "folder";

export interface Version {
  at: number;
  reason: Reason;
  files: Stamps;
}

/** Times are in milliseconds since 1970. */
export interface StoredProject {
  key: string;
  title: string;
  created: number;
  changed: number;
  /** When it was last downloaded, or written to its folder. */
  copied: number | null;
  deleted: number | null;
  files: Stamps;
  /** The oldest first. */
  versions: Version[];
}

export interface Database extends DBSchema {
  projects: { key: string; value: StoredProject };
  contents: { key: [project: string, stamp: string]; value: Content };
  folders: { key: string; value: FolderLink };
}
