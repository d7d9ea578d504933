// Runs on every page, before its first paint.
import "../table/theme.css";
import { registerWorker } from "../table/offline/edition.ts";
import { applyPreferences, readPreferences } from "../table/preferences.ts";

const apply = (): void => applyPreferences(readPreferences());
apply();
addEventListener("storage", apply);
addEventListener("load", registerWorker);
