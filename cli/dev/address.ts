import { networkInterfaces } from "node:os";
import { CallError, systemReason } from "../failure.ts";
import type { Server } from "../serve.ts";

/** Saved games belong to an address, so the port should be the same from day to day. */
const USUAL_PORT = 4747;
const PORTS_TO_TRY = 20;
export const ALL_ADDRESSES = "0.0.0.0";

export function parsePort(given: string | undefined): number | null {
  if (given === undefined) return null;
  if (/^\d{1,5}$/.test(given) && Number(given) < 2 ** 16) return Number(given);
  throw new CallError(
    `${given} is not a port.`,
    "Give a whole number up to 65535, such as --port 8000",
  );
}

export async function listenOn(
  wanted: number | null,
  start: (port: number) => Promise<Server>,
  hint = "Name another with --port, or check the address after --host.",
): Promise<Server> {
  for (let port = wanted ?? USUAL_PORT; ; port++) {
    try {
      return await start(port);
    } catch (error) {
      const taken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
      if (taken && wanted === null && port < USUAL_PORT + PORTS_TO_TRY) continue;
      throw new CallError(
        `Cannot serve on port ${port}: ${systemReason(error) ?? "no such address"}.`,
        hint,
      );
    }
  }
}

/** Guards against DNS rebinding, by which a page from another site could read the script. */
export function isLoopbackName(host: string | undefined): boolean {
  return /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(host ?? "");
}

/** The addresses to type in, where the server listens on all of them. */
export function addressesOf(url: string): string[] {
  if (!url.includes(ALL_ADDRESSES)) return [url];
  const local = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family }) => family === "IPv4");
  return local.map(({ address }) => url.replace(ALL_ADDRESSES, address));
}
