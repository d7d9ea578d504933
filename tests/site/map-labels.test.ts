import { expect, test } from "vitest";
import { withLabels } from "../../site/ui/map-labels.ts";

const labelsOf = (...points) =>
  withLabels(
    points.map(([x, y]) => ({ x, y, title: "The Old Mill" })),
    { width: 1000, height: 750 },
  ).map(({ label }) => [label.x, label.y]);

test("a name stands under its place, and stays on the map", () => {
  expect(labelsOf([500, 300], [10, 740], [990, 10])).toEqual([
    [500, 350],
    [96, 710],
    [904, 60],
  ]);
});

test("the names of neighbours are each on a line of their own", () => {
  const lines = labelsOf([300, 450], [330, 465], [315, 455])
    .map(([, y]) => y)
    .sort((a, b) => a - b);
  expect(Math.min(lines[1] - lines[0], lines[2] - lines[1])).toBeGreaterThanOrEqual(29);
});
