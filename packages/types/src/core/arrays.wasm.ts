// All threads share one memory, but the allocator's cursor is a global, so it is per thread.
// Skipping ahead before anything else allocates gives each thread a region of its own.
@external("env", "heapBase")
declare const heapBase: usize;
heap.alloc(heapBase - __heap_base);

const CACHE_LINE: usize = 64;

/** A bare pointer to the elements, with the length stored just before them. */
@unmanaged @final
export class MachineArray<Stored, Value> {
  @inline get length(): i32 { return load<i32>(changetype<usize>(this) - 4); }

  @inline addressOf(index: i32): usize {
    // Without the condition a release build would drop the check, but still load the length.
    if (!ASC_NO_ASSERT) assert(u32(index) < u32(this.length));
    return changetype<usize>(this) + (usize(index) << alignof<Stored>());
  }

  @inline @operator("[]") read(index: i32): Value { return load<Stored>(this.addressOf(index)); }
  @inline @operator("[]=") write(index: i32, value: Value): void { store<Stored>(this.addressOf(index), value); }

  fill(value: Value): void {
    if (value == 0) return memory.fill(changetype<usize>(this), 0, usize(this.length) << alignof<Stored>());
    for (let index = 0, length = this.length; index < length; index++) this.write(index, value);
  }

  set(source: MachineArray<Stored, Value>): void {
    memory.copy(this.addressOf(0), source.addressOf(0), usize(source.length) << alignof<Stored>());
  }
}

function allocate<Stored, Value>(length: i32): MachineArray<Stored, Value> {
  const bytes = usize(length) << alignof<Stored>();
  const start = (heap.alloc(bytes + CACHE_LINE) + CACHE_LINE) & ~(CACHE_LINE - 1);
  store<i32>(start - 4, length);
  memory.fill(start, 0, bytes);
  return changetype<MachineArray<Stored, Value>>(start);
}

export type U8Array = MachineArray<u8, i32>;
export type I16Array = MachineArray<i16, i32>;
export type I32Array = MachineArray<i32, i32>;
export type U64Array = MachineArray<u64, u64>;
export type ObjectArray<T> = MachineArray<T, T>;

export function u8Array(length: i32): U8Array { return allocate<u8, i32>(length); }
export function i16Array(length: i32): I16Array { return allocate<i16, i32>(length); }
export function i32Array(length: i32): I32Array { return allocate<i32, i32>(length); }
export function u64Array(length: i32): U64Array { return allocate<u64, u64>(length); }
export function objectArray<T>(length: i32): ObjectArray<T> { return allocate<T, T>(length); }
