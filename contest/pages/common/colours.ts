// The colour by which a player knows their bird, on their own page and on the projector. Its key is the player's
// number in a game of heats, and their row's in a list.

/** Even steps round the colour circle would give four greens that look alike. */
const hues = [
  0xed2626, 0x269aed, 0xedcc26, 0x9a26ed, 0x2fc44a, 0xed269a, 0xed7c26, 0x26eded, 0x2641ed, 0xb2ed26,
  0xed26ed, 0xed2658,
];

/** As 0xRRGGBB. The hues come plain, then pale, then dark, so that 36 keys in a row are all unlike. */
export function rgbOf(key: number): number {
  const plain = hues[key % hues.length] ?? 0;
  const dark = (plain >> 1) & 0x7f7f7f;
  return [plain, dark + 0x808080, dark][Math.floor(key / hues.length) % 3] ?? plain;
}

export const colourOf = (key: number) => `#${rgbOf(key).toString(16).padStart(6, "0")}`;
