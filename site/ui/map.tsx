import type { JSX } from "preact";
import type { Picture } from "../../ir/illustration.ts";
import type { HandoutView, PlaceView } from "../../runtime/views/handouts.ts";
import { type Label, withLabels } from "./map-labels.ts";
import { fileUrl } from "./file-url.ts";

/** The longer side of every map, in the units of its drawing. */
const SIDE = 1000;
/** The ground that a place clears of fog. */
const CLEARING = 200;

interface MapProps {
  /** Unique on the page. */
  id: string;
  /** What the map shows, for those who cannot see it. */
  label: string;
  picture: Picture;
  map: NonNullable<HandoutView["map"]>;
  root: string;
}

interface MarkProps {
  place: PlaceView;
  x: number;
  y: number;
  label: Label;
}

function Mark({ place, x, y, label }: MarkProps): JSX.Element {
  return (
    <g class={`place ${place.here ? "here" : ""} ${place.hidden ? "hidden" : ""}`}>
      {place.here && <circle class="ring" cx={x} cy={y} r={21} />}
      <circle cx={x} cy={y} r={10} />
      <text {...label} text-anchor="middle" direction="ltr">
        {place.title}
      </text>
    </g>
  );
}

export function MapDrawing({ id, label, picture, map, root }: MapProps): JSX.Element {
  const { size = { width: 4, height: 3 }, path } = picture;
  const scale = SIDE / Math.max(size.width, size.height);
  const whole = { width: size.width * scale, height: size.height * scale };
  const marks = map.places.map((place) => ({
    place,
    title: place.title,
    x: (place.x * whole.width) / 100,
    y: (place.y * whole.height) / 100,
  }));
  return (
    <svg class="map" viewBox={`0 0 ${whole.width} ${whole.height}`} role="img" aria-label={label}>
      {map.fog && (
        <>
          <radialGradient id={`${id}-clearing`}>
            <stop offset="0.6" stop-color="#fff" />
            <stop offset="1" stop-color="#fff" stop-opacity="0" />
          </radialGradient>
          <mask id={`${id}-fog`}>
            {marks.map(({ x, y }) => (
              <circle cx={x} cy={y} r={CLEARING} fill={`url(#${id}-clearing)`} />
            ))}
          </mask>
          <rect class="fog" {...whole} />
        </>
      )}
      <image
        href={fileUrl(root, path)}
        {...whole}
        preserveAspectRatio="none"
        mask={map.fog ? `url(#${id}-fog)` : undefined}
      />
      {withLabels(marks, whole).map((mark) => (
        <Mark {...mark} />
      ))}
    </svg>
  );
}
