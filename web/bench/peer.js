// Measures this build beside another, whose `dist/` is named by `TAVL_PEER`.

import { serve } from "../tools/site.js";

/** @param {number[]} times */
export const median = (times) => [...times].sort((a, b) => a - b)[(times.length - 1) >> 1];

/**
 * Prints each figure, and its ratio to the peer's.
 * @param {string} site
 * @param {(site: string) => Promise<Record<string, number>>} measure Gives milliseconds.
 */
export async function withPeer(site, measure) {
  const peer = process.env.TAVL_PEER ? await serve(process.env.TAVL_PEER, { gzip: true }) : undefined;
  const [ours, theirs] = [await measure(site), peer && (await measure(peer.url))];
  await peer?.stop();
  for (const [what, time] of Object.entries(ours)) {
    const beside = theirs ? `, ${(time / theirs[what]).toFixed(2)} of the peer's ${theirs[what].toFixed(0)} ms` : "";
    console.log(`${what}: ${time.toFixed(0)} ms${beside}`);
  }
}
