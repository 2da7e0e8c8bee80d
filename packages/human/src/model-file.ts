// Little-endian words of 32 bits: the number of rows, the number of the book's moves, and a float for each part of the
// weights, which is what a 1 stands for there. Then the book's keys as rising differences, its counts class by class,
// and the weights as signed bytes. The file is built into Ferz, and is fitted anew whenever the cues change.
import { CLASSES } from "./book";
import { HIDDEN, type Model, sizesFor, type Weights } from "./model";

const PARTS = Object.keys(sizesFor(0)) as (keyof Weights)[];
const HEADER_WORDS = 2 + PARTS.length;
const LARGEST_BYTE = 127;

export function encodeModel(model: Model): Uint8Array {
  const entries = [...model.book].sort(([one], [other]) => one - other);
  const units = Float32Array.from(
    PARTS,
    (part) => model[part].reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / LARGEST_BYTE,
  );
  const words = Uint32Array.from([
    model.rows.length / HIDDEN,
    entries.length,
    ...new Uint32Array(units.buffer),
    ...entries.map(([key], index) => key - (entries[index - 1]?.[0] ?? 0)),
    ...Array.from({ length: CLASSES }, (_, place) => entries.map(([, counts]) => counts[place])).flat(),
  ]);
  const bytes = PARTS.flatMap((part, index) =>
    Array.from(model[part], (weight) => Math.round(weight / units[index])),
  );
  return Uint8Array.from([...new Uint8Array(words.buffer), ...bytes]);
}

export function decodeModel(file: Uint8Array): Model {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const word = (index: number): number => view.getUint32(4 * index, true);
  const [sizes, entries] = [sizesFor(word(0)), word(1)];
  let at = 4 * (HEADER_WORDS + entries * (1 + CLASSES));
  if (PARTS.reduce((end, part) => end + sizes[part], at) !== file.length)
    throw new Error("the model of human play is damaged");

  const book = new Map<number, number[]>();
  for (let entry = 0, key = 0; entry < entries; entry++) {
    key += word(HEADER_WORDS + entry);
    book.set(
      key,
      Array.from({ length: CLASSES }, (_, place) => word(HEADER_WORDS + (1 + place) * entries + entry)),
    );
  }
  const [rows, gates, second, output] = PARTS.map((part, index) => {
    const unit = view.getFloat32(4 * (2 + index), true);
    const weights = new Float32Array(new Int8Array(file.buffer, file.byteOffset + at, sizes[part]));
    for (let i = 0; i < weights.length; i++) weights[i] *= unit;
    at += weights.length;
    return weights;
  });
  return { rows, gates, second, output, book };
}
