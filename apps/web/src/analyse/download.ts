/** Long enough for a browser that first asks where to save. */
const LINK_LIFE_MS = 60_000;

export function downloadPgn(text: string, name: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  Object.assign(document.createElement("a"), {
    href,
    download: `${name.replace(/\.pgn$/i, "")}.pgn`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
