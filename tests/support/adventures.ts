/** The shortest whole adventure, with these lines in its only scene and these under its header. */
export function smallAdventure({ header = 'adventure "Small"', lines = ["> Hello."] } = {}) {
  return [
    header,
    "",
    'hero ada "Ada"',
    "  stamina 4, fate 5",
    "  skills 10",
    "",
    'scene start "Start"',
    ...lines.map((line) => `  ${line}`),
    '  end victory "Done"',
    "",
  ].join("\n");
}

/** A PNG of one pixel. */
export const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);

export const BLANK_SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';
