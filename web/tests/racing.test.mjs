import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { element, eventually, inChromium, phone } from "./support/browser.mjs";
import { autoplay, native } from "./support/programs.mjs";

const clipboard = { device: { permissions: ["clipboard-read", "clipboard-write"] } };
const sentence = (score) => `I scored ${score} in Wingbeat. Can you beat that?`;

const openPage = async (visit, url) => (await visit.goto(url, clipboard)).pastLogo();

async function copyWith(tab, button) {
  await tab.click(button);
  await tab.shows(/Copied/);
  return tab.read(() => navigator.clipboard.readText());
}

/** Linux has no share sheet. This one keeps what it is given, and then answers as `window.sheet` does. */
function fakeSheet() {
  navigator.canShare = ({ files }) => !(files && window.noFiles);
  navigator.share = async ({ text, files = [] }) => {
    const inGesture = navigator.userActivation.isActive;
    const pictures = files.map(async (file) => [...new Uint8Array(await file.arrayBuffer())]);
    window.shared = { text, inGesture, pictures: await Promise.all(pictures) };
    if (window.refusal) throw new DOMException("", window.refusal);
  };
}

inChromium("a challenge", {
  async "goes from link to answer between two profiles"(visit) {
    const sender = await openPage(visit, `${visit.site.origin}/?seed=8`);
    const challenge = await sender.fly(autoplay(8, 1));
    const link = `${visit.site.origin}/#replay=${challenge.replay}`;
    assert.equal(await copyWith(sender, "Share"), `${sentence(1)} ${link}`);

    const friend = await openPage(visit.friend(), link);
    await friend.shows(/A friend scored 1/);
    await friend.fly(autoplay(8, 2));
    const answer = await copyWith(friend, "Send your answer");

    // The sender's tab is still open, so only its fragment changes.
    await sender.page.goto(/http\S+/.exec(answer)[0]);
    await sender.shows(/You lost\s+You 1\s+Friend 2/);
  },

  async "the same link, opened again, starts the race again"(visit) {
    const link = `${visit.site.origin}/#replay=${autoplay(8, 1).replay}`;
    const tab = await openPage(visit, link);
    await tab.click("Leave race");
    assert.doesNotMatch(await tab.text(), /A friend/);
    await tab.page.goto(link);
    await tab.shows(/A friend scored 1/);
    assert.equal(await tab.read(() => game.seed), 8);
  },

  async "a bad ghost says why and leaves the game playable"(visit) {
    const { replay } = autoplay(99, 1);
    const tab = await visit.open(element(`ghost="${replay}"`));
    await tab.read((code) => (game.ghost = code), replay.slice(0, -2));
    assert.match(await tab.text(), /damaged or cut short/);
    assert.doesNotMatch(await tab.text(), /Score to beat/);
    assert.match(tab.warnings.join(), /ghost=.*damaged/);
    await tab.start();
  },
});

inChromium("sharing", {
  async "with no page to link to it copies the code, and pasting that starts the race"(visit) {
    const tab = await visit.open(element(), clipboard);
    const run = await tab.fly(autoplay(4711, 1));
    assert.equal(await copyWith(tab, "Share"), `${sentence(1)} ${run.replay}`);
    await tab.choose("Space");
    await tab.press("ControlOrMeta+v");
    await tab.shows(/the run that you sent[^]*Score to beat 1/);
    assert.equal(await tab.read(() => game.seed), 4711);
  },

  async "a finger pastes a link, from the clipboard or else into the browser's own field"(visit) {
    const link = `https://example.com/#replay=${autoplay(8, 2).replay}`;
    const device = { ...phone.device, ...clipboard.device };
    for (const mayRead of [true, false]) {
      const headers = mayRead ? {} : { "permissions-policy": "clipboard-read=()" };
      const tab = await visit.friend().open(element(), { device, headers });
      const paste = async (text) => {
        if (mayRead) await tab.read((copied) => navigator.clipboard.writeText(copied), text);
        else tab.page.once("dialog", (dialog) => dialog.accept(text));
        await tab.tap("Paste a link");
      };
      await tab.tap("Ways to play");
      await paste("");
      await tab.shows(/There is nothing to paste/);
      await paste(link);
      await tab.shows(/A friend scored 2/);
    }
  },

  async "the share sheet gets the sentence, the link, and only on request a picture, and nothing is claimed"(
    visit,
  ) {
    const tab = await visit.open(element('share-url=" /Play?a=1#old "'), { init: fakeSheet });
    const { replay } = await tab.fly(autoplay(4711, 1));
    await tab.button("Share").focus();
    await tab.press("Enter");
    await tab.until(() => !!window.shared);
    const text = `${sentence(1)} ${visit.site.origin}/Play?a=1#replay=${replay}`;
    assert.deepEqual(await tab.read(() => window.shared), { text, inGesture: true, pictures: [] });
    await tab.click("Send a picture");
    await tab.until(() => window.shared.pictures.length, 1);
    const { pictures, ...shared } = await tab.read(() => window.shared);
    assert.deepEqual(shared, { text, inGesture: true });
    const picture = PNG.sync.read(Buffer.from(pictures[0]));
    assert.ok(picture.width >= 600 && new Set(picture.data).size > 30);
    assert.doesNotMatch(await tab.text(), /Shared|Copied/);

    await tab.read(() => Object.assign(window, { noFiles: true, shared: undefined }));
    await tab.click("Send a picture");
    await tab.until(() => window.shared, { text, inGesture: true, pictures: [] });
  },

  async "a sheet that is closed copies nothing, and one that the page may not use does"(visit) {
    const tab = await visit.open(element(), { init: fakeSheet, ...clipboard });
    const { replay } = await tab.fly(autoplay(4711, 1));
    await tab.read(() => ((window.refusal = "AbortError"), navigator.clipboard.writeText("mine")));
    await tab.click("Share");
    await tab.until(() => !!window.shared);
    assert.equal(await tab.read(() => navigator.clipboard.readText()), "mine");
    await tab.read(() => (window.refusal = "NotAllowedError"));
    assert.equal(await copyWith(tab, "Share"), `${sentence(1)} ${replay}`);
  },

  async "where the clipboard is refused, the text is shown selected"(visit) {
    const tab = await visit.open(element(), { headers: { "permissions-policy": "clipboard-write=()" } });
    const { replay } = await tab.fly(autoplay(4711, 1));
    await tab.click("Share");
    const field = tab.frame.getByRole("textbox", { name: "Select this text and copy it." });
    const selected = (input) =>
      input.matches(":focus") && input.value.slice(input.selectionStart, input.selectionEnd);
    assert.equal(await field.evaluate(selected), `${sentence(1)} ${replay}`);
    await tab.run(6000);
    await field.click();
    await tab.press("Escape");
    assert.deepEqual([await tab.state(), await tab.focused(), await field.count()], ["over", "Wingbeat", 1]);
    await tab.press("Space");
    assert.deepEqual([await tab.state(), await field.count()], ["ready", 0]);
  },
});

inChromium("the field for copying by hand", {
  async "covers no button and stays within the game, at any size"(visit) {
    const headers = { "permissions-policy": "clipboard-write=()" };
    const tab = await visit.open(element(), { headers, device: { viewport: { width: 900, height: 800 } } });
    await tab.fly(autoplay(4711, 1));
    await tab.click("Share");
    for (const [width, height] of [
      [288, 512],
      [390, 720],
      [844, 390],
      [667, 331],
      [300, 250],
      [600, 150],
    ]) {
      await tab.read((style) => (game.style = style), `width:${width}px;height:${height}px`);
      await tab.page.screenshot();
      const faults = await tab.read(() => {
        const field = game.shadowRoot.querySelector("textarea").getBoundingClientRect();
        const overlap = (part, { left, right, top, bottom } = part.getBoundingClientRect()) =>
          Math.max(0, Math.min(right, field.right) - Math.max(left, field.left)) *
          Math.max(0, Math.min(bottom, field.bottom) - Math.max(top, field.top));
        const covered = [...game.shadowRoot.querySelectorAll("button")].filter((button) => overlap(button));
        return [
          ...covered.map((button) => button.textContent),
          ...(overlap(game) < 3000 ? ["too small"] : []),
        ];
      });
      assert.deepEqual(faults, [], `${width}x${height}`);
    }
  },
});

const rivals = () => [1, 3, 4].map((score) => autoplay(4711, score).replay);

inChromium("a flock", {
  async "ghosts may be set before the script comes, and only those of the course fly"(visit) {
    const [first, second, third] = rivals();
    const ghosts = [first, { replay: second, name: "<b>Bo</b>" }, { replay: third }, autoplay(5, 9).replay];
    const tab = await visit.load(`${element()}<script>game.ghosts = ${JSON.stringify(ghosts)}</script>
      <script src="/wingbeat.js"></script>`);
    await tab.ready();
    assert.deepEqual(await tab.read(() => game.ghosts), ghosts);
    await tab.fly(autoplay(4711, 2));
    await tab.shows(/Place 3 of 4/);
    await tab.read(() => ((game.ghosts = null), game.restart()));
    assert.doesNotMatch(await tab.text(), /Score to beat 4/);
    assert.deepEqual(tab.warnings, []);
  },

  async "what is no ghost, or one too many, gets a warning, and the others fly"(visit) {
    const tab = await visit.open();
    await tab.read((codes) => {
      game.ghosts = "a text";
      game.ghosts = Array(101).fill(codes[0]);
      game.ghosts = [null, 7, { name: "Nobody" }, ...codes];
    }, rivals());
    assert.match(tab.warnings.join("|"), /an array.*\|.*not a replay/);
    await tab.shows(/Score to beat 4/);
  },

  async "a list may be dropped, as text or as files, also in UTF-16"(visit) {
    const tab = await visit.open(element().replace("4711", "1"));
    const [first, ...others] = rivals();
    await tab.drop({ items: [{ mimeType: "text/plain", data: first }] });
    await tab.shows(/A friend scored 1/);
    const files = [first, Buffer.from(`\ufeff${others.join("\r\n")}`, "utf16le")].map(visit.file);
    await tab.drop({ items: [], files });
    await tab.shows(/Score to beat 4/);
  },

  async "watch() shows a run, which never counts as the player's"(visit) {
    const tab = await visit.open();
    await tab.read((replay) => (game.watch("nonsense"), game.watch(replay)), autoplay(5, 2).replay);
    await tab.run(8000);
    assert.deepEqual(await tab.read(() => [game.state, game.seed, game.score]), ["watching", 5, 2]);
    await tab.click("Back");
    const seen = () => [game.state, game.seed, game.best, probe.events.length, localStorage.length];
    assert.deepEqual(await tab.read(seen), ["ready", 4711, 0, 0, 0]);
    assert.match(tab.warnings.join(), /watch\("nonsense"\).*not a replay/);
  },
});

/** Each player's run is valid, and has as many flaps as `counts` says. */
async function assertFlaps(tab, counts) {
  await tab.fall();
  const runs = await tab.runs();
  assert.deepEqual(
    runs.map(({ player, flaps }) => [player, flaps.length]),
    counts.map((count, index) => [index + 1, count]),
  );
  for (const { replay, flaps } of runs) assert.deepEqual(native(["verify", replay])[0].flaps, flaps);
  assert.equal(await tab.read(() => localStorage.length), 0);
}

inChromium("several players", {
  async "four join with their keys, and the last one flying wins"(visit) {
    const tab = await visit.open(element('players="4"'));
    await tab.focus();
    for (const key of ["a", "l", "b", "ArrowUp"]) {
      assert.equal(await tab.state(), "ready");
      await tab.press(key);
    }
    await tab.run(2400);
    for (const key of ["l", "b", "b"]) (await tab.press(key), await tab.run(200));
    await assertFlaps(tab, [1, 2, 3, 1]);
    await tab.shows(/Player 3 wins/);
  },

  async "two share a touch screen, with fingers down at once"(visit) {
    const tab = await visit.open(element('players="2"'), phone);
    const [left, right] = [60, 330].map((x, id) => ({ id, x, y: 200 }));
    await tab.touch("touchStart", left, right);
    await tab.touch("touchEnd");
    await eventually(tab.state, "playing");
    await tab.run(2400);
    await tab.page.screenshot();
    await tab.touch("touchStart", left);
    for (let flap = 0; flap < 2; flap++) {
      await tab.touch("touchStart", left, right);
      await tab.touch("touchEnd", right);
      await tab.run(200);
    }
    await assertFlaps(tab, [2, 3]);
  },
});
