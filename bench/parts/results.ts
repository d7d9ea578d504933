export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Three significant figures, which is more than a timing can be trusted for. */
export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function verdict(holds: boolean): string {
  return holds ? "holds" : "**missed**";
}

export function printTable(head: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [head, head.map((_, column) => (column === 0 ? "---" : "---:")), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

/** A bound that some measured ratios must all meet. */
interface Target {
  name: string;
  ratios: number[];
  holds: (ratio: number) => boolean;
}

/** `costs` has one figure for each size of story, and each size is ten times the last. */
export function growthTarget(name: string, costs: readonly number[]): Target {
  return {
    name: `Ten times the scenes, at most 12× the ${name}`,
    ratios: costs.slice(1).map((cost, index) => cost / (costs[index] ?? NaN)),
    holds: (ratio) => ratio <= 12,
  };
}

export function printTargets(targets: readonly Target[]): void {
  printTable(
    ["Target", "Found, by size", "Verdict"],
    targets.map(({ name, ratios, holds }) => [
      name,
      ratios.map((ratio) => `${figure(ratio)}×`).join(", "),
      verdict(ratios.every(holds)),
    ]),
  );
}

/** The median and the 90th percentile of some times. The target applies to the second. */
export function timesRow(name: string, times: number[], target: number): string[] {
  const ninetieth = times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.9) - 1] ?? NaN;
  return [
    name,
    figure(median(times)),
    figure(ninetieth),
    figure(target),
    verdict(ninetieth < target),
  ];
}
