// `npm run test:package` runs this. It needs the npm registry.
// It installs the package as its users do, and runs the examples of docs/embedding.md as they are written.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { dist, fromRoot } from "../../scripts/paths.mjs";
import { eventually, inChromium } from "../support/browser.mjs";
import { example } from "../support/examples.mjs";
import { autoplay, onPath } from "../support/programs.mjs";

const scratch = mkdtempSync(`${tmpdir()}/wingbeat-`);
process.on("exit", () => rmSync(scratch, { recursive: true }));

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8" });
const gitUrl = `git+${pathToFileURL(fromRoot(""))}`;
let tarball;

function project(files = {}) {
  const folder = mkdtempSync(`${scratch}/project-`);
  const all = { "package.json": '{ "type": "module" }', ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(`${folder}/${name}`, text);
  return folder;
}

function installed(files, ...others) {
  tarball ??= run(fromRoot(""), "npm", "pack", "--silent", "--pack-destination", scratch)
    .trim()
    .split("\n")
    .at(-1);
  const folder = project(files);
  run(folder, "npm", "install", `${scratch}/${tarball}`, ...others);
  return folder;
}

function assertVerifies(folder) {
  const code = 'import { verify } from "wingbeat"; console.log((await verify(process.argv[1])).score)';
  assert.equal(run(folder, "node", "--input-type=module", "-e", code, autoplay(1, 3).replay), "3\n");
}

inChromium("the npm package", {
  async "it has no dependency, and verify() runs in Node"() {
    const folder = installed();
    assert.deepEqual(readdirSync(`${folder}/node_modules`), [".package-lock.json", "wingbeat"]);
    const uncompressed = readdirSync(dist).filter((file) => !/\.(br|gz)$/.test(file));
    assert.deepEqual(readdirSync(`${folder}/node_modules/wingbeat/web/dist`), uncompressed);
    assertVerifies(folder);
  },

  async "its types know the tags, the events and the verdict"() {
    const folder = installed({
      "use.ts": `import { verify, type Run } from "wingbeat";
        import "wingbeat/wingbeat-board.js";
        document.querySelector("wingbeat-board") satisfies HTMLElement | null;
        const game = document.createElement("wingbeat-game");
        game.addEventListener("wingbeat-over", ({ detail }) => detail satisfies Run);
        window.addEventListener("wingbeat-over", ({ detail }) => detail.flaps satisfies number[]);
        // @ts-expect-error: it is read-only.
        game.score = 1;
        const verdict = await verify("");
        if (verdict.valid) verdict.score satisfies number;`,
    });
    const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
    run(folder, fromRoot("node_modules/.bin/tsc"), ...options, "use.ts");
  },

  async "the React example plays in a page built by Vite"(visit) {
    const files = {
      "index.html": '<!doctype html><div id="root"></div><script type="module" src="main.jsx"></script>',
      "vite.config.js": 'export default { base: "./", esbuild: { jsx: "automatic" } }',
      "Game.jsx": example("React"),
      "main.jsx": `import { createRoot } from "react-dom/client";
        import { Game } from "./Game.jsx";
        createRoot(document.getElementById("root")).render(<Game />);`,
    };
    const folder = installed(files, "vite@6", "react@19", "react-dom@19");
    run(folder, "npx", "vite", "build");
    visit.site.copy(`${folder}/dist`, "/app/");
    const tab = await (await visit.goto(`${visit.site.origin}/app/`)).pastLogo();
    await tab.fly(autoplay(4711, 2));
    await eventually(() => tab.frame.locator("#root > p").textContent(), "Last score: 2");
  },

  async "the Vue example does too"(visit) {
    const files = {
      "index.html": '<!doctype html><div id="root"></div><script type="module" src="main.js"></script>',
      "vite.config.js": example("Vue", 1),
      "Game.vue": example("Vue"),
      "main.js":
        'import { createApp } from "vue"; import Game from "./Game.vue"; createApp(Game).mount("#root");',
    };
    const folder = installed(files, "vite@6", "vue@3", "@vitejs/plugin-vue@5");
    run(folder, "npx", "vite", "build", "--base", "./");
    visit.site.copy(`${folder}/dist`, "/app/");
    const tab = await (await visit.goto(`${visit.site.origin}/app/`)).pastLogo();
    await tab.fly(autoplay(4711, 2));
    await eventually(() => tab.frame.locator("#root > p").textContent(), "Last score: 2");
  },

  async "it installs from the last commit"() {
    const folder = project();
    run(folder, "npm", "install", gitUrl);
    assertVerifies(folder);
  },

  async "without the toolchain, that says what to install"() {
    const bin = `${scratch}/bin`;
    mkdirSync(bin);
    const npmAndGitNeed = ["node", "npm", "git", "sh", "basename", "sed", "uname"];
    for (const name of npmAndGitNeed) symlinkSync(onPath(name), `${bin}/${name}`);
    const env = { ...process.env, PATH: bin };
    const { status, stderr } = spawnSync("npm", ["install", "--loglevel=error", gitUrl], {
      cwd: project(),
      env,
      encoding: "utf8",
    });
    assert.notEqual(status, 0);
    assert.match(stderr, /needs a toolchain[^]*apt install .*clang-19/);
  },
});
