import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";

/**
 * Copies the site into `folder`, as a release of another name.
 * @param {string} folder
 * @param {string} name
 */
export function nextRelease(folder, name) {
  cpSync("dist", folder, { recursive: true });
  const [head, ...script] = readFileSync("dist/service-worker.js", "utf8").split("\n");
  const release = JSON.parse(head.slice(head.indexOf("{"), -1));
  const page = readFileSync("dist/index.html", "utf8").replace(release.name, name);
  release.files["index.html"] = `sha256-${createHash("sha256").update(page).digest("base64")}`;
  writeFileSync(`${folder}/index.html`, page);
  writeFileSync(`${folder}/service-worker.js`, [`const RELEASE = ${JSON.stringify({ ...release, name })};`, ...script].join("\n"));
  return folder;
}
