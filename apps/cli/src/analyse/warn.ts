const warned = new Set<string>();

/** For a fault that each of several engines or games runs into. */
export function warnOnce(message: string): void {
  if (!warned.has(message)) console.error(`warning: ${message}`);
  warned.add(message);
}
