// The player's files: a copy in memory that the game reads at once, and IndexedDB behind it.

const RETRY_MS = 2000;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = (event) => reject(event.target.error);
  });

// A connection is made for each use, since iOS closes those of a tab in the background.
async function transact(mode, work) {
  const opening = indexedDB.open("keshik", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await done(opening);
  try {
    const transaction = database.transaction("files", mode);
    const result = work(transaction.objectStore("files"));
    await done(transaction);
    return result;
  } finally {
    database.close();
  }
}

async function readAll() {
  const [names, contents] = await transact("readonly", (files) => [files.getAllKeys(), files.getAll()]);
  return new Map(names.result.map((name, index) => [name, contents.result[index]]));
}

const same = (a, b) => a?.length === b?.length && (a ?? []).every((byte, index) => byte === b[index]);

// The lock is held until the tab closes. Where there are no locks, or they are blocked, a tab takes itself to be alone.
const lock = (ifAvailable) =>
  new Promise((resolve) =>
    navigator.locks.request("keshik", { ifAvailable }, (held) => (resolve(!!held), held && new Promise(() => {}))).catch(() => resolve(true)),
  ).catch(() => true);

// `tell` hears why saves are not being stored: "shared" while another tab has them, an error's name, or "" once they are.
export async function openStore(tell) {
  let alone = await lock(true);
  // What was stored when this tab last knew. It is unknown if storage could not be read, and then nothing may be replaced.
  let known = await readAll().catch((error) => tell(error.name));
  let sure = alone && known !== undefined;
  const [files, waiting] = [new Map(known), new Map()];
  let storing = Promise.resolve();

  // What another tab has stored meanwhile stands, and the game starts again to read it.
  async function catchUp() {
    const now = await readAll();
    const theirs = [...new Set([...now.keys(), ...(known?.keys() ?? [])])].filter((name) => !same(now.get(name), known?.get(name)));
    theirs.forEach((name) => waiting.delete(name));
    return theirs.length > 0;
  }

  async function store() {
    while (alone && (waiting.size || !sure)) {
      try {
        const stale = !sure && (await catchUp());
        const batch = [...waiting];
        await transact("readwrite", (stored) => batch.forEach(([name, bytes]) => (bytes ? stored.put(bytes, name) : stored.delete(name))));
        batch.forEach(([name, bytes]) => waiting.get(name) === bytes && waiting.delete(name));
        [sure, alone] = [true, !stale];
        stale ? location.reload() : tell("");
      } catch (error) {
        tell(error?.name ?? "AbortError");
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }
  const stored = () => (storing = storing.then(store));

  if (!alone) {
    tell("shared");
    lock(false).then(() => ((alone = true), stored()));
  }
  return {
    stored,
    get: (name) => files.get(name),
    names: () => [...files.keys()],
    set(name, bytes) {
      // What is stored here cannot be opened by the player, so a file that is meant for them is downloaded.
      if (bytes && /\.(txt|keshik)$/.test(name)) {
        Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes])), download: name }).click();
        if (name.endsWith(".keshik")) return;
      }
      bytes ? files.set(name, bytes) : files.delete(name);
      waiting.set(name, bytes);
      stored();
    },
  };
}
