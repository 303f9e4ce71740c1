// Fetches the game behind a loading bar, and starts it. With ?verify=FILE it checks that replay instead, and as
// bobs.html it runs the bob mark.

import "./link.js";
import { openStore } from "./store.js";
import startUnpacker, { unpack } from "./unpack.js";
import { language, words } from "./words.js";

const [cover, bar, note, canvas, here, again, full, unsaved] = ["cover", "bar", "note", "game", "here", "again", "full", "unsaved"].map(
  (id) => document.getElementById(id),
);
document.documentElement.lang = language;
[note.textContent, here.textContent, again.textContent, full.ariaLabel] = ["loading", "here", "again", "full"].map((key) => words(key));

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  return response;
}

// The game is stored packed, so that it is small on any static host.
async function downloadGame() {
  const unpacker = startUnpacker({ module_or_path: download("unpack_bg.wasm") });
  const [response] = await Promise.all([download("keshik.wasm.bin"), unpacker]);
  bar.max = Number(response.headers.get("Content-Length")) || 10e6;
  const count = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  return unpack(new Uint8Array(await new Response(response.body.pipeThrough(count)).arrayBuffer()));
}

function say(text) {
  [note.textContent, cover.hidden, bar.hidden] = [text, false, true];
  document.body.dataset.said = "";
}

// Only the first failure is told, since the rest follow from it.
function fail(text) {
  if (again.hidden) say(text);
  again.hidden = false;
}
const stopped = (cause) => fail(words("stopped", cause));
again.onclick = () => location.reload();
// An extension's or the browser's own script can fail too, while the game runs on.
const isOurs = ({ filename, error }) => error instanceof WebAssembly.RuntimeError || /^wasm:|\/(keshik|link|page|store|words)\.js/.test(filename);
addEventListener("error", (event) => isOurs(event) && stopped(event.message));
canvas.addEventListener("webglcontextlost", () => stopped(words("graphics")));

// An iPhone has no full screen for a page.
full.hidden = !document.fullscreenEnabled;
full.onclick = () => {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  canvas.focus();
};

// Function keys and shortcuts are the browser's, and the other keys are the game's.
canvas.addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key) || event.preventDefault());
canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// Away from the title, the browser's Back is the game's.
const isDeep = () => (document.body.dataset.screen ?? "Title") !== "Title";
const guardBack = () => isDeep() && !history.state && history.pushState("deep", "");
addEventListener("popstate", () => {
  if (!isDeep()) return history.back();
  for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key: "Escape", code: "Escape" }));
  guardBack();
});

let picked;
function pick() {
  // On iOS a picker that is not in the page can be thrown away while it is open.
  document.getElementById("picker")?.remove();
  const input = document.body.appendChild(Object.assign(document.createElement("input"), { type: "file", id: "picker", hidden: true }));
  // One byte over the limit, so that the game can tell that a file is too large.
  const read = () => input.files[0].slice(0, 2 ** 30 + 1).arrayBuffer();
  // A file that cannot be read is handed over empty, so that the game refuses it aloud.
  input.onchange = async () => (picked = new Uint8Array(await read().catch(() => 0)));
  input.click();
}

// The banner stays for as long as saves are not being stored. The game gives its words, in the player's language.
let trouble, refusedWords;
function showTrouble(now = trouble) {
  trouble = now;
  unsaved.hidden = !trouble;
  unsaved.textContent = refusedWords?.replace("%", trouble) ?? "";
}

// The cover while another tab plays.
const offer = (text) => ([note.textContent, here.hidden, bar.hidden] = [text ?? words("loading"), !text, !!text]);
function wait(sure) {
  offer(words(sure ? "elsewhere" : "unsure"));
  here.focus();
  return new Promise((resolve) => (here.onclick = () => (offer(), resolve())));
}

try {
  const asked = new URLSearchParams(location.search).get("verify");
  // Only a file beside the page may be named.
  const replay = asked && new Uint8Array(await (await download(`./${encodeURIComponent(asked)}`)).arrayBuffer());
  if (!replay && !document.createElement("canvas").getContext("webgl2")) throw new Error(words("webgl"));
  const marksBobs = location.pathname.endsWith("/bobs.html");
  if (!replay && !marksBobs) {
    window.keshikStore = await openStore({ tell: showTrouble, wait, left: () => say(words("elsewhere")) })
      .catch((error) => {
        throw new Error(words("saves", error.name));
      })
      .finally(offer);
  }
  window.keshikPage = {
    address: () => location.href,
    say,
    marks_bobs: () => marksBobs,
    picked_name: () => document.getElementById("picker").files[0].name,
    replay: () => replay || undefined,
    pick,
    picked: () => [picked, (picked = undefined)][0],
    showing(screen, refused) {
      [document.body.dataset.screen, cover.hidden, refusedWords] = [screen, !("said" in document.body.dataset), refused];
      showTrouble();
      guardBack();
      canvas.focus();
    },
  };
  const { default: start } = await import("./keshik.js");
  await start({ module_or_path: await downloadGame() });
} catch (error) {
  fail(words("failed", error.message));
}
