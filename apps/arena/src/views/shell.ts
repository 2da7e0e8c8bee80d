/** Words to paste into a shell, quoted where it needs that. Windows's cmd.exe knows only double quotes. */
export function shellWords(words: readonly string[], onWindows: boolean): string {
  return words.map(onWindows ? forCmd : forSh).join(" ");
}

const forCmd = (word: string): string =>
  /^[\w=+:,./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;

const forSh = (word: string): string =>
  /^[\w=+:,./@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
