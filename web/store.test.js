// Checks the page and its store in Chromium, with a stand-in for the game. An argument picks the checks whose names hold it.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtemp, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const standIns = {
  "unpack.js": "export default () => {}; export const unpack = (bytes) => bytes;",
  "unpack_bg.wasm": "",
  "keshik.wasm.bin": "",
  "a.replay": "replay",
  "keshik.js": `export default () => {
    if (keshikPage.replay()) return keshikPage.say("verified");
    window.put = (name, text) => keshikStore.set(name, text && new TextEncoder().encode(text));
    window.seen = Object.fromEntries(keshikStore.names().map((name) => [name, new TextDecoder().decode(keshikStore.get(name))]));
    keshikPage.showing("Title", "Not saved: %");
  };`,
};
const types = { ".html": "text/html", ".js": "text/javascript" };
let onFrozen;
const server = createServer(async (request, response) => {
  const name = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
  if (name === "freeze") return onFrozen(() => response.end());
  const body = standIns[name] ?? (await readFile(join(import.meta.dirname, name)).catch(() => null));
  response.writeHead(body === null ? 404 : 200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
}).listen(0, "127.0.0.1");
await new Promise((listening) => server.once("listening", listening));
const site = `http://127.0.0.1:${server.address().port}/`;

function prepare() {
  if (location.href === "about:blank") return;
  // Real WebGL is slow to start, and nothing is drawn.
  HTMLCanvasElement.prototype.getContext = () => ({});
  window.persists = 0;
  navigator.storage.persist = () => (persists++, Promise.reject(new Error("refused")));
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (bytes, name) {
    if (name === window.refused) throw new DOMException("", "QuotaExceededError");
    return put.call(this, bytes, name);
  };
  // Holds the whole tab still until the server answers.
  window.freeze = () => {
    const request = new XMLHttpRequest();
    request.open("GET", "freeze", false);
    request.send();
  };
}

let context;
async function open(script, query = "") {
  const page = await context.newPage();
  if (script) await page.addInitScript(script);
  await page.goto(site + query);
  return page;
}
const shows = (selector) => async (page) => (await (await page).waitForSelector(selector, { state: "attached" }), page);
const [playing, waiting] = [shows("body[data-screen] #cover[hidden]"), shows("body:not([data-screen]) #here:not([hidden])")];
const [warned, unwarned] = [shows("#unsaved:not([hidden])"), shows("#unsaved[hidden]")];
// What the game found as it started, if it has.
const seen = (page) => page.evaluate(() => window.seen);
// What the database itself holds.
const stored = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    await new Promise((resume) => setTimeout(resume, 100));
    const database = await done(indexedDB.open("keshik"));
    const files = database.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([files.getAllKeys(IDBKeyRange.lowerBound("")), files.getAll(IDBKeyRange.lowerBound(""))].map(done));
    database.close();
    return Object.fromEntries(names.map((name, index) => [name, new TextDecoder().decode(contents[index])]));
  });
async function riding(script) {
  const page = await playing(open(script));
  await page.evaluate(() => put("ride", "paused"));
  assert.deepEqual(await stored(page), { ride: "paused" });
  return page;
}
async function takeOver(page) {
  await (await waiting(page)).click("#here");
  return playing(page);
}
// Leaves a write in the queue, two seconds from its next try.
async function queue(page, text) {
  await page.evaluate((text) => ((window.refused = "ride"), put("ride", text)), text);
  await warned(page);
  await page.evaluate(() => (window.refused = undefined));
}

const checks = {
  async "a second tab does not start, until the first closes and leaves it the paused ride"() {
    const [first, second] = [await riding(), await waiting(open())];
    assert.match(await second.textContent("#note"), /is open in another tab/);
    await first.evaluate(() => put("town", "built"));
    await stored(first);
    assert.equal(await seen(second), undefined);
    await first.close();
    assert.deepEqual(await seen(await playing(second)), { ride: "paused", town: "built" });
    await second.evaluate(() => put("records", "won"));
    assert.deepEqual(await stored(second), { records: "won", ride: "paused", town: "built" });
  },

  async "Play here gets the first tab's queue, ahead of a third tab"() {
    const [first, third, second] = [await riding(), await waiting(open()), await waiting(open())];
    await queue(first, "queued");
    // With its timers gone, only the question can make it try again.
    await first.evaluate(() => Array.from({ length: setTimeout(() => {}) }, (_, timer) => clearTimeout(timer)));
    assert.deepEqual(await seen(await takeOver(second)), { ride: "queued" });
    assert.deepEqual([await seen(await waiting(first)), await seen(third)], [undefined, undefined]);
  },

  async "a ride that ends in the second tab is recorded once"() {
    const [first, second] = [await riding(), await waiting(open())];
    // The first tab rides on, and would end the ride in the moment after it has answered.
    await first.evaluate(() => {
      const { postMessage } = BroadcastChannel.prototype;
      BroadcastChannel.prototype.postMessage = function (message) {
        put("ride", "ridden on"), put("first's record", "won"), dispatchEvent(new Event("pagehide"));
        postMessage.call(this, message);
      };
    });
    await takeOver(second);
    await second.evaluate(() => (put("ride"), put("record", "won")));
    await stored(second);
    await second.close();
    assert.deepEqual(await (await first.waitForFunction(() => window.seen?.record && window.seen)).jsonValue(), { record: "won" });
  },

  async "a frozen tab is ousted in mid-write, and cannot write when it wakes"() {
    const [first, second] = [await riding(), await waiting(open())];
    const frozen = new Promise((resolve) => (onFrozen = resolve));
    // Both writes are started within this task, so before the tab can hear that it has lost the lock.
    await first.evaluate(() => {
      const write = (text) => (put("ride", text), dispatchEvent(new Event("pagehide")));
      setTimeout(() => (write("before"), freeze(), write("after"), freeze()));
    });
    const thaw = await frozen;
    assert.deepEqual(await seen(await takeOver(second)), { ride: "before" });
    await second.evaluate(() => put("ride", "second's"));
    await stored(second);
    const thawAgain = await new Promise((resolve) => ((onFrozen = resolve), thaw()));
    assert.deepEqual(await stored(second), { ride: "second's" });
    thawAgain();
    await waiting(first);
    assert.deepEqual(await stored(second), { ride: "second's" });
  },

  async "without locks, each tab asks first"() {
    await context.addInitScript(() => delete Navigator.prototype.locks);
    const first = await takeOver(await open());
    await first.evaluate(() => put("ride", "paused"));
    assert.deepEqual(await seen(await takeOver(await open())), { ride: "paused" });
    await waiting(first);
  },

  async "unreadable storage starts no game, and can be tried again"() {
    await (await riding()).close();
    const page = await open(() => {
      if (!sessionStorage.mended) IDBObjectStore.prototype.getAll = () => indexedDB.cmp(null, null);
    });
    await page.waitForSelector("#again");
    assert.match(await page.textContent("#note"), /would not open your saves/);
    assert.equal(await seen(page), undefined);
    await page.evaluate(() => (sessionStorage.mended = true));
    await page.click("#again");
    assert.deepEqual(await seen(await playing(page)), { ride: "paused" });
  },

  async "one task's writes are stored all or nothing, and tried again"() {
    const page = await riding();
    await page.evaluate(async () => {
      window.refused = "town";
      put("ride"), put("records", "won");
      await Promise.resolve();
      put("town", "built");
    });
    await warned(page);
    assert.equal(await page.textContent("#unsaved"), "Not saved: QuotaExceededError");
    assert.deepEqual(await stored(page), { ride: "paused" });
    await page.evaluate(() => (window.refused = undefined));
    assert.deepEqual(await stored(await unwarned(page)), { records: "won", town: "built" });
  },

  async "a batch that does not fit the browser's quota is refused whole"() {
    const tools = await context.newCDPSession(await context.newPage());
    const allow = (quotaSize) => tools.send("Storage.overrideQuotaForOrigin", { origin: site.slice(0, -1), quotaSize });
    await allow(200_000);
    const page = await riding();
    await page.evaluate(() => (put("ride"), put("replay", Array.from({ length: 100_000 }, Math.random).join())));
    assert.deepEqual(await stored(await warned(page)), { ride: "paused" });
    await allow(1e9);
    assert.deepEqual(Object.keys(await stored(await unwarned(page))), ["replay"]);
  },

  async "hiding or leaving the page stores the queue at once"() {
    const page = await riding();
    await queue(page, "hidden");
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }).dispatchEvent(new Event("visibilitychange")));
    assert.deepEqual(await stored(page), { ride: "hidden" });
    await page.evaluate(() => delete document.hidden);
    await queue(page, "left");
    await page.evaluate(() => dispatchEvent(new Event("pagehide")));
    assert.deepEqual(await stored(page), { ride: "left" });
    await playing(page.reload().then(() => page));
    // The game may write in the page's very last event.
    await page.evaluate(() => addEventListener("pagehide", () => document.addEventListener("visibilitychange", () => put("ride", "last words"))));
    await page.reload();
    assert.deepEqual(await seen(await playing(page)), { ride: "last words" });
  },

  async "a connection that the browser has closed is made again"() {
    const page = await riding(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        window.connection ??= this;
        return transaction.apply(this, given);
      };
    });
    await page.evaluate(() => (connection.close(), put("ride", "on")));
    assert.deepEqual(await stored(page), { ride: "on" });
  },

  async "persistence is asked for once, after the first write"() {
    const page = await playing(open());
    for (const asked of [0, 1, 1]) {
      assert.equal(await page.evaluate(() => persists), asked);
      await page.evaluate(() => put("ride", "on"));
      await stored(page);
    }
  },

  async "a download is not stored, and a stored file is not downloaded"() {
    const page = await playing(open());
    const download = page.waitForEvent("download");
    await page.evaluate(() => (put("crash.txt", "kept"), keshikStore.download("saves.keshik", new Uint8Array([65]))));
    assert.equal((await download).suggestedFilename(), "saves.keshik");
    assert.equal(await readFile(await (await download).path(), "utf8"), "A");
    assert.deepEqual(await stored(page), { "crash.txt": "kept" });
  },

  async "a picked file is handed over once: whole up to 1 GiB, and empty if it cannot be read"() {
    const [page, folder] = [await playing(open()), await mkdtemp(join(tmpdir(), "keshik-"))];
    async function pick(size) {
      const file = join(folder, `${size}.keshik`);
      await writeFile(file, "A");
      await truncate(file, size);
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.evaluate(() => keshikPage.pick())]);
      await chooser.setFiles(file);
      const got = await page.waitForFunction(() => {
        const bytes = keshikPage.picked();
        return bytes && [bytes.length, bytes[0], keshikPage.picked()];
      });
      return got.jsonValue();
    }
    try {
      assert.deepEqual(await pick(3), [3, 65, undefined]);
      assert.deepEqual(await pick(2 ** 32), [2 ** 30 + 1, 65, undefined]);
      await page.evaluate(() => void (Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("", "NotReadableError"))));
      assert.deepEqual(await pick(4), [0, undefined, undefined]);
    } finally {
      await rm(folder, { recursive: true });
    }
  },

  async "a replay is verified while another tab plays"() {
    await riding();
    const page = await shows("body[data-said]")(open(() => (indexedDB.open = null), "?verify=a.replay"));
    assert.equal(await page.textContent("#note"), "verified");
  },
};

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--disable-gpu", "--disable-background-networking"],
});
for (const [name, check] of Object.entries(checks).filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  context = await browser.newContext();
  context.setDefaultTimeout(15_000);
  await context.addInitScript(prepare);
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().message));
  try {
    await Promise.race([check(), new Promise((_, reject) => setTimeout(reject, 60_000, new Error("It hangs.")).unref())]);
    assert.deepEqual(errors, []);
    console.log(`ok: ${name}`);
  } catch (error) {
    console.error(`FAILED: ${name}\n${error.stack}`);
    process.exitCode = 1;
  }
  await context.close();
}
await browser.close();
server.close().closeAllConnections();
