/** What `cargo xtask dist` writes at the top of the service worker. */
declare const RELEASE: { name: string; files: Record<string, string> };
