import type { ComponentChildren, JSX } from "preact";

interface PanelProps {
  className: string;
  /** The small line above the title. */
  kicker: string;
  title: ComponentChildren;
  id?: string;
  /** A picture or an icon, beside the title. */
  portrait?: ComponentChildren;
  children?: ComponentChildren;
}

/**
 * A box with a title, for a challenge, a combat or a card. Panels nest without limit, so their
 * titles are not headings.
 */
export function Panel({
  className,
  kicker,
  title,
  id,
  portrait,
  children,
}: PanelProps): JSX.Element {
  return (
    <div class={`panel ${className}`} id={id}>
      <p class="panel-head">
        {portrait}
        <span class="kicker">{kicker}</span> <strong>{title}</strong>
      </p>
      {children}
    </div>
  );
}
