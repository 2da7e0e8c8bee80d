import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { err, ok, type Result } from "@ferz/types";
import { WebSocketServer } from "ws";
import type { ViewEvent } from "../model/view";
import { PAGE } from "./document";
import { Feed } from "./feed";
import { GameCache } from "./game-cache";

/** How long viewers get to take the last events before the arena exits. */
const FAREWELL_MS = 1000;

export interface Watch {
  readonly port: number;
  readonly url: string;
  notify(event: ViewEvent): void;
  close(): Promise<void>;
}

/** Serves the live view on loopback. Port 0 is any free one. */
export async function startWatch(port: number): Promise<Result<Watch, string>> {
  const games = new GameCache();
  const server = createServer((request, response) => {
    const [path] = (request.url ?? "").split("?");
    const game = isLoopback(request.headers.host) && games.get(Number(/^\/games\/(\d+)$/.exec(path)?.[1]));
    if (path === "/") response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(PAGE);
    else if (game)
      response.writeHead(200, { "Content-Type": "application/json", "Content-Encoding": "gzip" }).end(game);
    else response.writeHead(404).end();
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    return err(`cannot serve the live view (${(error as Error).message}); try --watch with another port`);
  }

  const feed = new Feed();
  new WebSocketServer({
    server,
    path: "/feed",
    maxPayload: 1024,
    verifyClient: ({ req }, decide) => decide(isOwnPage(req), 403),
  }).on("connection", (viewer) => feed.admit(viewer));

  async function close(): Promise<void> {
    feed.flush();
    for (const viewer of feed.viewers) viewer.close();
    const patience = setTimeout(() => {
      for (const viewer of feed.viewers) viewer.terminate();
    }, FAREWELL_MS);
    server.close().closeAllConnections();
    await once(server, "close");
    clearTimeout(patience);
  }

  function notify(event: ViewEvent): void {
    games.notify(event);
    feed.notify(event);
  }

  const bound = (server.address() as AddressInfo).port;
  return ok({ port: bound, url: `http://127.0.0.1:${bound}/`, notify, close });
}

/**
 * Any site may ask a browser to open a socket to loopback, and may point its own name there.
 * A client that sends no Origin is not a page.
 */
function isOwnPage({ headers: { origin, host = "" } }: IncomingMessage): boolean {
  return origin === undefined || (origin === `http://${host}` && isLoopback(host));
}

const isLoopback = (host = ""): boolean => /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host);
