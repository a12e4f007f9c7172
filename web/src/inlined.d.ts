// Files that the build puts into the script.

declare module "wingbeat.wasm" {
  /** The game's module, deflated, in base64. */
  const deflated: string;
  export default deflated;
}

declare module "*.css" {
  const text: string;
  export default text;
}
