import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Section } from "./jobs.tsx";

/** A section may hold thousands of rows, so it is in the page only while it is open. */
function SectionView({ title, html, isFirst }: Section & { isFirst: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(isFirst);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && <div class="report" dangerouslySetInnerHTML={{ __html: html }} />}
    </details>
  );
}

export function Sections({ sections }: { sections: readonly Section[] }): JSX.Element[] {
  return sections.map((section, index) => (
    <SectionView key={section.title} {...section} isFirst={index === 0} />
  ));
}
