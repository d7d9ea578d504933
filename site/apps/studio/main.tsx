import { render } from "preact";
import { onNewerVersion, switchVersion } from "../../offline/updates.ts";
import { StudioPage } from "./page/studio-page.tsx";
import { Studio } from "./studio.ts";
import { WORDS } from "./words.ts";
import "./page/styles/frame.css";
import "./page/styles/project-list.css";
import "./page/styles/workspace.css";
import "./page/styles/editor.css";

const root = document.getElementById("app") ?? document.body;
let isDue = false;

/** The page is drawn in a task of its own, so that a keystroke never waits for it. */
function redraw(): void {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    render(<StudioPage studio={studio} />, root);
  });
}

const studio = new Studio(redraw);
void studio.start();

async function update(): Promise<void> {
  await studio.open?.project.save();
  await switchVersion();
}
onNewerVersion(() =>
  studio.tell({
    text: WORDS.newerVersion,
    action: { label: WORDS.reload, run: () => void update() },
  }),
);
