import { readFileSync } from "node:fs";
import { build, transform } from "esbuild";
import { dist, fromRoot } from "./paths.mjs";

const inlineCss = {
  name: "inline-css",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/** Bundles `source`, a path from the repository's root, as `name` in web/dist. The options are esbuild's. */
export function bundle(source, name, { plugins = [], ...options } = {}) {
  return build({
    entryPoints: [fromRoot(source)],
    outfile: `${dist}/${name}`,
    bundle: true,
    minify: true,
    target: "es2022",
    plugins: [inlineCss, ...plugins],
    ...options,
  });
}
