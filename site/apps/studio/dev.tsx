// The script that `tableread dev` adds to every page: it shows the bar, and follows the builds.
import { render } from "preact";
import type { Adventure } from "../../../ir/adventure.ts";
import { DEV_FOLDER, type DevStatus } from "../../publish/dev-status.ts";
import { pageData, type PageData } from "../../ui/page-data.ts";
import type { MountedConsole } from "../console/index.ts";
import { DevBar } from "./dev-bar/dev-bar.tsx";
import "./dev-bar/dev-bar.css";

const bar = Object.assign(document.createElement("aside"), {
  id: "dev-bar",
  className: "author-bar",
  lang: "en",
  ariaLabel: "Author's tools",
});
document.body.prepend(bar);

const { consoleApp, adventure: initialAdventure } =
  pageData<(PageData & { consoleApp?: MountedConsole }) | undefined>() ?? {};
const build = Number(document.currentScript?.dataset.build);
let adventure = initialAdventure;
/** Empty at first, since even the page's own version may be newer than a finished game. */
let playing = "";

function show(status: DevStatus | null): void {
  render(
    <DevBar status={status} game={consoleApp && adventure ? { consoleApp, adventure } : null} />,
    bar,
  );
}

/** What the page around the console is made from. A change to any of it needs a reload. */
function pageOf({ id, language, theme, colour, style }: Adventure): string {
  return JSON.stringify([id, language, theme, colour, style]);
}

function onStatus(status: DevStatus): void {
  const recompiled =
    consoleApp &&
    status.adventures.find((each) => initialAdventure && pageOf(each) === pageOf(initialAdventure));
  if (!recompiled && status.build !== build) return location.reload();
  if (recompiled && JSON.stringify(recompiled) !== playing) {
    playing = JSON.stringify(recompiled);
    adventure = recompiled;
    consoleApp.replaceAdventure(recompiled);
  }
  show(status);
}

// A browser allows only six open streams to one server, so a hidden page closes its own.
let stream: EventSource | undefined;
function listen(): void {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(`${DEV_FOLDER}status`);
  stream.onmessage = ({ data }: MessageEvent<string>) => onStatus(JSON.parse(data) as DevStatus);
  stream.onerror = () => show(null);
}
document.addEventListener("visibilitychange", listen);
listen();
