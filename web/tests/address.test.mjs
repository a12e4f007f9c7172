// The stand-alone page's address and history, and the attributes behind them.
import assert from "node:assert/strict";
import { verify } from "../dist/wingbeat.mjs";
import { element, eventually, inChromium } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";

/** One pipe with a wide gap, a run that finishes it, and one pipe with a gap of a single pixel. */
const course = "wbcoursec11010jb2cgr002es3t1";
const finish = "wbrunw121010jb2cgr00e6g8sycskekpbsg391h44z";
const impossibleCourse = "wbcoursec11010jb17mr005b9t5j";

const openPage = async (visit, suffix) => (await visit.goto(`${visit.site.origin}/${suffix}`)).pastLogo();
const reload = async (tab) => (await tab.page.reload(), tab.pastLogo());
const suffix = () => location.search + location.hash;
const goBack = (tab) => tab.read(() => history.back());

async function chooseCard(tab, name) {
  await tab.click("Ways to play");
  await tab.click(name);
}

inChromium("the browser's Back", {
  async "closes one menu at a time, and then leaves the page"(visit) {
    const tab = await visit.load("Before");
    await tab.page.goto(`${visit.site.origin}/?seed=3`);
    await (await tab.pastLogo()).start();
    await tab.fall();
    await tab.choose("r");
    await tab.click("Records");
    await tab.click(/^Watch/);
    assert.equal(await tab.state(), "watching");
    for (const state of ["menu", "ready"]) {
      await goBack(tab);
      await tab.reach(state);
    }
    await goBack(tab);
    await tab.page.waitForURL(/host-1/);
  },

  async "leaves at once where the menu was closed otherwise, or the page reloaded"(visit) {
    for (const close of [(tab) => tab.click("Back"), reload]) {
      const tab = await visit.load("Before");
      await tab.page.goto(`${visit.site.origin}/`);
      await (await tab.pastLogo()).click("Settings");
      await close(tab);
      await tab.until(() => history.state?.steps, 0);
      await goBack(tab);
      await tab.page.waitForURL(/host-/);
    }
  },

  async "pauses a flight, then leads to the map and the start, and leaves only from there"(visit) {
    const tab = await visit.load("Before");
    await tab.page.goto(`${visit.site.origin}/`);
    await chooseCard(await tab.pastLogo(), /^Journey/);
    await tab.click(/^2\./);
    await tab.until(() => history.state.steps, 0);
    await tab.choose("Space");
    for (const state of ["paused", "menu", "ready"]) {
      await goBack(tab);
      await tab.reach(state);
    }
    await goBack(tab);
    await tab.page.waitForURL(/host-1/);
  },

  async "keeps a paused race as it is"(visit) {
    const tab = await openPage(visit, `#replay=${autoplay(8, 1).replay}`);
    await tab.start();
    await tab.press("p");
    await tab.click("Settings");
    await goBack(tab);
    await tab.reach("paused");
  },

  async "is left to the page around an iframe"(visit) {
    const outer = await visit.load('<iframe src="/index.html" height="520"></iframe>');
    const tab = await outer.inFrame().pastLogo();
    const before = await outer.read(() => history.length);
    await tab.click("Settings");
    assert.deepEqual([await tab.state(), await outer.read(() => history.length)], ["menu", before]);
  },
});

inChromium("a reload", {
  async "returns to the journey's course, even from mid-air, but a new visit does not"(visit) {
    const tab = await openPage(visit, "");
    await chooseCard(tab, /^Journey/);
    await tab.click(/^2\./);
    await tab.until(() => history.state.steps, 0);
    await tab.choose("Space");
    await tab.until(() => history.state.steps, 3);
    await (await reload(tab)).shows(/2\. Upstairs/);
    await tab.until(() => [game.state, history.state.steps], ["ready", 0]);
    await tab.page.goto(`${visit.site.origin}/?seed=3`);
    assert.equal(await (await tab.pastLogo()).read(() => game.seed), 3);
  },

  async "returns to the editor with its last edit, and goes on with the same course"(visit) {
    const tab = await openPage(visit, "");
    const saved = () => tab.read(() => localStorage.wingbeat?.match(/wbcourse\w+/g) ?? []);
    await chooseCard(tab, /Make a course/);
    await tab.run(1000);
    await tab.page.mouse.move(80, 250);
    await tab.page.mouse.down();
    await tab.page.mouse.move(400, 200, { steps: 8 });
    await tab.page.mouse.up();
    await tab.run(1000);
    await eventually(async () => (await saved()).length, 1);
    const [first] = await saved();
    await (await reload(tab)).click("Delete");
    await tab.run(1000);
    await eventually(async () => (await saved()).map((code) => code === first), [false]);
    await goBack(tab);
    await tab.reach("ready");
  },

  async "keeps ?mode= until the player chooses a mode, and then theirs"(visit) {
    const tab = await reload(await openPage(visit, "?seed=3&mode=cranes&from=a%20friend"));
    assert.equal(await tab.read(() => game.mode), "cranes");
    await chooseCard(tab, /^Chimneys/);
    await tab.until(() => [location.search, history.state.steps], ["?seed=3&from=a%20friend", 0]);
    assert.equal(await (await reload(tab)).read(() => game.mode), "chimneys");
  },

  async "keeps a race until it is left, and then the player's own mode is back"(visit) {
    const tab = await reload(await openPage(visit, `?seed=3#replay=${autoplay(8, 1, "cranes").replay}`));
    await tab.click("Leave race");
    await tab.until(suffix, "?seed=3");
    const seen = () => [game.mode, game.seed, game.ghost];
    assert.deepEqual(await tab.read(seen), ["classic", 3, null]);
    assert.deepEqual(await (await reload(tab)).read(seen), ["classic", 3, null]);
  },

  async "keeps #course= through its rounds, until the player goes elsewhere"(visit) {
    const tab = await openPage(visit, "?seed=3");
    await tab.start();
    await tab.page.goto(`${visit.site.origin}/?seed=3#course=${course}`);
    await tab.until(() => [game.state, game.seed], ["ready", null]);
    await (await reload(tab)).start();
    assert.equal((await tab.fall()).course, course);
    await tab.choose("Space");
    assert.equal(await tab.read(suffix), `?seed=3#course=${course}`);
    await chooseCard(tab, /^Classic/);
    await tab.until(suffix, "?seed=3");
  },

  async "opens several courses as a list, in a new tab and in the same one"(visit) {
    const link = `#course=${course}-wbcourseg211032jb2j0p2a541c4ma82rg3bjg68am1yar0yc`;
    const same = await openPage(visit, "");
    await same.page.goto(`${visit.site.origin}/${link}`);
    for (const open of [() => same, () => openPage(visit, link)]) {
      const tab = await open();
      await tab.shows(/Courses for you/);
      assert.deepEqual(tab.warnings, []);
    }
  },
});

inChromium("the attributes ghost and course", {
  async "ghost goes when the player opens another race, which goes on"(visit) {
    const tab = await visit.open(element(`ghost="${autoplay(8, 1).replay}"`));
    await tab.paste(autoplay(9, 2).replay);
    await tab.shows(/A friend scored 2/);
    assert.deepEqual(await tab.read(() => [game.ghost, game.seed]), [null, 9]);
    await tab.read((code) => (game.ghost = code), autoplay(8, 1).replay);
    assert.deepEqual(await tab.read(() => [!!game.ghost, game.seed]), [true, 8]);
  },

  async "course takes a code or a link, and its runs have the course in place of a seed"(visit) {
    const { valid, ...run } = await verify(finish);
    assert.deepEqual([valid, run.seed, run.course, run.cause], [true, null, course, "finish"]);
    const tab = await visit.open(element("fixed-course"));
    for (const value of [
      ` https://example.com/#course=${course.toUpperCase()} `,
      `I scored 1. ${finish}`,
      course,
    ]) {
      const seeds = await tab.read(
        (link) => [5, link].map((each) => ((game.course = each), game.seed)),
        value,
      );
      assert.deepEqual(seeds, [5, null], value);
    }
    await tab.flap(run);
    await tab.until(() => (probe.run(500), game.state), "over");
    assert.deepEqual([await tab.runs(), tab.warnings], [[run], []]);
  },

  async "a damaged or impossible course gives one warning, and tells the player"(visit) {
    for (const [code, words] of [
      [course.slice(0, -2), /damaged/],
      [impossibleCourse, /too tight/],
    ]) {
      const tab = await visit.open(element(`course="${code}"`));
      await tab.shows(words);
      assert.deepEqual([await tab.read(() => game.seed), tab.warnings.length], [4711, 1]);
    }
  },
});
