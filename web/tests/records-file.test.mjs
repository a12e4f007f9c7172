import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { element, inChromium, phone } from "./support/browser.mjs";
import { autoplay } from "./support/programs.mjs";

const records = "wingbeat-save 3\ndevice 5\nscore 12 2000 5 100 classic 1\nend\n";

async function pick(tab, path, press = () => tab.click("Load from a file")) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), press()]);
  await chooser.setFiles(path);
}

inChromium("the records file", {
  async "is downloaded, and counts once in another browser"(visit) {
    const tab = await visit.open();
    await tab.fly(autoplay(4711, 2));
    await tab.reload();
    await tab.click("Records");
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click("Save to a file")]);
    assert.equal(download.suggestedFilename(), "wingbeat-records.txt");
    await tab.shows(/Look for wingbeat-records.txt in your downloads/);
    const path = visit.file(readFileSync(await download.path()));

    const other = await visit.friend().open();
    await other.click("Records");
    for (const notice of [/have been added/, /already have everything/]) {
      await pick(other, path);
      await other.shows(notice);
      assert.match(await other.text(), /Rounds played 1\b/);
    }
    await other.reload();
    assert.equal(await other.read(() => game.best), 2);
  },

  async "is picked by a tap on a phone"(visit) {
    const tab = await visit.open(element(), phone);
    await tab.tap("Records");
    await pick(tab, visit.file(records), () => tab.tap("Load from a file"));
    await tab.until(() => game.best, 12);
  },

  async "loads when it is dropped or pasted"(visit) {
    const tab = await visit.open();
    await tab.drop({ items: [], files: [visit.file(Buffer.from(`\ufeff${records}`, "utf16le"))] });
    await tab.until(() => game.best, 12);
    await tab.paste(records.replace("12", "15"));
    await tab.until(() => game.best, 15);
  },

  // The second browser is Chromium under Firefox's name.
  async "persistent storage is asked for once there is a save, but not where that would prompt"(visit) {
    const init = () => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked < 0;
    };
    const firefox = { userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" };
    for (const [device, times] of [
      [{}, 1],
      [firefox, 0],
    ]) {
      const tab = await visit.friend().open(element(), { init, device });
      assert.equal(await tab.read(() => window.asked), 0);
      for (const score of [13, 14]) {
        await tab.paste(records.replace("12", score));
        await tab.until(() => game.best, score);
      }
      assert.equal(await tab.read(() => window.asked), times);
    }
  },
});
