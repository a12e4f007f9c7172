// Tries the web folder and the npm tarball in build/release, outside the checkout. ./release try-web runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { brotliDecompressSync } from "node:zlib";
import { fromRoot } from "../../web/scripts/paths.mjs";
import { eventually, inChromium, Tab } from "../../web/tests/support/browser.mjs";

const scratch = mkdtempSync(`${tmpdir()}/wingbeat-`);
process.on("exit", () => rmSync(scratch, { recursive: true }));
const run = (command, ...args) => execFileSync(command, args, { cwd: scratch, encoding: "utf8" });

const downloads = fromRoot("build/release");
const download = (ending) => `${downloads}/${readdirSync(downloads).find((name) => name.endsWith(ending))}`;
const address = process.env.WINGBEAT_URL;
const folder = `${scratch}/site`;
run("unzip", "-q", download("-web.zip"), "-d", folder);

/** Two points on course 4711. */
const flaps = [0, 72, 149, 226, 303, 405, 481];

async function flyAndShare(tab) {
  await tab.ready();
  await tab.run(3000);
  assert.equal((await tab.fly({ flaps })).score, 2);
  await tab.read(() => void (navigator.clipboard.writeText = async (text) => void (window.shared = text)));
  await tab.click("Share");
  await tab.until(() => typeof window.shared, "string");
  return tab.read(() => window.shared);
}

inChromium("the downloads for the web", {
  async "the folder plays under a sub-path, and Share leads back to it"(visit) {
    visit.site.copy(folder, "/games/bird/");
    const page = `${visit.site.origin}/games/bird/`;
    assert.ok((await flyAndShare(await visit.goto(`${page}?seed=4711`))).includes(`${page}#`));
    assert.deepEqual(
      visit.site.requests.filter((path) => !path.startsWith("/games/bird/")),
      [],
    );
  },

  async "it plays in a sandboxed frame, where Share leads to the address of --url"(visit) {
    visit.site.copy(folder, "/html/123/");
    const { page } = await visit.load(
      '<iframe src="/html/123/index.html?seed=4711" sandbox="allow-scripts" width="600" height="540"></iframe>',
    );
    const shared = await flyAndShare(new Tab(page, page.frames()[1]));
    assert.ok(shared.includes(`${address || `${visit.site.origin}/html/123/index.html`}#`), shared);
  },

  async "its Brotli copies match their files, and its preview is at the address of --url"() {
    const copies = readdirSync(folder).filter((name) => name.endsWith(".br"));
    assert.ok(copies.includes("index.html.br"));
    for (const name of copies) {
      const plain = readFileSync(`${folder}/${name.slice(0, -3)}`);
      assert.ok(brotliDecompressSync(readFileSync(`${folder}/${name}`)).equals(plain), name);
    }
    const [, picture] = /"og:image" content="(.*?)"/.exec(readFileSync(`${folder}/index.html`, "utf8"));
    assert.equal(picture, address ? new URL("preview.png", address).href : "preview.png");
  },

  async "the npm tarball does what its description says"(visit) {
    writeFileSync(`${scratch}/package.json`, '{ "type": "module" }');
    run("npm", "install", "--offline", "--no-audit", download(".tgz"));
    const description = readFileSync(`${scratch}/node_modules/wingbeat/README.md`, "utf8");
    for (const [, link] of description.matchAll(/\]\((.*?)\)/g)) assert.match(link, /^https?:/);
    const [inPage, inNode] = Array.from(description.matchAll(/```js\n([^]*?)```/g), ([, code]) => code);

    writeFileSync(`${scratch}/page.js`, inPage);
    visit.site.put("/bundle.js", run(fromRoot("node_modules/.bin/esbuild"), "--bundle", "page.js"));
    const tab = await (await visit.load('<script src="/bundle.js"></script>')).ready();
    const logged = [];
    tab.page.on("console", (message) => logged.push(message.text()));
    await tab.run(3000);
    await tab.start();
    const { replay } = await tab.fall();
    await eventually(() => logged, [`0 ${replay}`]);

    writeFileSync(`${scratch}/verify.js`, inNode);
    assert.equal(run("node", "verify.js", replay), "0\n");
  },
});
