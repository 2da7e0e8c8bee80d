/** Control characters would reach the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ").trim();
