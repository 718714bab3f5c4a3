// Wraps IndexedDB as one key-value store, which the page's elements share. The wasm decides what is kept in it.

const DATABASE_NAME = "chagok:archive";
const DATABASE_VERSION = 1;
const STORE_NAME = "records";
/** The time to wait for the database. Some browsers never answer, and the game must start all the same. */
const OPEN_TIMEOUT_MS = 3000;

/** @typedef {[key: string, value: unknown][]} Records */

/** @type {IDBDatabase | undefined} */
let database;
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * Runs one transaction, which reads and then writes. A failure is reported in the result.
 * @param {string[]} reads the prefixes of the keys whose records are wanted
 * @param {string | undefined} lists the prefix of the keys that are wanted without their values
 * @param {Records} writes the records to store; a value of `null` deletes its key
 * @param {boolean} patient whether to wait for the database however long it takes to open
 * @returns {Promise<Records | "full" | "unavailable">}
 */
export async function run(reads, lists, writes, patient) {
  const mode = writes.length > 0 ? "readwrite" : "readonly";
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    // With an open connection nothing is awaited before the commit, because the page may be closing.
    transaction = beginIfConnected(mode);
    if (!transaction) {
      const connection = await connect(patient);
      transaction = connection.transaction(STORE_NAME, mode);
    }
    return await readAndWrite(transaction, reads, lists, writes);
  } catch (error) {
    if (transaction) abortIfActive(transaction);
    return hasName(error, "QuotaExceededError") ? "full" : "unavailable";
  }
}

/** @param {IDBTransactionMode} mode */
function beginIfConnected(mode) {
  try {
    return database?.transaction(STORE_NAME, mode);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    // The connection has closed, as Safari's does in a background tab, so the caller opens another.
    database = undefined;
    return undefined;
  }
}

/**
 * Opens the database. Callers that arrive while it is opening share the same connection.
 * @param {boolean} patient
 * @returns {Promise<IDBDatabase>}
 */
function connect(patient) {
  opening ??= open().finally(() => {
    opening = undefined;
  });
  return patient ? opening : withTimeout(opening);
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE_NAME, DATABASE_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const connection = request.result;
      // Another tab cannot upgrade or delete the database until this one lets go.
      connection.onversionchange = () => connection.close();
      database = connection;
      resolve(connection);
    };
  });
}

/**
 * @param {Promise<IDBDatabase>} connecting
 * @returns {Promise<IDBDatabase>}
 */
function withTimeout(connecting) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("IndexedDB did not open in time.")), OPEN_TIMEOUT_MS);
    connecting.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * @param {IDBTransaction} transaction
 * @param {string[]} reads
 * @param {string | undefined} lists
 * @param {Records} writes
 * @returns {Promise<Records>}
 */
async function readAndWrite(transaction, reads, lists, writes) {
  const store = transaction.objectStore(STORE_NAME);
  /** @type {{ keys: IDBRequest<IDBValidKey[]>, values?: IDBRequest<unknown[]> }[]} */
  const queries = reads.map(keysStartingWith).map((range) => ({
    keys: store.getAllKeys(range),
    values: store.getAll(range),
  }));
  if (lists) queries.push({ keys: store.getAllKeys(keysStartingWith(lists)) });

  for (const [key, value] of writes) {
    if (value === null) {
      store.delete(key);
    } else {
      store.put(value, key);
    }
  }
  await commit(transaction);

  /** @type {Records} */
  const records = [];
  for (const { keys, values } of queries) {
    for (const [index, key] of keys.result.entries()) {
      records.push([/** @type {string} */ (key), values?.result[index] ?? null]);
    }
  }
  return records;
}

/** @param {string} prefix */
function keysStartingWith(prefix) {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function commit(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    transaction.commit();
  });
}

/**
 * Aborts a transaction, so that a write that threw does not leave the earlier writes behind.
 * @param {IDBTransaction} transaction
 */
function abortIfActive(transaction) {
  try {
    transaction.abort();
  } catch (error) {
    const hasEndedAlready = hasName(error, "InvalidStateError");
    if (!hasEndedAlready) throw error;
  }
}

/**
 * @param {unknown} error
 * @param {string} name
 */
function hasName(error, name) {
  return /** @type {Error | null} */ (error)?.name === name;
}
