import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { type Browser, launch } from "puppeteer-core";
import { CallError } from "../failure.ts";
import { orNull } from "../files/read.ts";

const PROGRAMS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "microsoft-edge-stable",
];
const MAC_APPS = ["Google Chrome", "Microsoft Edge", "Chromium"];
const WINDOWS_PROGRAMS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

const HINT =
  "Install Chrome, Edge or Chromium, or set CHROME_PATH to its program. Or build the site, and print a page of its print folder from any browser.";

/** Where a browser may be installed, the likeliest first. */
function usualPaths(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": x86 } = process.env;
  const within = (folders: (string | undefined)[], names: string[]): string[] =>
    names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));
  if (process.platform === "win32")
    return within([PROGRAMFILES, x86, LOCALAPPDATA], WINDOWS_PROGRAMS);
  const apps = MAC_APPS.map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
  return [
    ...(process.platform === "darwin" ? within(["/", homedir()], apps) : []),
    ...within(PATH.split(delimiter), PROGRAMS),
  ];
}

export function findBrowser(): string {
  const { CHROME_PATH } = process.env;
  const paths = CHROME_PATH ? [CHROME_PATH] : usualPaths();
  const found = paths.find((path) => orNull(() => statSync(path).isFile()));
  if (found) return found;
  throw new CallError(
    CHROME_PATH
      ? `CHROME_PATH is ${CHROME_PATH}, and there is no such program.`
      : "A PDF is made by Chrome, Edge or Chromium, and none of them was found.",
    HINT,
  );
}

/** Starts the browser with no window, and with a profile of its own that is removed afterwards. */
export async function startBrowser(executablePath: string): Promise<Browser> {
  // Chromium refuses to start its sandbox as root, which is the usual user in a container.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  // With hinting, the gaps between letters on paper depend on the machine's screen settings.
  const args = ["--disable-gpu", "--font-render-hinting=none", ...sandbox];
  try {
    return await launch({ executablePath, args, pipe: true, waitForInitialPage: false });
  } catch (error) {
    const [reason] = (error as Error).message.split("\n");
    throw new CallError(`The browser ${executablePath} did not start: ${reason}`, HINT);
  }
}
