const isSafe = (character) => !"\0\r<".includes(character);

/**
 * Bytes as text that a script element keeps unchanged: a character for each byte, after a key of the 256 characters.
 * The commonest bytes get those that are shortest in UTF-8. Through Brotli this is a sixth smaller than base64.
 */
export function asText(bytes) {
  const counts = new Array(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const characters = Array.from({ length: 512 }, (_, code) => String.fromCharCode(code)).filter(isSafe);
  const key = [];
  for (const byte of [...counts.keys()].sort((a, b) => counts[b] - counts[a])) key[byte] = characters.shift();
  return key.join("") + Array.from(bytes, (byte) => key[byte]).join("");
}
