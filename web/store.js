// The player's files: a copy in memory that the game reads at once, and IndexedDB behind it. One tab has them at a time.

const [RETRY_MS, ANSWER_MS] = [2000, 2000];

const sleep = (ms) => new Promise((resume) => setTimeout(resume, ms));
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request["onabort" in request ? "onabort" : "onerror"] = () => reject(request.error ?? new DOMException("", "AbortError"));
  });

// The connection is kept, since a closing page has no time to make one.
let database;
async function attempt(mode, work) {
  if (!database) {
    const opening = indexedDB.open("keshik", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = await done(opening);
  }
  let transaction;
  try {
    transaction = database.transaction("files", mode);
    const result = work(transaction.objectStore("files"));
    // From here it ends without this tab, which may close or freeze.
    transaction.commit();
    return done(transaction).then(() => result);
  } catch (error) {
    transaction?.abort();
    throw error;
  }
}

// iOS closes the connections of a tab in the background, so a failure gets a new one.
const transact = (mode, work) => attempt(mode, work).catch(() => (database?.close(), (database = undefined), attempt(mode, work)));

// Beside the files, the keys 0, 1, 2… count the tabs that were ousted without an answer. Each write adds and removes the
// number that was next when its tab started, so the database itself refuses a tab whose number has since been taken.
const countOusted = (files) => files.count(IDBKeyRange.upperBound(Infinity));
async function oust() {
  const ousted = await transact("readonly", countOusted);
  await transact("readwrite", (files) => files.put(true, ousted.result));
}

// Returns once this tab has the files. `leave` stores what is queued and stops the writing, and says whether all was stored.
async function takeTurn(wait, leave) {
  const [tabs, queued, id] = [new BroadcastChannel("keshik"), new AbortController(), Math.random()];
  // The lock is held until the tab closes or another steals it.
  const lock = (options) =>
    new Promise((resolve, reject) => {
      let held;
      navigator.locks
        .request("keshik", options, (given) => (resolve((held = given)), given && new Promise(() => {})))
        .catch((error) => (held ? location.reload() : reject(error)));
    });

  // A page served over plain HTTP has no locks, and so must always ask.
  const { locks } = navigator;
  if (!locks || !(await lock({ ifAvailable: true }))) {
    const freed = locks ? lock({ signal: queued.signal }).then(() => "freed") : new Promise(() => {});
    let outcome = await Promise.race([freed, wait(!!locks)]);
    if (outcome !== "freed") {
      const answered = new Promise((resolve) => (tabs.onmessage = ({ data }) => data.answers === id && resolve("answered")));
      tabs.postMessage({ asks: id });
      outcome = await Promise.race([freed, answered, sleep(ANSWER_MS)]);
    }
    if (outcome !== "freed") {
      queued.abort();
      if (outcome !== "answered") await oust();
      // Stolen even after an answer, or a third tab that has waited longer would get it.
      if (locks) await lock({ steal: true });
    }
  }
  tabs.onmessage = async ({ data }) => {
    if (!data.asks) return;
    // In case the asker closes before it takes the lock.
    sleep(2 * ANSWER_MS).then(() => location.reload());
    if (await leave()) tabs.postMessage({ answers: data.asks });
  };
}

// `tell` hears why saves are not being stored: an error's name, or "" once they are. `wait` is called when another tab has
// the files, or may have, and resolves when the player wants them here. `left` is called when this tab gives them up.
export async function openStore({ tell, wait, left }) {
  const [files, waiting] = [new Map(), new Map()];
  let ousted, retry, persisting, due, leaving, closing;

  async function store() {
    clearTimeout(retry);
    due = false;
    if (!waiting.size) return true;
    try {
      // A batch repeats what is still under way, so it is whole even if an earlier one fails.
      const batch = await transact("readwrite", (stored) => {
        stored.add(true, ousted);
        stored.delete(ousted);
        waiting.forEach(({ bytes }, name) => (bytes ? stored.put(bytes, name) : stored.delete(name)));
        return [...waiting];
      });
      batch.forEach(([name, write]) => waiting.get(name) === write && waiting.delete(name));
      tell("");
      persisting ??= navigator.storage?.persist?.().catch(() => {});
      return true;
    } catch (error) {
      if (error.name === "ConstraintError") return location.reload();
      tell(error.name);
      clearTimeout(retry);
      retry = setTimeout(store, RETRY_MS);
    }
  }

  await takeTurn(wait, () => ((leaving = true), left(), store()));
  const [count, names, contents] = await transact("readonly", (stored) => [countOusted(stored), stored.getAllKeys(), stored.getAll()]);
  ousted = count.result;
  names.result.forEach((name, index) => typeof name === "string" && files.set(name, contents.result[index]));

  // A message comes after the whole task that sent it and, unlike a timer, is not held back in a hidden tab.
  const nextTask = new MessageChannel();
  nextTask.port1.onmessage = () => due && store();
  document.addEventListener("visibilitychange", () => document.hidden && store());
  addEventListener("pagehide", () => ((closing = true), store()));
  // A page that comes back from the browser's history may have missed another tab's turn.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  return {
    get: (name) => files.get(name),
    names: () => [...files.keys()],
    set(name, bytes) {
      bytes ? files.set(name, bytes) : files.delete(name);
      if (leaving) return;
      waiting.set(name, { bytes });
      // A closing page has no next task.
      if (!due) closing ? queueMicrotask(store) : nextTask.port2.postMessage(0);
      due = true;
    },
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      // The browser may ask the player before it reads the file.
      setTimeout(() => URL.revokeObjectURL(href), 600_000);
    },
  };
}
