// Files that the build puts into the script.

declare module "wingbeat.wasm" {
  /** Deflated, then in base64. */
  const packed: string;
  export default packed;
}

declare module "*.css" {
  const text: string;
  export default text;
}
