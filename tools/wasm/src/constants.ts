// What the compiler itself knows never to change once a module has started: its `const` globals, the `readonly`
// fields of the objects that those hold, and so on down.
import type { Module } from "./binaryen";

// The few parts of AssemblyScript's model that are read. Its own declarations collide with ours.
interface Type {
  getClass(): Class | null;
}
interface Element {
  readonly kind: number;
  readonly internalName: string;
  is(flags: number): boolean;
}
interface Variable extends Element {
  readonly type: Type;
}
interface Field extends Variable {
  readonly isField: boolean;
  readonly memoryOffset: number;
}
interface Class extends Element {
  readonly extenders: Set<Class> | null;
  readonly members: Map<string, Element & { readonly instance?: Field | null }> | null;
}

const {
  CommonFlags,
  ElementKind,
}: Record<string, Record<string, number>> = await import("assemblyscript" as string);

/** A transform for the compiler. It exports each constant global under its own name, so that its value can be read. */
export class Constants {
  readonly globals = new Map<string, Type>();
  private elements = new Map<string, Element>();

  afterInitialize(program: { readonly elementsByName: Map<string, Element> }): void {
    this.elements = program.elementsByName;
  }

  afterCompile(module: Module): void {
    for (const element of this.elements.values()) {
      const name = element.internalName;
      if (element.kind !== ElementKind.Global || !element.is(CommonFlags.Const)) continue;
      if (!module.getGlobal(name) || this.globals.has(name)) continue;
      module.addGlobalExport(name, name);
      this.globals.set(name, (element as Variable).type);
    }
  }

  /** In an instance that has started: by address, each pointer that will never change. */
  pointersIn(exports: WebAssembly.Exports, memory: DataView): Map<number, number> {
    const pointers = new Map<number, number>();
    const follow = (object: number, type: Type): void => {
      if (object === 0) return;
      for (const field of readonlyObjectFields(type)) {
        const address = object + field.memoryOffset;
        if (pointers.has(address)) continue;
        const value = memory.getUint32(address, true);
        pointers.set(address, value);
        follow(value, field.type);
      }
    };
    for (const [name, type] of this.globals) follow((exports[name] as WebAssembly.Global).value, type);
    return pointers;
  }
}

function readonlyObjectFields(type: Type): Field[] {
  const owner = type.getClass();
  // A subclass may declare a field again, without `readonly`.
  if (owner?.kind !== ElementKind.Class || owner.extenders) return [];
  return [...(owner.members?.values() ?? [])]
    .flatMap((member) => member.instance ?? [])
    .filter((field) => field.isField && field.is(CommonFlags.Readonly) && field.type.getClass() !== null);
}
