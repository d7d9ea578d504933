import { minBy, sumBy } from "es-toolkit";

/** These are in the units of a map's drawing, for the type that illustration.css sets. */
const LETTER_WIDTH = 16;
const LINE_HEIGHT = 34;
const MARK_RADIUS = 12;
/** From a place to the baseline of its name: below, above, and then a line further each way. */
const OFFSETS = [50, -30, 50 + LINE_HEIGHT, -30 - LINE_HEIGHT];

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Label {
  /** Of the middle of its baseline. */
  x: number;
  y: number;
}

const shared = (from: number, length: number, otherFrom: number, otherLength: number): number =>
  Math.max(0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom));

const overlap = (a: Box, b: Box): number =>
  shared(a.left, a.width, b.left, b.width) * shared(a.top, a.height, b.top, b.height);

/** Where each place's name goes, so that it is on the map and covers as little of the others as it can. */
export function withLabels<Mark extends { x: number; y: number; title: string }>(
  marks: readonly Mark[],
  whole: { width: number; height: number },
): (Mark & { label: Label })[] {
  const side = 2 * MARK_RADIUS;
  const taken = marks.map(({ x, y }): Box => {
    return { left: x - MARK_RADIUS, top: y - MARK_RADIUS, width: side, height: side };
  });
  return marks.map((mark) => {
    const { x, y, title } = mark;
    const width = Math.min(title.length * LETTER_WIDTH, whole.width);
    const left = Math.max(0, Math.min(x - width / 2, whole.width - width));
    const boxAt = (offset: number): Box => {
      return { left, top: y + offset - 0.8 * LINE_HEIGHT, width, height: LINE_HEIGHT };
    };
    const hiddenArea = (box: Box): number =>
      Math.round(
        width * (box.height - shared(box.top, box.height, 0, whole.height)) * marks.length +
          sumBy(taken, (other) => overlap(box, other)),
      );
    const offset = minBy(OFFSETS, (each) => hiddenArea(boxAt(each))) ?? 0;
    taken.push(boxAt(offset));
    return { ...mark, label: { x: left + width / 2, y: y + offset } };
  });
}
