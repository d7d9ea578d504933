import { sortBy } from "es-toolkit";
import type { JSX } from "preact";
import { SAMPLES } from "../../projects/samples.ts";
import { search } from "../../writing/search.ts";
import type { PanelProps } from "../props.ts";
import { PlaceLink } from "../status.tsx";
import { WORDS } from "../words.ts";

const MOST_LISTED = 10;

/** A reminder of the lines that still have the studio's own words. */
export function SamplesLeft({ files, goTo }: PanelProps): JSX.Element | null {
  const found = Object.values(SAMPLES).flatMap((words) =>
    search(files, words).filter(({ excerpt: [before] }) => /[>!"[] ?$/.test(before)),
  );
  return found.length === 0 ? null : (
    <div class="panel-notice">
      <p>{WORDS.publish.samplesLeft}</p>
      <ul class="panel-list">
        {sortBy(found, ["file", "line"])
          .slice(0, MOST_LISTED)
          .map((place) => (
            <li>
              <PlaceLink place={place} goTo={goTo} /> {place.excerpt.slice(1).join("")}
            </li>
          ))}
      </ul>
    </div>
  );
}
