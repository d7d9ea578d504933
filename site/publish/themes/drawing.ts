export function svg(width: number, height: number, shapes: string): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${shapes.replace(/>\s+</g, "><")}</svg>`;
}

/** The shapes, and their mirror image in a box of this width. */
export function mirrored(width: number, shapes: string): string {
  return `${shapes}<g transform="matrix(-1 0 0 1 ${width} 0)">${shapes}</g>`;
}

/** Shapes for the top left corner of a frame, in each of its corners. */
export function inCorners(shapes: string): string {
  const top = mirrored(48, shapes);
  return `${top}<g transform="matrix(1 0 0 -1 0 48)">${top}</g>`;
}

export function repeated(count: number, shape: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => shape(index)).join("");
}
