import type { JSX } from "preact";
import { thousands } from "../../diagnostics/wording.ts";
import type { Box, Label, MapPart } from "./map-layout.ts";

type Attributes = JSX.SVGAttributes<SVGGElement>;

function BoxView({ box, attributes }: { box: Box; attributes?: Attributes }): JSX.Element {
  const { x, y, width, height, text, label } = box;
  const { kind, detail } = label;
  return (
    <g class={kind} transform={`translate(${Math.round(x)} ${Math.round(y)})`} {...attributes}>
      <rect
        x={-width / 2}
        y={-height / 2}
        width={width}
        height={height}
        rx={kind === "victory" || kind === "defeat" || kind === "neutral" ? 20 : 4}
      />
      <text y={-3}>{text}</text>
      <text y={13} class="detail">
        {detail}
      </text>
    </g>
  );
}

interface PartProps<Own extends Label> {
  part: MapPart<Own>;
  name: string;
  /** Unique on the page. */
  id: string;
  /** Makes each box a control. Without it, the map is a picture. */
  control?(label: Own, index: number): Attributes;
}

export function PartView<Own extends Label>({
  part,
  name,
  id,
  control,
}: PartProps<Own>): JSX.Element {
  const { width, height, boxes, arrows, arrowsLeftOut } = part;
  return (
    <>
      <div class="scroll-x story-map" tabIndex={control ? undefined : 0}>
        <svg
          viewBox={`0 0 ${width} ${height}`}
          style={`max-width:${width}px;min-width:${Math.round(width * 0.7)}px`}
          role={control ? "group" : "img"}
          aria-label={name}
        >
          <marker
            id={id}
            viewBox="0 0 8 8"
            refX={8}
            refY={4}
            markerWidth={6}
            markerHeight={6}
            orient="auto"
          >
            <path d="M0 0L8 4L0 8z" />
          </marker>
          {arrows.map((points) => (
            <polyline
              points={points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(" ")}
              marker-end={`url(#${id})`}
            />
          ))}
          {boxes.map((box, index) => (
            <BoxView box={box} attributes={control?.(box.label, index)} />
          ))}
        </svg>
      </div>
      {arrowsLeftOut > 0 && (
        <p class="note">The {thousands(arrowsLeftOut)} longest jumps are not drawn.</p>
      )}
    </>
  );
}
