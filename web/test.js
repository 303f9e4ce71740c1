// Plays dist/web in Chromium, as a phone on its side. Set SCREENSHOTS to a folder to see what was drawn.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const root = join(import.meta.dirname, "..");
const types = { ".html": "text/html", ".js": "text/javascript" };
const server = createServer(async (request, response) => {
  const name = basename(new URL(request.url, "http://localhost").pathname) || "index.html";
  const body = await readFile(join(root, name.endsWith(".replay") ? "tests" : "dist/web", name)).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
}).listen(0, "127.0.0.1");
await new Promise((listening) => server.once("listening", listening));
const site = `http://localhost:${server.address().port}/`;

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking", "--autoplay-policy=document-user-activation-required"],
});
// The interface is laid out for 1280 × 720, and shown here at half that size.
const page = await browser.newPage({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });
page.setDefaultTimeout(40_000);
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));
page.on("console", (message) => message.text().includes("ERROR") && errors.push(message.text()));
const fingers = await page.context().newCDPSession(page);

const frames = (count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
async function touch(points, holding = 0) {
  for (const [index, [x, y]] of points.entries()) {
    await fingers.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x: x / 2, y: y / 2 }] });
    await frames(3);
  }
  await page.waitForTimeout(holding);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(6);
}
async function on(screen, picture = screen) {
  await page.waitForSelector(`body[data-screen=${screen}], body[data-said]`, { state: "attached" });
  assert.equal(await page.getAttribute("body", "data-screen"), screen, await page.textContent("#note"));
  await frames(12);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/web-${picture}.png` });
}
const stored = (name) => page.evaluate((name) => JSON.parse(new TextDecoder().decode(keshikStore.get(name))).data, name);
const button = (row) => [[960, 354 + row * 53]];

try {
  await page.goto(site);
  await on("Title");

  await touch(button(0));
  await on("Ride");
  assert.deepEqual(await page.evaluate(() => keshikPage.contexts.map((context) => context.state)), ["running"]);
  await touch([[300, 500], [500, 500]], 2500);
  await touch([[640, 50]]);
  await on("Pause");
  const ride = (await stored("ride.json")).ride.stretches.at(-1);
  assert.ok(Number(ride.snapshot.bodies.match(/place:\(([-\d.]+)/)[1]) > 200, "the stick has ridden the horse east");

  await page.reload();
  await on("Title", "Reloaded");
  assert.deepEqual((await stored("ride.json")).ride.stretches.at(-1), ride);

  await touch(button(2));
  await on("Town");
  await page.keyboard.press("Escape");
  await on("Title", "Reloaded");
  await touch(button(4));
  await on("Cards");
  await page.keyboard.press("Enter");
  await frames(20);
  await touch([[200, 250], [500, 300], [220, 400], [520, 450]]);
  await on("Cards", "Scratched");
  await touch([[1000, 340]]);
  await page.reload();
  await on("Title", "Reloaded");
  assert.match(JSON.stringify(await stored("cards.json")), /\p{Emoji_Presentation}|\ufe0f/u, "a scratched card has been answered");

  const recorded = gunzipSync(await readFile(join(root, "tests/current.replay"))).toString().match(/"hash":\d+/g).at(-1);
  await page.goto(`${site}?verify=current.replay`, { waitUntil: "commit" });
  await page.waitForSelector("body[data-said]", { state: "attached" });
  const report = await page.textContent("#note");
  assert.ok(report.includes(BigInt(recorded.slice(7)).toString(16)), report);
  assert.deepEqual(errors, []);
  console.log(`The site plays, keeps its saves, and verifies the desktop's replay: ${report}`);
} finally {
  errors.forEach((error) => console.error(error));
  await browser.close();
  server.close();
}
