import type { JSX } from "preact";
import type { Findings } from "../../analysis/simulate/findings.ts";
import type { Study } from "../../analysis/simulate/study.ts";
import { stepsTable, type Step } from "../../analysis/tune/steps.ts";
import { EachSeries, FindingsView, UnreadList } from "./findings.tsx";
import { StoryMap } from "./map.tsx";
import { OddsList } from "./odds.tsx";
import { ProofView } from "./proof.tsx";
import { TableView } from "./table.tsx";
import { WinChart } from "./win-chart.tsx";

interface Section {
  id: string;
  title: string;
  body: JSX.Element;
}

export function sectionsOf(study: Study, findings: Findings, steps: readonly Step[]): Section[] {
  const several = study.played.length > 1;
  return [
    { id: "wins", title: "Win rate", body: <WinChart study={study} /> },
    ...(steps.length > 0
      ? [
          {
            id: "steps",
            title: "One step up",
            body: <TableView table={stepsTable(steps)} subject="Number" maxRows={steps.length} />,
          },
        ]
      : []),
    { id: "proof", title: "Proof", body: <ProofView study={study} /> },
    {
      id: "games",
      title: several ? "All games together" : "The games",
      body: <FindingsView findings={findings} rules={study.script.rules} />,
    },
    ...(several
      ? [{ id: "each", title: "Each party and mode", body: <EachSeries study={study} /> }]
      : []),
    { id: "map", title: "Story map", body: <StoryMap script={study.script} findings={findings} /> },
    { id: "odds", title: "Exact odds", body: <OddsList study={study} /> },
    { id: "unread", title: "Text never read", body: <UnreadList study={study} /> },
  ];
}
