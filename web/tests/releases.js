import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";

/** A name for a second release. */
export const NEXT = "fedcba9876543210";

/**
 * Copies the site into `folder`, as a release of another name.
 * @param {string} folder
 * @param {string} name
 * @param {[path: string, from: string, to: string][]} changes
 */
export function nextRelease(folder, name, changes = []) {
  cpSync("dist", folder, { recursive: true });
  const [head, ...script] = readFileSync("dist/service-worker.js", "utf8").split("\n");
  const release = JSON.parse(head.slice(head.indexOf("{"), -1));
  for (const [path, from, to] of [["index.html", release.name, name], ...changes]) {
    const text = readFileSync(`dist/${path}`, "utf8").replace(from, to);
    writeFileSync(`${folder}/${path}`, text);
    release.files[path] = `sha256-${createHash("sha256").update(text).digest("base64")}`;
  }
  writeFileSync(`${folder}/service-worker.js`, [`const RELEASE = ${JSON.stringify({ ...release, name })};`, ...script].join("\n"));
  return folder;
}
