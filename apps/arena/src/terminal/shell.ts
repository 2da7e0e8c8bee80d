/** For a command that is shown to be pasted. */
export const shellWord = (word: string): string =>
  /^[\w=+:,./@%-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
