import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { dist, fromRoot } from "../scripts/paths.mjs";
import { eventually, inChromium } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";
import { Site } from "./support/site.mjs";

const folder = "/some/sub%20path/";

/** Visits a copy on a host that lets browsers keep its files for a long time. */
async function visitCopy(visit, suffix = "", options = {}) {
  visit.site.copy(dist, folder, { "cache-control": "max-age=86400" });
  return (await visit.goto(visit.site.origin + folder + suffix, options)).pastLogo();
}

const offlineReady = (tab) => tab.until(() => navigator.serviceWorker.controller?.state, "activated");

const read = (file) => readFileSync(`${dist}/${file}`, "utf8");

/** Puts a later build on the host, whose page and script both tell `editions` so. */
function publishSecondEdition(site) {
  const [script] = /page-\w+\.js/.exec(read("index.html"));
  const renamed = (file) => read(file).replaceAll(script, "page-next.js");
  site.put(`${folder}page-next.js`, `${read(script)};window.edition = 2`);
  site.put(`${folder}index.html`, renamed("index.html").replace("<body", '<body data-edition="2"'));
  site.put(
    `${folder}service-worker.js`,
    renamed("service-worker.js").replace(/version:"\w+"/, 'version:"next"'),
  );
}
const editions = () => [Number(document.body.dataset.edition ?? 1), window.edition ?? 1];

inChromium("the stand-alone page", {
  async "it fills the window, reads its address and takes keys at once"(visit) {
    const tab = await visitCopy(visit, "?seed=-12&mode=Chimneys");
    const sizes = () => [game.offsetWidth, game.offsetHeight, document.documentElement.scrollHeight];
    assert.deepEqual(await tab.read(sizes), [640, 600, 600]);
    await tab.press("Space");
    const { seed, mode } = await tab.fall();
    assert.deepEqual([seed, mode, tab.warnings], [-12, "chimneys", []]);
    assert.deepEqual(
      visit.site.requests.filter((path) => !path.startsWith(folder)),
      [],
    );
  },

  async "it plays under a strict Content Security Policy, which refuses nothing"(visit) {
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    visit.site.copy(dist, folder, { "content-security-policy": policy });
    const init = () => {
      window.refused = [];
      addEventListener("securitypolicyviolation", (event) => window.refused.push(event.violatedDirective));
    };
    const tab = await (await visit.goto(visit.site.origin + folder, { init })).pastLogo();
    await tab.start();
    await offlineReady(tab);
    assert.deepEqual(await tab.read(() => [game.offsetHeight, window.refused]), [600, []]);
  },

  async "it plays from a file"(visit) {
    const tab = await visit.goto(`${pathToFileURL(`${dist}/index.html`)}?seed=5`);
    await (await tab.pastLogo()).start();
    assert.equal((await tab.fall()).seed, 5);
  },

  async "it plays when its script runs long before the page has arrived"(visit) {
    const page = read("index.html");
    let sendRest;
    const url = visit.site.put("/index.html", (response) => {
      response.write(page.slice(0, 20_000));
      sendRest = () => response.end(page.slice(20_000));
    });
    const tab = await visit.load("");
    await tab.page.goto(url, { waitUntil: "commit" });
    await tab.until(() => window.game?.state, "loading");
    sendRest();
    await (await tab.pastLogo()).start();
  },

  async "its link preview has a title and a picture of the size that it claims"(visit) {
    const tab = await visitCopy(visit);
    const preview = await tab.read(async () => {
      const tag = (name) => document.querySelector(`meta[property="og:${name}"]`).content;
      const { width, height } = await createImageBitmap(await (await fetch(tag("image"))).blob());
      return [tag("title"), width - tag("image:width"), height - tag("image:height")];
    });
    assert.deepEqual(preview, ["Wingbeat", 0, 0]);
  },

  async "in an iframe it leaves the focus alone"(visit) {
    const outer = await visit.load('<input><iframe src="/index.html?seed=3" height="520"></iframe>');
    const tab = await outer.inFrame().pastLogo();
    assert.equal(await outer.read(() => document.activeElement.tagName), "BODY");
    await tab.page.mouse.click(300, 250);
    await tab.button("Pause").focus();
    await outer.frame.locator("input").click();
    await tab.reach("paused");
    assert.equal(await outer.read(() => document.activeElement.tagName), "INPUT");
  },

  async "it reads ?fixed-course, and posts every event to a parent of another origin"(visit) {
    const host = await Site.start();
    try {
      const outer = await visit.goto(
        host.put(
          "/host.html",
          `<script>window.told = []; onmessage = ({ data }) => told.push(data)</script>
          <iframe src="${visit.site.origin}/?seed=4711&fixed-course" height="520"></iframe>`,
        ),
      );
      const tab = await outer.inFrame().pastLogo();
      const run = autoplay(4711, 1);
      await tab.fly(run, () => tab.read(() => game.flap()));
      await tab.read(() => (game.restart(), probe.run(800), game.flap(), game.restart()));
      const [abandoned] = await tab.runs("abandon");
      assert.equal(abandoned.seed, 4711);
      const told = [["start"], ["score"], ["over", run], ["start"], ["abandon", abandoned]];
      await outer.until(
        () => window.told,
        told.map(([name, detail = null]) => ({ type: `wingbeat-${name}`, detail })),
      );
    } finally {
      host.stop();
    }
  },

  async "it works offline after one visit, at any of its addresses"(visit) {
    const tab = await visitCopy(visit);
    await offlineReady(tab);
    visit.site.stop();
    await tab.cdp("Network.clearBrowserCache");
    for (const address of ["?seed=6", `index.html#replay=${autoplay(6, 1).replay}`]) {
      await tab.page.goto(visit.site.origin + folder + address);
      await tab.pastLogo();
      await tab.press("Space");
      assert.equal((await tab.fall()).seed, 6);
    }
  },

  async "it picks up a new version whole, and keeps that one for offline"(visit) {
    const tab = await visitCopy(visit);
    await offlineReady(tab);
    await tab.read(() => caches.open("the host's own"));
    publishSecondEdition(visit.site);
    await tab.page.reload();
    assert.deepEqual(await tab.read(editions), [2, 2]);
    // The browser would look for the new worker by itself, a few seconds later.
    await tab.read(async () => void (await (await navigator.serviceWorker.ready).update()));
    const kept = async () => (await tab.read(() => caches.keys())).map((name) => name.split(" ").at(-1));
    await eventually(kept, ["own", "next"]);
    visit.site.stop();
    await tab.page.reload();
    assert.deepEqual(await tab.read(editions), [2, 2]);
  },

  async "a new page never runs the old script, and a half-updated host leaves the old version whole"(visit) {
    const tab = await visitCopy(visit);
    await offlineReady(tab);
    publishSecondEdition(visit.site);
    visit.site.put(`${folder}page-next.js`, undefined);
    await tab.page.reload();
    assert.equal(await tab.read(() => game), null);

    publishSecondEdition(visit.site);
    visit.site.put(`${folder}index.html`, read("index.html"));
    await tab.read(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    });
    visit.site.stop();
    await tab.page.reload();
    await (await tab.pastLogo()).start();
    assert.deepEqual(await tab.read(editions), [1, 1]);
  },

  async "its poster shows until the game is there"(visit) {
    const tab = await visit.load("");
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    await tab.page.route(/page-\w+\.js/, (route) => held.then(() => route.continue()));
    await tab.page.goto(visit.site.origin, { waitUntil: "domcontentloaded" });
    await tab.read(() => document.querySelector("img").decode());
    const colours = new Set(new Uint32Array(Uint8Array.from((await tab.screenshot()).data).buffer));
    assert.ok(colours.size > 30, `${colours.size} colours`);
    letThrough();
    await tab.ready();
    assert.equal(await tab.read(() => document.images.length), 0);
  },

  async "it waits for the browser's language alone, and the others follow"(visit) {
    const tab = await visit.load("", { device: { locale: "de-AT" } });
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    await tab.page.route(/words-(?!de)/, (route) => held.then(() => route.continue()));
    await tab.page.goto(visit.site.origin, { waitUntil: "commit" });
    await tab.until(() => window.game?.state, "intro");
    assert.match(await (await tab.pastLogo()).text(), /Einstellungen/);
    await tab.read(() => (game.lang = "zh"));
    letThrough();
    await tab.shows(/设置/);
  },

  async "it plays in its language from a sandbox, on a host that names the wrong encoding"(visit) {
    visit.site.put("/index.html", read("index.html"), { "content-type": "text/html; charset=iso-8859-1" });
    const frame = '<iframe src="/index.html" sandbox="allow-scripts" height="520"></iframe>';
    const outer = await visit.load(frame, { device: { locale: "es" } });
    await (await outer.inFrame().pastLogo()).shows(/Ajustes/);
  },

  async "the serve script prints an address that plays, and sends Brotli"(visit) {
    const server = spawn(process.execPath, [fromRoot("web/scripts/serve.mjs"), "--port", "0"]);
    try {
      const [line] = await once(server.stdout, "data", { signal: AbortSignal.timeout(60_000) });
      const tab = await (await visit.goto(/http:\/\/127\.0\.0\.1:\d+\//.exec(line)[0])).pastLogo();
      await tab.start();
      const sent = await tab.read(() => performance.getEntriesByType("navigation")[0].encodedBodySize);
      assert.equal(sent, readFileSync(`${dist}/index.html.br`).length);
    } finally {
      server.kill();
    }
  },
});

inChromium(
  "the stand-alone page in a whole browser",
  {
    async "it is installable"(visit) {
      const tab = await visitCopy(visit);
      await tab.until(() => !!document.querySelector("link[rel=manifest]"));
      const { installabilityErrors } = await tab.cdp("Page.getInstallabilityErrors");
      // A test's profile is a private one.
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );
      const { errors, manifest } = await tab.cdp("Page.getAppManifest");
      assert.deepEqual([errors, manifest.startUrl], [[], visit.site.origin + folder]);
      const widths = await tab.read(
        (icons) =>
          Promise.all(
            icons.map(async ({ url }) => (await createImageBitmap(await (await fetch(url)).blob())).width),
          ),
        manifest.icons,
      );
      assert.deepEqual(widths, [192, 512, 512]);
    },
  },
  { wholeBrowser: true },
);
