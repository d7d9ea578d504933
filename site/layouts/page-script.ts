// Runs on every page before its first paint, so that the chosen theme shows at once.
import "../ui/theme.css";
import "../ui/illustration.css";
import { registerWorker } from "../offline/edition.ts";
import { applyPreferences, readPreferences } from "../storage/preferences.ts";

const apply = (): void => applyPreferences(readPreferences());
apply();
addEventListener("storage", apply);
addEventListener("load", registerWorker);
