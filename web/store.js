// The player's files: a copy in memory that the game reads at once, and IndexedDB behind it.

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// The lock is held until the tab closes, so that a second tab cannot write over this one's saves.
const isAlone = () =>
  new Promise((resolve) =>
    navigator.locks
      ? navigator.locks.request("keshik", { ifAvailable: true }, (lock) => (resolve(!!lock), lock && new Promise(() => {})))
      : resolve(true),
  );

export async function openStore() {
  const files = new Map();
  let database, trouble;
  try {
    const opening = indexedDB.open("keshik", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    database = await done(opening);
    const stored = database.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([done(stored.getAllKeys()), done(stored.getAll())]);
    names.forEach((name, index) => files.set(name, contents[index]));
  } catch (error) {
    [database, trouble] = [undefined, `the browser's storage is closed (${error.name})`];
  }
  const alone = await isAlone();
  return {
    alone: () => alone,
    get: (name) => files.get(name),
    set(name, bytes) {
      bytes ? files.set(name, bytes) : files.delete(name);
      // What is stored here cannot be opened by the player, so a text that is meant for them is downloaded too.
      if (bytes && name.endsWith(".txt")) {
        Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes])), download: name }).click();
      }
      const change = database?.transaction("files", "readwrite");
      if (change) {
        bytes ? change.objectStore("files").put(bytes, name) : change.objectStore("files").delete(name);
        change.oncomplete = () => (trouble = undefined);
        change.onabort = () => (trouble = `the browser refused to store it (${change.error?.name})`);
      }
      return trouble;
    },
  };
}
