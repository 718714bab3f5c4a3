// IndexedDB as one key-value store, shared by the page's elements. src/app/profile decides what goes in and what goes.

const NAME = "chagok:archive";
const STORE = "records";
/** Some browsers never answer, and the game must start all the same. */
const PATIENCE_MS = 3000;

/** @typedef {[key: string, value: unknown][]} Records */

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

function open() {
  const connect = new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Another tab that wants to upgrade or delete it waits for this.
      request.result.onversionchange = () => request.result.close();
      resolve((database = request.result));
    };
  });
  return connect.finally(() => (opening = undefined));
}

/** @param {boolean} patient */
function connection(patient) {
  const connecting = (opening ??= open());
  return new Promise((resolve, reject) => {
    const timer = patient ? undefined : setTimeout(reject, PATIENCE_MS);
    connecting.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * One transaction, which reads and then writes. It begins at once if it can, because the page may be closing.
 * @param {string[]} reads how the keys start whose records are wanted
 * @param {string | null} lists the same, for keys alone
 * @param {Records} writes `null` deletes
 * @param {boolean} patient
 * @returns {Promise<Records | "full" | "unavailable">}
 */
export async function run(reads, lists, writes, patient) {
  const mode = writes.length > 0 ? "readwrite" : "readonly";
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    transaction = database?.transaction(STORE, mode);
  } catch {
    // The connection has closed, as Safari's does in a background tab.
    database = undefined;
  }
  try {
    const begun = (transaction ??= /** @type {IDBDatabase} */ (await connection(patient)).transaction(STORE, mode));
    const store = begun.objectStore(STORE);
    /** @param {string} prefix */
    const range = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const requests = reads.map((prefix) => [store.getAllKeys(range(prefix)), store.getAll(range(prefix))]);
    if (lists) requests.push([store.getAllKeys(range(lists))]);
    for (const [key, value] of writes) value === null ? store.delete(key) : store.put(value, key);
    await new Promise((resolve, reject) => {
      begun.oncomplete = resolve;
      begun.onabort = () => reject(begun.error);
      begun.commit();
    });
    return requests.flatMap(([keys, values]) =>
      keys.result.map((key, index) => /** @type {Records[0]} */ ([key, values?.result[index] ?? null])),
    );
  } catch (error) {
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    return /** @type {Error | undefined} */ (error)?.name === "QuotaExceededError" ? "full" : "unavailable";
  }
}
