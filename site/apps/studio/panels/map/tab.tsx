import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MapPart } from "../../../../report/map-layout.ts";
import { PartView } from "../../../../report/map-part.tsx";
import { useFollowing, useJob, type Job } from "../jobs/use-job.ts";
import type { Replay } from "../play/replay-bar.tsx";
import type { PanelProps } from "../props.ts";
import { ProgressBar, SetbackNote } from "../status.tsx";
import { FindingList } from "../test/findings.tsx";
import type { Mark } from "../test/proof-job.ts";
import { WORDS } from "../words.ts";
import type { MapLabel } from "./job.ts";

const TYPING_PAUSE_MS = 300;
/** A proof is far more work than a map, so it waits for a longer pause. */
const PROOF_PAUSE_MS = 1200;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

function marked(label: MapLabel, mark: Mark | undefined): MapLabel {
  const { trap, dead, deadParts } = WORDS.map;
  if (!mark || label.kind === "elsewhere") return label;
  if (mark.isTrap) return { ...label, detail: trap };
  return { ...label, detail: mark.isDead ? dead : deadParts(mark.deadParts) };
}

interface PartProps {
  part: MapPart<MapLabel>;
  title: string;
  index: number;
  marks: ReadonlyMap<string, Mark> | undefined;
  choose(label: MapLabel): void;
}

/** A part is one stop of the Tab key, and the arrow keys go through its boxes in the story's order. */
function Part({ part, title, index, marks, choose }: PartProps): JSX.Element {
  const [current, setCurrent] = useState(0);
  const last = part.boxes.length - 1;
  const boxes = part.boxes.map((box) => ({
    ...box,
    label: marked(box.label, marks?.get(box.label.name)),
  }));
  const control = (label: MapLabel, at: number): JSX.SVGAttributes<SVGGElement> => {
    const mark = label.kind === "elsewhere" ? undefined : marks?.get(label.name);
    const marking = !mark ? "" : mark.isTrap ? "trap" : mark.isDead ? "unreached" : "partly";
    const onKeyDown = (event: JSX.TargetedKeyboardEvent<SVGGElement>): void => {
      const { key, currentTarget } = event;
      const to = key === "Home" ? 0 : key === "End" ? last : at + (STEPS[key] ?? NaN);
      if (key === "Enter" || key === " ") choose(label);
      else if (Number.isNaN(to)) return;
      else currentTarget.parentElement?.querySelectorAll("g")[to]?.focus();
      event.preventDefault();
    };
    return {
      class: `${label.kind} ${marking}`,
      role: "button",
      tabindex: at === Math.min(current, last) ? 0 : -1,
      onClick: () => choose(label),
      onKeyDown,
      onKeyUp: () => setCurrent(at),
    };
  };
  return (
    <PartView
      part={{ ...part, boxes }}
      name={title}
      id={`panel-arrow-${index}`}
      control={control}
    />
  );
}

interface Props extends PanelProps {
  isShown: boolean;
  proof: Job<"proof">;
  watch(replay: Replay): void;
}

export function MapTab(props: Props): JSX.Element {
  const { files, isShown, proof, watch, goTo } = props;
  const words = WORDS.map;
  const job = useJob("map", props, { keepWorker: true });
  useFollowing(job, files, isShown, TYPING_PAUSE_MS);
  const { setback, progress } = job;
  const map = job.last?.result;
  useFollowing(proof, files, isShown && !!map && !job.isStale, PROOF_PAUSE_MS);

  const found = proof.last?.result;
  const findings = found ? [...found.reasons.filter(({ isTrap }) => isTrap), ...found.dead] : [];
  // While there are errors the map is an earlier one, and its scenes may have moved.
  const moved = setback?.kind === "refused" ? setback.refusal.scenes : undefined;
  const drawing = useMemo(() => {
    const choose = ({ scene, place }: MapLabel): void => {
      const target = moved?.get(scene ?? "") ?? place;
      if (target) goTo(target);
    };
    return map?.parts.map(({ title, part }, index) => (
      <>
        {map.parts.length > 1 && <h2>{title}</h2>}
        <Part {...{ title, part, index, choose }} marks={found?.marks} />
      </>
    ));
  }, [map, found, moved]);

  // A map that is wider than the panel opens at its first scene.
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = element.current?.querySelector("g");
    if (isShown) first?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [!!map]);

  const verdict =
    found?.verdict === "unknown" ? words.undecided : findings.length === 0 && words.clean;
  return (
    <>
      <div class="panel-map-status">
        <div role="status">
          {setback ? (
            <SetbackNote
              {...{ setback, goTo }}
              note={!!map && words.earlier}
              retry={() => void job.run(undefined)}
            />
          ) : proof.progress ? (
            words.checking
          ) : proof.setback ? (
            <SetbackNote
              setback={proof.setback}
              goTo={goTo}
              retry={() => void proof.run(undefined)}
            />
          ) : (
            found && (proof.isStale ? words.checking : verdict || words.marks(findings.length))
          )}
        </div>
        {proof.progress && (
          <button type="button" class="panel-link" onClick={proof.stop}>
            {WORDS.job.stop}
          </button>
        )}
      </div>
      {!map && progress && <ProgressBar progress={progress} />}
      {map && (
        <div class="panel-tool">
          <p class="panel-about">{words.advice}</p>
          <div ref={element} class="report">
            {drawing}
          </div>
          {map.scenesLeftOut > 0 && <p>{words.scenesLeftOut(map.scenesLeftOut)}</p>}
          {findings.length > 0 && <h2>{words.found}</h2>}
          <FindingList findings={findings} watch={watch} goTo={goTo} />
        </div>
      )}
    </>
  );
}
