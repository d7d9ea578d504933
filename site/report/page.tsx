import type { JSX } from "preact";
import { percent } from "../../runtime/odds/percent.ts";
import { findingsOf } from "../../analysis/simulate/findings.ts";
import type { Study } from "../../analysis/simulate/study.ts";
import { methodText } from "../../analysis/simulate/tables.ts";
import type { Step } from "../../analysis/tune/steps.ts";
import { html } from "../book/render.ts";
import themeStyles from "../ui/theme.css?raw";
import { REPORT_MARK } from "./mark.ts";
import pageStyles from "./page.css?raw";
import reportStyles from "./report.css?raw";
import { sectionsOf } from "./sections.tsx";

function Page({ study, steps }: { study: Study; steps: readonly Step[] }): JSX.Element {
  const { title } = study.script.adventure;
  const findings = findingsOf(study.script, study.played);
  const sections = sectionsOf(study, findings, steps);
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="generator" content={REPORT_MARK} />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{`${title}: the author's report`}</title>
        <style
          dangerouslySetInnerHTML={{ __html: `${themeStyles}\n${pageStyles}\n${reportStyles}` }}
        />
      </head>
      <body class="report">
        <header>
          <p class="note">The author's report. It gives the story away.</p>
          <h1>{title}</h1>
          <p>{methodText(study)}</p>
          {findings.unfinished > 0 && (
            <p class="warning">
              {percent(findings.unfinished / findings.games)} of the games did not finish. The table
              of scenes shows where.
            </p>
          )}
          <nav>
            {sections.map((section) => (
              <a href={`#${section.id}`}>{section.title}</a>
            ))}
          </nav>
        </header>
        <main>
          {sections.map((section) => (
            <section id={section.id}>
              <h2>{section.title}</h2>
              {section.body}
            </section>
          ))}
        </main>
      </body>
    </html>
  );
}

/** One file with no script in it, which needs nothing else to be shown. */
export function renderReport(study: Study, steps: readonly Step[] = []): string {
  return `<!doctype html>\n${html(Page, { study, steps })}\n`;
}
