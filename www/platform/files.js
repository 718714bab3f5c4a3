// Files in, by choosing or dropping, and out, by a download.

/** The largest kind, a backup. */
const MAX_BYTES = 64 * 1024 * 1024;

/**
 * @param {HTMLElement} root
 * @param {(name: string, bytes: Uint8Array | "size" | "unreadable") => void} open
 */
export function acceptFiles(root, open) {
  /** @param {File} file */
  const read = async (file) =>
    open(
      file.name,
      file.size > MAX_BYTES
        ? "size"
        : await file.arrayBuffer().then(
            (buffer) => new Uint8Array(buffer),
            () => "unreadable",
          ),
    );
  const picker = /** @type {HTMLInputElement} */ (root.querySelector("[type=file]"));
  root.ondragover = (event) => event.preventDefault();
  root.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    read(file);
  };
  picker.onchange = () => {
    if (picker.files?.[0]) read(picker.files[0]);
    // Or choosing the same file again, once mended, would be no change.
    picker.value = "";
  };
  return picker;
}

/**
 * Returns whether it certainly works. A sandbox refuses a download without a word, and a frame cannot see its sandbox.
 * @param {BlobPart} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
  return window.top === window;
}
