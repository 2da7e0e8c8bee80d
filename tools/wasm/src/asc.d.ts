// The part of AssemblyScript's compiler that we call. Its own declarations put an `i32` in the
// global scope that collides with ours, so tsconfig.json points here instead.
interface Host {
  readFile(name: string): string | null;
  writeFile(name: string, contents: Uint8Array | string): void;
}

declare const asc: {
  main(args: string[], host: Host): Promise<{ error: Error | null; stderr: { toString(): string } }>;
};
export default asc;
