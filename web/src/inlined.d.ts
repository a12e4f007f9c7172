// Files that the build puts into the script.

declare module "wingbeat.wasm" {
  /** The game's module, packed, and the small module that unpacks it. Both are in base64. */
  export const packed: string, unpacker: string;
  export const size: number, codeSize: number;
}

declare module "*.css" {
  const text: string;
  export default text;
}
