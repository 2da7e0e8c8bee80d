/** For a command that is shown to be pasted. Windows's cmd.exe knows only double quotes. */
export function shellWord(word: string): string {
  if (process.platform === "win32")
    return /^[\w=+:,./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^[\w=+:,./@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
