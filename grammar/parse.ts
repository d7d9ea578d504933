import { splitLines } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { Reporter } from "../diagnostics/reporter.ts";
import { describePlace } from "./describe.ts";
import { diagnose } from "./diagnose.ts";
import type { BlockKind } from "./form.ts";
import { PROSE_BLOCKS } from "./forms/index.ts";
import { layOut, type Place } from "./layout.ts";
import { readLines, type Size } from "./lines.ts";
import { type Match, match } from "./match.ts";
import { salvage } from "./repair.ts";
import { type Twins, twinsOf } from "./reuse.ts";
import { sagaPlaytest } from "./saga/recognise.ts";
import { isProse, type Line, significant, type SyntaxTree } from "./tree.ts";

/** The block under a line, or under the file for null. */
export function blockUnder(line: Line | null): BlockKind | undefined {
  return line === null ? "file" : line.form?.opens;
}

/** Prose that may stand in a block counts as a match with nothing in it. */
function matchUnder(parent: Line | null, line: Line): Match | "prose" | null {
  const block = blockUnder(parent);
  if (block === undefined) return null;
  if (isProse(line)) return PROSE_BLOCKS.has(block) ? "prose" : null;
  return match(block, significant(line));
}

class TreeBuilder {
  readonly roots: Line[] = [];
  private readonly reporter: Reporter;
  private readonly twins: Twins;
  private previous: Line | null = null;
  private faults = 0;
  /** Lines whose indentation is wrong. What goes wrong around them is the same fault. */
  private readonly adrift = new Set<Line | null>();

  constructor(reporter: Reporter, twins: Twins) {
    this.reporter = reporter;
    this.twins = twins;
  }

  /** What the line's twin said, if that stood in the same kind of block. */
  private recall(parent: Line | null, line: Line): Match | null {
    const twin = this.twins(line.line - 1);
    if (!twin?.parent || blockUnder(twin.parent) !== blockUnder(parent)) return null;
    return twin.form && twin.syntax && { form: twin.form, syntax: twin.syntax };
  }

  add(place: Place): void {
    const { line } = place;
    const above = this.parentOf(place);
    const found = this.recall(above, line) ?? sagaPlaytest(matchUnder(above, line), place);
    if (found === null) return this.recover(place, above);
    if (place.outOfLine !== null) {
      const mixed = line.indent.includes("\t") !== place.outOfLine.includes("\t");
      this.blame(place, above, () =>
        this.reporter.report(mixed ? "mixed-indent" : "uneven-indent", line),
      );
    }
    this.attach(line, above, found);
  }

  /** A declaration that was indented by mistake still gets the lines of its block. */
  private parentOf({ line, above }: Place): Line | null {
    const root = this.roots.at(-1);
    if (!above || !root?.indent || above.line.line > root.line) return above?.line ?? null;
    return this.adrift.has(root) && matchUnder(root, line) ? root : above.line;
  }

  private attach(line: Line, parent: Line | null, found: Match | "prose" | null): void {
    if (found !== null && found !== "prose") {
      line.form = found.form;
      line.syntax = found.syntax;
    }
    line.parent = parent;
    (parent?.children ?? this.roots).push(line);
    this.previous = line;
  }

  /** Reports a line's indentation, unless a neighbour's has been reported for the same slip. */
  private blame(place: Place, home: Line | null, report: () => void): void {
    const { line, above } = place;
    const sibling = (home?.children ?? this.roots).at(-1);
    const neighbours = [above?.line, home ?? undefined, sibling, this.previous ?? undefined];
    if (!line.faulty && !neighbours.some((other) => other && this.adrift.has(other))) report();
    this.adrift.add(line);
    this.markFaulty(line);
  }

  /** The blocks still open at this line, innermost first. */
  private openBlocks(): (Line | null)[] {
    const open: (Line | null)[] = [];
    for (let line = this.previous; line !== null; line = line.parent) open.push(line);
    return [...open, null];
  }

  /** The nearest line from this one outwards that has a block. */
  private holder(line: Line | null): Line | null {
    while (line !== null && blockUnder(line) === undefined) line = line.parent;
    return line;
  }

  private recover(place: Place, above: Line | null): void {
    const { line } = place;
    const unread = above !== null && isProse(above) ? above.parent : above;
    if (unread?.kind === "code" && unread.form === null) {
      // Nothing can be said of what stands under a line that was not understood.
      line.faulty = true;
      return this.attach(line, unread, null);
    }
    const open = this.openBlocks();
    const shallower = open.filter((home) => home && home.indent.length < line.indent.length);
    for (const home of this.adrift.has(above) ? [...shallower, ...open] : open) {
      const found = matchUnder(home, line);
      if (found === null) continue;
      this.blame(place, home, () => this.reportPlace(line, above, home));
      // The slip may as well be that the line above has lost some of its indentation.
      if (above !== null && blockUnder(above) === undefined) this.adrift.add(above);
      return this.attach(line, home, found);
    }
    const parent = this.holder(above);
    const block = blockUnder(parent) ?? "file";
    if (isProse(line)) {
      this.blame(place, parent, () =>
        this.reporter.report("misplaced-prose", line, describePlace(block)),
      );
      return this.attach(line, parent, null);
    }
    const reported = line.faulty || this.adrift.has(above) || (above !== parent && above?.faulty);
    const guess = reported
      ? salvage(block, significant(line))
      : diagnose(place, block, this.reporter);
    if (guess !== null && !guess.form.in.includes(block)) this.adrift.add(line);
    this.markFaulty(line);
    this.attach(line, parent, guess);
  }

  /** Guessing is slow, so faults that are not reported count towards a limit too. */
  private markFaulty(line: Line): void {
    line.faulty = true;
    if (++this.faults <= LIMITS.diagnostics * 5) return;
    this.reporter.report("too-many-errors", line);
    this.reporter.giveUp();
  }

  private reportPlace(line: Line, above: Line | null, home: Line | null): void {
    const block = blockUnder(above);
    if (block === undefined) this.reporter.report("unexpected-indent", line);
    else if (isProse(line)) this.reporter.report("misplaced-prose", line, describePlace(block));
    else {
      const belongs = describePlace(blockUnder(home) ?? "file");
      this.reporter.report("misplaced-line", line, describePlace(block), belongs);
    }
  }
}

function depthOf(place: Place): number {
  let depth = 0;
  for (let outer = place.above; outer !== null; outer = outer.above) depth++;
  return depth;
}

/**
 * Reads a file's text. It always gives a tree, with a best guess at each faulty line. Given the
 * file's `earlier` tree, it takes the unchanged lines from there, and that tree is then used up.
 */
export function parse(
  file: string,
  text: string,
  size: Size = { lines: 0, tokens: 0 },
  earlier?: SyntaxTree,
): SyntaxTree {
  const reporter = new Reporter();
  // One line past the limit is enough to report it.
  const texts = splitLines(text)
    .slice(0, LIMITS.lines + 1)
    .map((typed) => typed.trimEnd());
  const twins = twinsOf(texts, earlier?.whole ? earlier.lines : []);
  const lines = readLines(file, texts, twins, reporter, size);
  const builder = new TreeBuilder(reporter, twins);
  for (const place of layOut(lines)) {
    if (place.line.indent.length > LIMITS.blockDepth && depthOf(place) > LIMITS.blockDepth) {
      reporter.report("nested-too-deeply", place.line);
      reporter.giveUp();
    }
    if (reporter.isFull()) break;
    builder.add(place);
  }
  return {
    lines,
    roots: builder.roots,
    diagnostics: reporter.diagnostics,
    whole: !reporter.isFull(),
  };
}
