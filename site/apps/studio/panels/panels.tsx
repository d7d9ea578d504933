import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { SimulateTool } from "./balance/simulate.tsx";
import { TuneTool } from "./balance/tune.tsx";
import { useJob } from "./jobs/use-job.ts";
import { MapTab } from "./map/tab.tsx";
import type { Replay } from "./play/replay-bar.tsx";
import { PlayTab } from "./play/tab.tsx";
import type { PanelProps } from "./props.ts";
import { PublishTab } from "./publish/tab.tsx";
import { sagaAdventures } from "./saga-adventures.ts";
import { PlaytestsTool } from "./test/playtests.tsx";
import { ProveTool } from "./test/prove.tsx";
import { WORDS } from "./words.ts";
import "./panels.css";

type Tab = keyof typeof WORDS.tabs;

const TABS = Object.keys(WORDS.tabs) as Tab[];

interface Shown {
  shown: Tab;
  show(tab: Tab): void;
}

function TabList({ shown, show }: Shown): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(shown);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : TABS.at(to % TABS.length);
    if (!tab) return;
    event.preventDefault();
    show(tab);
    list.current?.querySelector<HTMLElement>(`#panel-tab-${tab}`)?.focus();
  };
  return (
    <div
      ref={list}
      class="panel-tabs"
      role="tablist"
      aria-label={WORDS.panels}
      onKeyDown={onKeyDown}
    >
      {TABS.map((tab) => (
        <button
          type="button"
          role="tab"
          id={`panel-tab-${tab}`}
          aria-controls={`panel-${tab}`}
          aria-selected={tab === shown}
          tabIndex={tab === shown ? 0 : -1}
          onClick={() => show(tab)}
        >
          {WORDS.tabs[tab]}
        </button>
      ))}
    </div>
  );
}

interface PagesProps extends Shown {
  project: PanelProps;
  /** The same as the project, unless that is a saga: then it is one of the saga's adventures. */
  adventure: PanelProps;
}

/** Every tab stays in the page, so that its game, its job and its result outlast a look at another. */
function Pages({ project, adventure, shown, show }: PagesProps): JSX.Element[] {
  const [replay, setReplay] = useState<Replay | null>(null);
  const proof = useJob("proof", adventure);
  const watch = (next: Replay): void => {
    setReplay(next);
    show("play");
  };
  const endReplay = (): void => setReplay(null);
  const contents: Record<Tab, JSX.Element> = {
    play: <PlayTab {...adventure} {...{ replay, endReplay }} isShown={shown === "play"} />,
    map: <MapTab {...adventure} {...{ proof, watch }} isShown={shown === "map"} />,
    test: (
      <>
        <ProveTool {...adventure} {...{ proof, watch }} />
        <PlaytestsTool {...project} watch={watch} />
      </>
    ),
    balance: (
      <>
        <SimulateTool {...adventure} />
        <TuneTool {...adventure} />
      </>
    ),
    publish: <PublishTab {...project} isShown={shown === "publish"} />,
  };
  return TABS.map((tab) => (
    <div
      role="tabpanel"
      id={`panel-${tab}`}
      class={`panel-page panel-${tab}`}
      aria-labelledby={`panel-tab-${tab}`}
      hidden={tab !== shown}
    >
      {contents[tab]}
    </div>
  ));
}

/** The tabs beside the text. They fill their parent, which must have a height of its own. */
export function Panels(project: PanelProps): JSX.Element {
  const [shown, show] = useState<Tab>("play");
  const [chosen, choose] = useState("");
  const adventures = sagaAdventures(project.files, project.entry);
  const entry = adventures.includes(chosen) ? chosen : adventures[0];
  const adventure = entry
    ? { ...project, entry, projectKey: `${project.projectKey} ${entry}` }
    : project;
  return (
    <div class="panels">
      <TabList {...{ shown, show }} />
      {entry && shown !== "publish" && (
        <label class="panel-row panel-saga">
          {WORDS.sagaAdventure}
          <select value={entry} onChange={({ currentTarget }) => choose(currentTarget.value)}>
            {adventures.map((path) => (
              <option value={path}>{path}</option>
            ))}
          </select>
        </label>
      )}
      <Pages
        key={`${adventure.projectKey} ${adventure.entry}`}
        {...{ project, adventure, shown, show }}
      />
    </div>
  );
}
