// What the studio's folder holds for its panels.
import { SCRIPT_POLICY } from "../layouts/closing-slash.ts";
import { packBuiltFiles } from "./built-pack.ts";
import { type BuiltFiles, builtText } from "./files.ts";

export interface PanelParts {
  panelWorker: string;
  builtFiles: string;
}

export function panelParts(built: BuiltFiles): PanelParts {
  return { panelWorker: builtText(built, "panel-worker.js"), builtFiles: packBuiltFiles(built) };
}

/** The frames of the game and the preview take the studio's policy, and load files from memory. */
export const PANEL_POLICY = [`${SCRIPT_POLICY} blob:`, "font-src blob: data:"];
