import type { StoredProject, Version } from "./format.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const RECENT_VERSIONS = 50;
const DAILY_VERSIONS = 100;

export function isVersionDue({ versions }: StoredProject, now: number): boolean {
  return Math.abs(now - (versions.at(-1)?.at ?? 0)) >= 5 * MINUTE;
}

/** The recent versions, and before them the last of each day. */
export function thinned(versions: Version[]): Version[] {
  const older = versions.slice(0, -RECENT_VERSIONS);
  const daily = new Map(older.map((version) => [Math.floor(version.at / DAY), version]));
  return [...[...daily.values()].slice(-DAILY_VERSIONS), ...versions.slice(-RECENT_VERSIONS)];
}

/** For how many days a changed project has had no copy, once that is three. Otherwise 0. */
export function daysWithoutCopy({ created, changed, copied }: StoredProject, now: number): number {
  const days = Math.floor((now - (copied ?? created)) / DAY);
  return changed > (copied ?? created) && days >= 3 ? days : 0;
}
