import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type MapHandout, mapsIn } from "../../../../ir/handout.ts";
import { handoutView } from "../../../../runtime/views/handouts.ts";
import { HandoutSheet } from "../../../ui/game/handout.tsx";
import { useGame } from "../context.ts";

const MOST_ZOOM = 4;

/** A map as the narrator sees it, whether or not the players have it. */
function WholeMap({ map }: { map: MapHandout }): JSX.Element {
  const { log, words } = useGame();
  const [zoom, setZoom] = useState(1);
  return (
    <section>
      <h3>{words.handouts.whole}</h3>
      <div class="zoomed" style={{ "--zoom": zoom }} tabIndex={0}>
        <HandoutSheet handout={handoutView(map, [], log, true)} />
      </div>
      <label class="zoom">
        {words.handouts.zoom}
        <input
          type="range"
          min={1}
          max={MOST_ZOOM}
          step={0.25}
          value={zoom}
          onInput={({ currentTarget }) => setZoom(currentTarget.valueAsNumber)}
        />
      </label>
      <small>{words.handouts.hiddenPlaces}</small>
    </section>
  );
}

/** The players' folder, and each map whole. */
export function Handouts(): JSX.Element {
  const { game, content, openHandout, words } = useGame();
  const { folder, openHandout: open } = content;
  return (
    <div class="handouts">
      {folder.length === 0 && <p>{words.handouts.none}</p>}
      {folder.map((handout) => (
        <details key={handout.id}>
          <summary>{handout.title}</summary>
          <HandoutSheet handout={handout} />
          <button onClick={() => openHandout(handout.id === open ? null : handout.id)}>
            {words.handouts[handout.id === open ? "takeDown" : "putUp"]}
          </button>
        </details>
      ))}
      {mapsIn(game.script.adventure.handouts).map((map) => (
        <WholeMap key={map.id} map={map} />
      ))}
    </div>
  );
}
