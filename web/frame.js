// Times the frames of a late fight, as `keshik bench ride` does, in Chromium, from dist/web. Set KESHIK to the
// desktop game if it is not target/debug/keshik, and SCREENSHOTS to a folder to see what was drawn.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const FRAMES = 60;
const root = join(import.meta.dirname, "..");
const home = mkdtempSync(join(tmpdir(), "keshik-"));
const given = ["sim", "--seed", "821", "--ticks", "43201", "--record", join(home, "late.replay")];
execFileSync(process.env.KESHIK ?? join(root, "target/debug/keshik"), given, { env: { ...process.env, KESHIK_HOME: home } });
const [header, ...lines] = gunzipSync(readFileSync(join(home, "late.replay"))).toString().trim().split("\n");
// A saved ride is a replay that ends with a snapshot.
const stretches = lines.slice(0, lines.findLastIndex((line) => line.includes('"snapshot"')) + 1);
rmSync(home, { recursive: true });

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
});
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
page.setDefaultTimeout(120_000);
page.on("pageerror", (error) => { throw error; });
await page.route("http://localhost/**", (route) =>
  route.fulfill({ path: join(root, "dist/web", new URL(route.request().url()).pathname.slice(1) || "index.html") }),
);
// The page's clock moves one tick in each frame, however long that takes to draw.
await page.addInitScript(() => {
  let now = performance.now();
  performance.now = () => now;
  const tick = () => ((now += 1000 / 60), requestAnimationFrame(tick));
  tick();
});
const frames = (count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);
const on = (screen) => page.waitForSelector(`body[data-screen=${screen}]`, { state: "attached" }).then(() => frames(10));

await page.goto("http://localhost/");
await on("Title");
await page.evaluate(async (text) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("keshik"));
  await done(database.transaction("files", "readwrite").objectStore("files").put(new TextEncoder().encode(text), "ride.json"));
  database.close();
}, `{"version":3,"data":{"ride":{"header":${header},"stretches":[${stretches}]}}}`);
await page.reload();
await on("Title");
await page.keyboard.press("Enter");
await on("Pause");
await page.keyboard.press("Escape");
await on("Ride");

const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });
const spent = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
const before = await spent();
await frames(FRAMES);
const cpu = ((await spent()) - before) / FRAMES;
console.log(JSON.stringify({ tick: JSON.parse(stretches.at(-1)).tick, screen: await page.getAttribute("body", "data-screen"), cpu_ms: +(cpu * 1000).toFixed(2) }));
if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/web-frame.png` });
await browser.close();
