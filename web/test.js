// Plays dist/web in Chromium, as an upright phone. Set SCREENSHOTS to a folder to see what was drawn, and KESHIK to
// the desktop game if it is not target/debug/keshik.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const root = join(import.meta.dirname, "..");
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
let sent = 0;
const server = createServer(async (request, response) => {
  const name = new URL(request.url, "http://localhost").pathname.slice(1) || "index.html";
  const body = await readFile(join(root, name.endsWith(".replay") ? "tests" : "dist/web", name)).catch(() => null);
  sent += body?.length ?? 0;
  response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
}).listen(0, "127.0.0.1");
await new Promise((listening) => server.once("listening", listening));
const site = `http://localhost:${server.address().port}/`;

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--autoplay-policy=document-user-activation-required"],
});
const context = await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, locale: "en-GB" });
context.setDefaultTimeout(90_000);
// Stand-ins for what this browser will not do by itself: Android's names for voices, and storage that fails on demand.
await context.addInitScript(() => {
  // When each buffer of sound is to begin and end.
  window.buffers = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    buffers.push({ from: when, to: when + this.buffer.duration, late: when < this.context.currentTime - 0.02, loud: this.buffer.getChannelData(0).some(Boolean) });
    start.call(this, when);
  };
  window.spoken = [];
  speechSynthesis.getVoices = () => [{ lang: "en_US", name: "Android", localService: true }];
  Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} });
  speechSynthesis.speak = (words) => spoken.push(words.text);
  for (const [owner, method, error] of [
    [IDBObjectStore, "put", "QuotaExceededError"],
    [IDBDatabase, "transaction", "InvalidStateError"],
  ]) {
    const real = owner.prototype[method];
    owner.prototype[method] = function (...given) {
      if (window.failing === method) throw new DOMException("", error);
      return real.apply(this, given);
    };
  }
});
const errors = [];
let page, fingers;

async function open(address = site) {
  page = await context.newPage();
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.text().includes("ERROR") && errors.push(message.text()));
  fingers = await context.newCDPSession(page);
  await page.goto(address);
  return page;
}
const frames = (count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
async function touch(points, holding = 0) {
  for (const [index, [x, y]] of points.entries()) {
    await fingers.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
    await frames(3);
  }
  await page.waitForTimeout(holding);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(4);
}
async function on(screen, picture = screen) {
  await page.waitForSelector(`body[data-screen=${screen}], body[data-said]`, { state: "attached" });
  assert.equal(await page.getAttribute("body", "data-screen"), screen, await page.textContent("#note"));
  await frames(8);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/web-${picture}.png` });
}
// What the database itself holds.
const stored = (name) =>
  page.evaluate(async (name) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("keshik"));
    const bytes = await done(database.transaction("files").objectStore("files").get(name));
    database.close();
    const file = bytes && JSON.parse(new TextDecoder().decode(bytes));
    return file?.data ?? file;
  }, name);
const lastStretch = async () => (await stored("ride.json")).ride.stretches.at(-1);
const banner = (state) => page.waitForSelector("#unsaved", { state });
// From the pause, rides east for a moment and pauses again.
async function rideOn() {
  await page.keyboard.press("Escape");
  await on("Ride");
  await touch([[100, 450], [200, 450]], 800);
  await touch(PAUSE);
  await on("Pause");
}
// Starts the desktop game, and gives a function that reads its next line.
const [desktops, home] = [[], await mkdtemp(join(tmpdir(), "keshik-"))];
function desktop(stream, ...given) {
  desktops.push(spawn(process.env.KESHIK ?? join(root, "target/debug/keshik"), given, { env: { ...process.env, KESHIK_HOME: home } }));
  const lines = createInterface(desktops.at(-1)[stream])[Symbol.asyncIterator]();
  return async () => (await lines.next()).value;
}
const passed = (what) => console.log(`ok: ${what}`);
const [RIDE, CAMPAIGN, MORE, CARDS, PAUSE] = [[[180, 508]], [[180, 647]], [[232, 693]], [[180, 647]], [[331, 30]]];
const [SETTINGS, IMPORT, CONFIRM, LANCES] = [[[180, 454]], [[180, 712]], [[180, 441]], [85, 114]];

try {
  const german = await (await browser.newContext({ locale: "de-AT" })).newPage();
  await german.route("**/keshik.wasm.bin", (request) => request.fulfill({ status: 404 }));
  await german.goto(site);
  await german.waitForSelector("#again");
  assert.match(await german.textContent("#cover"), /konnte nicht starten.*404.*Neu starten/s);
  await german.close();
  sent = 0;
  passed("a failed download is told in the browser's language");

  const first = await open();
  await on("Title");
  assert.ok(sent <= 12e6, `${sent} bytes`);
  passed(`the first download is ${(sent / 1e6).toFixed(1)} MB`);

  await touch(RIDE);
  await on("Ride");
  await touch([[100, 450], [200, 450]], 2500);
  // One frame takes a second.
  await page.evaluate(() => {
    for (const until = performance.now() + 1000; performance.now() < until; );
  });
  await frames(8);
  const sound = await page.evaluate(() => buffers);
  assert.ok(sound.some((buffer) => buffer.loud) && sound.every((buffer, index) => !buffer.late && buffer.from > (sound[index - 1]?.to ?? 0) - 1e-4));
  await page.evaluate(() => history.back());
  await on("Pause");
  assert.ok(Number((await lastStretch()).snapshot.bodies.match(/place:\(([-\d.]+)/)[1]) > 100, "the stick has ridden the horse east");
  passed("touch rides, sound starts and never overlaps, and the browser's Back pauses and saves");

  for (const method of ["put", "transaction"]) {
    const before = await lastStretch();
    await page.evaluate((method) => (window.failing = method), method);
    await rideOn();
    await banner("visible");
    await page.evaluate(() => (window.failing = undefined));
    await banner("hidden");
    assert.ok((await lastStretch()).tick > before.tick);
  }
  passed("a refused write and a closed database are shown, and tried again");

  const kept = await lastStretch();
  await open();
  await page.waitForSelector("#here");
  assert.equal(await page.getAttribute("body", "data-screen"), null);
  await page.tap("#here");
  await on("Title");
  await first.waitForSelector("#here");
  await first.close();
  assert.deepEqual(await lastStretch(), kept);
  await touch(RIDE);
  await on("Pause");
  await rideOn();
  assert.ok((await lastStretch()).tick > kept.tick);
  passed("a second tab waits, and Play here takes up the first tab's ride");

  // A hidden tab gets no more frames, so only what was saved as the ride went can count.
  const saved = async (name) => JSON.stringify(await stored(name));
  const [state, steps] = [await saved("ride.json"), await saved("latest.json")];
  await page.keyboard.press("Escape");
  await page.keyboard.down("d");
  for (const [name, paused] of [["latest.json", steps], ["ride.json", state]]) {
    for (let waited = 0; (await saved(name)) === paused; waited++) {
      assert.ok(waited < 120, `the ride saves itself in ${name}`);
      await page.keyboard.press("1");
      await page.waitForTimeout(1000);
    }
  }
  await page.evaluate(() => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.waitForSelector("#again");
  assert.match(await page.textContent("#note"), /has stopped.*last few seconds/);
  await page.close();
  errors.length = 0;
  passed("a ride saves itself, and a lost context is told");

  await open();
  await on("Title");
  await touch(MORE);
  await touch(CARDS);
  await on("Cards");
  await page.keyboard.press("Enter");
  await frames(20);
  await touch([[80, 200], [280, 230], [90, 300], [270, 330]]);
  await page.keyboard.press("1");
  await on("Cards", "Scratched");
  await page.waitForFunction(() => spoken.some((words) => words.trim()));
  passed("the game speaks with a voice named en_US");

  await page.reload();
  await on("Title");
  await touch(CAMPAIGN);
  for (const picture of ["Slots", "Map", "Briefing"]) {
    await on("Campaign", picture);
    await page.waitForTimeout(1000);
    await page.keyboard.press("Enter");
  }
  await on("Ride", "Skirmish");
  await touch([LANCES, [LANCES[0] + 30, LANCES[1]], [LANCES[0] + 70, LANCES[1]]], 500);
  for (const key of ["1", "w"]) await page.keyboard.down(key);
  await frames(25);
  for (const key of ["1", "w"]) await page.keyboard.up(key).then(() => frames(4));
  await touch(PAUSE);
  await on("Pause");
  const { warband } = (await stored("campaign-1.json")).ride.stretches.at(-1).snapshot;
  assert.equal(warband.match(/order:Wait/g)?.length, 2, warband.slice(-900));
  passed("a campaign's first fight begins and is saved, and a finger and a key each send a wing");

  await page.reload();
  await on("Title");
  await touch(MORE);
  await touch(SETTINGS);
  await on("Settings");
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), touch(IMPORT)]);
  await picker.setFiles(join(root, "tests/saves-v1.keshik"));
  await on("Settings", "Import");
  await touch(CONFIRM);
  await frames(30);
  const records = JSON.parse(JSON.parse(await readFile(join(root, "tests/saves-v1.keshik"), "utf8")).saves.records);
  assert.equal((await stored("records.json")).bests[0].score, (records.data ?? records).bests[0].score);
  await page.close();
  passed("a desktop's saves are imported");

  await open(`${site}bobs.html`);
  await on("Title", "Bobs");
  await page.close();
  passed("the bob mark has a page of its own");

  const relay = (await desktop("stderr", "relay", "--listen", "127.0.0.1:0", "--site", join(root, "dist/web"))()).split(" ").at(-1);
  const host = desktop("stdout", "sim", "--host", relay, "--wait-for", "2", "--seed", "7", "--ticks", process.env.ROOM_TICKS ?? "3600");
  await open(JSON.parse(await host()).invite);
  await on("Ride", "Room");
  await touch([[100, 450], [200, 450]], 2500);
  const shared = JSON.parse(await host());
  await page.evaluate(() => history.back());
  await page.waitForTimeout(5000);
  assert.deepEqual([shared.build.length, shared.desyncs, await stored("desync.json")], [2, 0, undefined]);
  const reached = (await stored("online.json")).ride.stretches.at(-1).tick;
  assert.ok(reached > shared.ticks - 1300, `the browser has reached tick ${reached}`);
  passed(`a link joins a desktop's room, and their hashes agree to tick ${reached}`);

  const recorded = gunzipSync(await readFile(join(root, "tests/current.replay"))).toString().match(/"hash":\d+/g).at(-1);
  await page.goto(`${site}?verify=current.replay`, { waitUntil: "commit" });
  await page.waitForSelector("body[data-said]", { state: "attached" });
  const report = await page.textContent("#note");
  assert.ok(report.includes(BigInt(recorded.slice(7)).toString(16)), report);
  assert.deepEqual(errors, []);
  passed(`the desktop's replay verifies: ${report}`);
} finally {
  errors.forEach((error) => console.error(error));
  await browser.close();
  server.close();
  desktops.forEach((process) => process.kill());
  await rm(home, { recursive: true });
}
