// Files that the build puts into the script.

declare module "wingbeat.wasm" {
  const packedCore: import("./core").PackedCore;
  export default packedCore;
}

declare module "*.css" {
  const text: string;
  export default text;
}
