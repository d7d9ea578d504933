import type { JSX } from "preact";
import type { Illustrated } from "../../ir/illustration.ts";
import { fileUrl } from "./file-url.ts";
import { isRelative } from "./prose.tsx";

export const ICON_GRID = 512;

/** An icon stands beside a name, so it is hidden from screen readers. */
export function GameIcon({ of: { icon } }: { of: Illustrated }): JSX.Element | null {
  return icon?.outline ? (
    <svg class="game-icon" viewBox={`0 0 ${ICON_GRID} ${ICON_GRID}`} aria-hidden="true">
      <path d={icon.outline} />
    </svg>
  ) : null;
}

interface PictureProps {
  of: Illustrated;
  /** The relative URL of the adventure's folder. */
  root: string;
  alt?: string;
}

export function PictureOf({ of: { picture }, root, alt = "" }: PictureProps): JSX.Element | null {
  return picture && isRelative(picture.path) ? (
    <img class="picture" src={fileUrl(root, picture.path)} alt={alt} />
  ) : null;
}

/** The picture or, if there is none, the icon. */
export function Portrait(props: PictureProps): JSX.Element | null {
  const { picture, icon } = props.of;
  return picture || icon?.outline ? (
    <span class="portrait">{picture ? <PictureOf {...props} /> : <GameIcon {...props} />}</span>
  ) : null;
}
