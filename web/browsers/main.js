// The main flows in browsers other than Chromium. `node web/browsers/main.js NAME…` tries some of them on `dist/`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, before, describe, test } from "node:test";

import { serve } from "../tools/site.js";
import { FLOWS } from "./flows.js";
import { Browser } from "./webdriver.js";

/** @type {Record<string, { driver: string, capabilities: object }>} */
const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"], prefs: { "intl.accept_languages": "en" } } } },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
const unknown = names.find((name) => !(name in BROWSERS));
if (unknown) throw new Error(`there is no browser ${unknown}; choose from ${Object.keys(BROWSERS).join(", ")}`);

for (const name of names) {
  describe(name, () => {
    /** @type {import("node:child_process").ChildProcess | undefined} */
    let driver;
    /** @type {Browser} */
    let browser;

    before(async () => {
      const port = await freePort();
      driver = spawn(BROWSERS[name].driver, [`--port=${port}`], { stdio: "ignore" });
      await once(driver, "spawn");
      browser = await Browser.open(`http://127.0.0.1:${port}`, BROWSERS[name].capabilities);
      console.log(`${name} ${browser.version}`);
    });

    after(() => Promise.resolve(browser?.close()).finally(() => driver?.kill()));

    for (const [title, flow] of Object.entries(FLOWS)) {
      test(title, async () => {
        // A port of its own gives each flow an empty storage.
        const site = await serve("dist");
        await flow(browser, site).finally(site.stop);
      });
    }
  });
}
