import { useEffect, useState } from "preact/hooks";
import { downloadNetwork } from "../engine/network";

/** Has the page cached for use offline. Returns whether a newer version has since taken its place in the cache. */
export function useOffline(): boolean {
  const [isOutdated, setOutdated] = useState(false);
  useEffect(() => {
    // Browsers offer service workers only over HTTPS and on loopback.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    if (!workers) return;
    let wasCached = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      setOutdated(wasCached);
      wasCached = true;
    });
    // After the network, so that it is not downloaded twice. Without a worker the page still works online.
    Promise.allSettled([downloadNetwork()])
      .then(() => workers.register("service-worker.js"))
      .then((registration) => registration.update())
      .catch(() => {});
  }, []);
  return isOutdated;
}
