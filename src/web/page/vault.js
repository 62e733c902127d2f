/** @import { Files } from "./aqueduct.js" */

/**
 * Mirrors the folder of saved files in localStorage: a path is a key, and each byte a character.
 * Unlike IndexedDB it answers at once, so a change is saved, or known to have failed, before the
 * game goes on.
 */
export class Vault {
  folder = "/aqueduct";
  #files;

  /**
   * What was last read from the storage, or written to it.
   * @type {Map<string, string>}
   */
  #agreed = new Map();

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(this.folder);
  }

  /** Takes in what has changed in the storage. */
  pull() {
    /** @type {Map<string, string>} */
    let stored;
    try {
      stored = new Map(Object.entries(localStorage).filter(([key]) => key.startsWith(`${this.folder}/`)));
    } catch {
      return; // The storage is turned off, which the player hears of when a push fails.
    }
    for (const path of this.#paths()) {
      if (this.#agreed.has(path) && !stored.has(path)) this.#remove(path);
    }
    for (const [path, text] of stored) {
      if (this.#agreed.get(path) === text) continue;
      this.#files.mkdirTree(parentOf(path));
      this.#files.writeFile(path, Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
    }
    this.#agreed = stored;
  }

  /** @returns {boolean} False if the storage is full or turned off. */
  push() {
    const paths = new Set(this.#paths());
    const gone = [...this.#agreed.keys()].filter((path) => !paths.has(path));
    try {
      // A file that was renamed goes only once it is safe under its new name. The store's scratch
      // files go first, so that what has fitted as one of those fits again.
      for (const path of gone) if (path.endsWith(".new")) this.#forget(path);
      for (const path of paths) {
        const text = asText(this.#files.readFile(path));
        if (this.#agreed.get(path) === text) continue;
        localStorage.setItem(path, text);
        this.#agreed.set(path, text);
      }
      for (const path of gone) this.#forget(path);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} path */
  #forget(path) {
    localStorage.removeItem(path);
    this.#agreed.delete(path);
  }

  /**
   * Along with the folders that it leaves empty.
   * @param {string} path
   */
  #remove(path) {
    this.#files.unlink(path);
    for (let folder = parentOf(path); folder !== this.folder; folder = parentOf(folder)) {
      if (this.#namesIn(folder).length === 0) this.#files.rmdir(folder);
    }
  }

  /** @param {string} folder */
  #namesIn(folder) {
    return this.#files.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  /**
   * @param {string} path
   * @returns {string[]}
   */
  #paths(path = this.folder) {
    if (!this.#files.isDir(this.#files.stat(path).mode)) return [path];
    return this.#namesIn(path).flatMap((name) => this.#paths(`${path}/${name}`));
  }
}

/** @param {string} path */
function parentOf(path) {
  return path.slice(0, path.lastIndexOf("/"));
}

/** @param {Uint8Array} bytes */
function asText(bytes) {
  const mostArguments = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += mostArguments) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + mostArguments));
  }
  return text;
}
