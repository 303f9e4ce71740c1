// Fetches the game behind a loading bar, and starts it. With ?verify=FILE it checks that replay instead.

import { openStore } from "./store.js";

const [cover, bar, note, canvas] = ["cover", "bar", "note", "game"].map((id) => document.getElementById(id));

// A browser keeps sound silent until the player's first input, and the game makes its context before that.
const contexts = [];
window.AudioContext = class extends AudioContext {
  constructor(...options) {
    super(...options);
    contexts.push(this);
  }
};
for (const input of ["keydown", "pointerup"]) {
  addEventListener(input, () => contexts.forEach((context) => context.resume()), { capture: true });
}

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status} ${response.statusText}`);
  return response;
}

// The game is stored gzipped, so that it is small on any static host.
async function downloadGame() {
  const response = await download("keshik.wasm.bin");
  bar.max = Number(response.headers.get("Content-Length")) || 12e6;
  const count = new TransformStream({
    transform(chunk, onward) {
      bar.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

function say(words) {
  [note.textContent, cover.hidden, bar.hidden] = [words, false, true];
  document.body.dataset.said = "";
}

try {
  const asked = new URLSearchParams(location.search).get("verify");
  // Only a file beside the page may be named.
  const replay = asked && new Uint8Array(await (await download(`./${encodeURIComponent(asked)}`)).arrayBuffer());
  if (!replay && !document.createElement("canvas").getContext("webgl2")) throw new Error("This browser has no WebGL2.");
  window.keshikStore = await openStore();
  window.keshikPage = {
    say,
    contexts,
    replay: () => replay || undefined,
    showing(screen) {
      [document.body.dataset.screen, cover.hidden] = [screen, true];
      canvas.focus();
    },
  };
  // The glue takes hold of AudioContext as it loads, so it must come after the class above.
  const { default: start } = await import("./keshik.js");
  await start({ module_or_path: await downloadGame() });
} catch (error) {
  say(`Keshik could not start. ${error.message}`);
}
