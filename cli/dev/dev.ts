import type { IncomingMessage, ServerResponse } from "node:http";
import { setImmediate, setTimeout } from "node:timers/promises";
import { hasErrors, splitLines } from "../../diagnostics/diagnostic.ts";
import type { Adventure } from "../../ir/adventure.ts";
import { publishedAdventure, withoutTests } from "../../site/publish/adventure.ts";
import { DEV_FOLDER, type DevStatus } from "../../site/publish/dev-status.ts";
import { renderSite } from "../../site/publish/render.ts";
import { describeFailure } from "../failure.ts";
import { findEntries } from "../files/entries.ts";
import { load, type Findings, type Loaded } from "../load.ts";
import { readBuiltFiles } from "../package-files.ts";
import { textReport } from "../reports/text.ts";
import { serve } from "../serve.ts";
import { duplicateIdErrors, siteSourceOf } from "../site-source.ts";
import { addressesOf, ALL_ADDRESSES, isLoopbackName, listenOn, parsePort } from "./address.ts";
import { FormerAddresses } from "./former-addresses.ts";
import { devSite, MISSING_PAGE, WAITING_PAGE, withDevBar } from "./pages.ts";
import { filesRead, changeSignature } from "./watch.ts";

export interface DevOptions {
  port?: string;
  host?: string | true;
}

const POLL_MS = 200;
/**
 * A missing file is not among those watched, so while one is missing the check is repeated this
 * often.
 */
const POLLS_PER_RETRY = 5;

function statusOf({ diagnostics, sources }: Findings): Pick<DevStatus, "faults" | "trouble"> {
  const lines = new Map(diagnostics.map(({ file }) => [file, [] as string[]]));
  for (const file of lines.keys()) lines.set(file, splitLines(sources.get(file) ?? ""));
  return {
    faults: diagnostics.map((fault) => ({
      ...fault,
      source: lines.get(fault.file)?.[fault.line - 1] ?? "",
    })),
    trouble: null,
  };
}

/**
 * The adventures that open games can switch to before the build is done. One with images stays as
 * it was, since the build has yet to publish them.
 */
function readyAdventures(works: Loaded[], before: Adventure[]): Adventure[] {
  return works.flatMap(({ adventure, images }) => {
    if (!adventure) return [];
    return images.length === 0
      ? withoutTests(adventure)
      : before.filter(({ id }) => id === adventure.id);
  });
}

class DevServer {
  files = devSite(new Map(), 0);
  private status: DevStatus = { faults: [], trouble: null, build: 0, adventures: [] };
  private readonly listeners = new Set<ServerResponse>();
  private watched: string[] = [];
  private lastPrinted = "";
  private building = new AbortController();
  private readonly formerAddresses = new FormerAddresses();
  private readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  intercept(request: IncomingMessage, response: ServerResponse): boolean {
    const target = (request.url ?? "/").replace(/\?.*/, "");
    if (target === `${DEV_FOLDER}status`) {
      this.listeners.add(
        response.writeHead(200, {
          "content-type": "text/event-stream",
          "cache-control": "no-store",
        }),
      );
      response
        .on("close", () => this.listeners.delete(response))
        .write(`retry: 1000\ndata: ${JSON.stringify(this.status)}\n\n`);
      return true;
    }
    const path = target.replace(/\/$/, "/index.html").slice(1);
    if (!path.endsWith(".html") || this.files.has(path)) return false;
    const { build } = this.status;
    response
      .writeHead(build === 0 ? 200 : 404, {
        "content-type": "text/html",
        "cache-control": "no-store",
      })
      .end(withDevBar(build === 0 ? WAITING_PAGE : MISSING_PAGE, build));
    return true;
  }

  async watch(): Promise<never> {
    let lastSignature = "";
    for (let poll = 0; ; poll++) {
      const signature = changeSignature(this.path, this.watched);
      const retry =
        poll % POLLS_PER_RETRY === 0 &&
        this.status.faults.some(
          ({ code, severity }) => severity === "error" && code.startsWith("missing-"),
        );
      // The signature is taken before the check, so that a save during it is not missed.
      if (signature !== lastSignature || retry) this.check(signature !== lastSignature);
      lastSignature = signature;
      await setTimeout(POLL_MS);
    }
  }

  private updateStatus(changes: Partial<DevStatus>, report: string): void {
    this.status = { ...this.status, ...changes };
    if (report !== this.lastPrinted) process.stdout.write((this.lastPrinted = report));
    for (const listener of this.listeners)
      listener.write(`data: ${JSON.stringify(this.status)}\n\n`);
  }

  private check(changed: boolean): void {
    try {
      const findings = load([this.path]);
      const report = textReport(findings);
      this.watched = filesRead(findings);
      if (!changed && report === this.lastPrinted) return;
      this.updateStatus(statusOf(findings), report);
      if (findings.errors === 0) void this.build(findings.loaded);
    } catch (error) {
      this.updateStatus({ faults: [], trouble: describeFailure(error) }, describeFailure(error));
    }
  }

  /** Replaces the site, and gives up any build that is still running. */
  private async build(works: Loaded[]): Promise<void> {
    this.building.abort();
    const { signal } = (this.building = new AbortController());
    const duplicate = duplicateIdErrors(works).at(-1);
    if (duplicate) return this.fail(duplicate);
    const ready = readyAdventures(works, this.status.adventures);
    this.updateStatus({ adventures: ready }, this.lastPrinted);
    const answerRequests = (): Promise<void> => setImmediate(undefined, { signal });
    try {
      // Open pages get the new status first, since a game need not wait for the build.
      await answerRequests();
      const source = { ...siteSourceOf(works), offline: false };
      const built = readBuiltFiles();
      const site = await renderSite(source, built, answerRequests);
      const build = this.status.build + 1;
      this.files = this.formerAddresses.addTo(devSite(site, build), source);
      const adventures = source.adventures.map((each) => publishedAdventure(each, built).ir);
      this.updateStatus({ build, adventures }, this.lastPrinted);
    } catch (error) {
      if (!signal.aborted) this.fail(describeFailure(error));
    }
  }

  private fail(message: string): void {
    const trouble = message.trim().replaceAll("\n", " ");
    if (!hasErrors(this.status.faults)) this.updateStatus({ trouble }, `${trouble}\n`);
  }
}

export async function dev(path: string, options: DevOptions): Promise<void> {
  findEntries([path]);
  const server = new DevServer(path);
  const host = options.host === true ? ALL_ADDRESSES : options.host;
  const intercept = (request: IncomingMessage, response: ServerResponse): boolean => {
    if (host !== undefined || isLoopbackName(request.headers.host))
      return server.intercept(request, response);
    response
      .writeHead(403, { "content-type": "text/plain" })
      .end("Start tableread dev with --host to reach it by this name.");
    return true;
  };
  const { url } = await listenOn(parsePort(options.port), (port) =>
    serve({ files: () => server.files, intercept, port, ...(host !== undefined && { host }) }),
  );
  process.once("SIGINT", () => process.exit(0)).once("SIGTERM", () => process.exit(0));
  console.log(
    `Open ${addressesOf(url).join(" or ")} to play. Each save rebuilds it. Ctrl+C stops.`,
  );
  await server.watch();
}
