/** How an engine process fails. After any of these the process is gone, and every later call gives the same fault. */
export type EngineFault =
  | { readonly kind: "cannot-start"; readonly command: string; readonly reason: string }
  | { readonly kind: "crash"; readonly how: string; readonly lastError: string }
  | { readonly kind: "silence"; readonly awaited: string; readonly milliseconds: number }
  | { readonly kind: "endless-output"; readonly awaited: string; readonly milliseconds?: number }
  | { readonly kind: "unsupported"; readonly command: string };

const within = (milliseconds?: number): string =>
  milliseconds === undefined ? "" : ` within ${Math.round(milliseconds) / 1000} s`;

/** Reads on from the engine's name. */
export function describeFault(fault: EngineFault): string {
  switch (fault.kind) {
    case "cannot-start":
      return `could not be started: ${fault.command}: ${fault.reason}`;
    case "crash":
      return `crashed (${fault.how})${fault.lastError && `: ${fault.lastError}`}`;
    case "silence":
      return `sent no ${fault.awaited}${within(fault.milliseconds)}`;
    case "endless-output":
      return `kept writing and sent no ${fault.awaited}${within(fault.milliseconds)}`;
    case "unsupported":
      return `does not support "${fault.command}"`;
  }
}
