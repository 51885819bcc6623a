// The file that waits to be opened. It may be dropped on any page, before the part that reads it has been fetched.

/** @type {{ file?: Blob, onChange?: () => void }} */
export const offered = {};

/** @param {Blob} file */
export function offer(file) {
  offered.file = file;
  offered.onChange?.();
}

// The browser would otherwise leave the game to show the file.
if (window.top === window) {
  document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    offer(file);
    location.hash = "#/open";
  });
}
