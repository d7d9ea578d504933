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
import { PlaytestsTool } from "./test/playtests.tsx";
import { ProveTool } from "./test/prove.tsx";
import { WORDS } from "./words.ts";
import "./panels.css";

type Tab = keyof typeof WORDS.tabs;

const TABS = Object.keys(WORDS.tabs) as Tab[];

/** Every tab stays in the page, so that its game, its job and its result outlast a look at another. */
function ProjectPanels(props: PanelProps): JSX.Element {
  const [shown, setShown] = useState<Tab>("play");
  const [replay, setReplay] = useState<Replay | null>(null);
  const list = useRef<HTMLDivElement>(null);

  const proof = useJob("proof", props);
  const watch = (next: Replay): void => {
    setReplay(next);
    setShown("play");
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(shown);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : TABS.at(to % TABS.length);
    if (!tab) return;
    event.preventDefault();
    setShown(tab);
    list.current?.querySelector<HTMLElement>(`#panel-tab-${tab}`)?.focus();
  };
  const contents: Record<Tab, JSX.Element> = {
    play: (
      <PlayTab
        {...props}
        isShown={shown === "play"}
        replay={replay}
        endReplay={() => setReplay(null)}
      />
    ),
    map: <MapTab {...props} isShown={shown === "map"} proof={proof} watch={watch} />,
    test: (
      <>
        <ProveTool {...props} proof={proof} watch={watch} />
        <PlaytestsTool {...props} watch={watch} />
      </>
    ),
    balance: (
      <>
        <SimulateTool {...props} />
        <TuneTool {...props} />
      </>
    ),
    publish: <PublishTab {...props} />,
  };
  return (
    <div class="panels">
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
            onClick={() => setShown(tab)}
          >
            {WORDS.tabs[tab]}
          </button>
        ))}
      </div>
      {TABS.map((tab) => (
        <div
          role="tabpanel"
          id={`panel-${tab}`}
          class={`panel-page panel-${tab}`}
          aria-labelledby={`panel-tab-${tab}`}
          hidden={tab !== shown}
        >
          {contents[tab]}
        </div>
      ))}
    </div>
  );
}

/** The tabs beside the text. They fill their parent, which must have a height of its own. */
export function Panels(props: PanelProps): JSX.Element {
  return <ProjectPanels key={props.projectKey} {...props} />;
}
