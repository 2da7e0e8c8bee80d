// Keeps the site in the browser's cache. A new version is fetched in full before it replaces the old one.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

/** The build writes these in. A file whose name holds its hash needs no revision. */
declare const SITE_FILES: { url: string; revision: string | null }[];
declare const RARE_FILE: string;
declare const self: { skipWaiting(): Promise<void> };

void self.skipWaiting();
clientsClaim();
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
registerRoute(({ url }) => url.pathname.endsWith(RARE_FILE), new CacheFirst());
