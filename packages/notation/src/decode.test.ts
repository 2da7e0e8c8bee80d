import { expect, test } from "vitest";
import { decodeStream, decodeText } from "./decode";

function encode(text, encoding) {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-16le") return Buffer.from(`\ufeff${text}`, "utf16le");
  if (encoding === "utf-16be") return encode(text, "utf-16le").swap16();
  const letters = new TextDecoder(encoding).decode(Uint8Array.from(Array(256).keys()), { stream: true });
  return Uint8Array.from(text, (letter) => letters.indexOf(letter));
}

const game = (white, comment = "") =>
  `[Event "Open"]\n[White "${white}"]\n\n1. e4 {${comment}} e5 2. Nf3 1-0\n`;

const WESTERN = [
  game("Müller"),
  game("Muñoz, José"),
  game("Réti", "O’Kelly – Sämisch"),
  game("Bjørn Åge"),
  game("Lautier, Joël", "Les Blancs sont à l'attaque, et à présent le roi est en sécurité"),
  game("Leitão", "È la mossa più forte, perché è già tardi"),
  game("Hübner", "½-½"),
  game("Þórðarson", "Posição difícil, déjà vu"),
];
const CYRILLIC = [
  game("Каспаров, Гарри"),
  game("Карпов, Анатолий"),
  ...["Иванов", "Таль", "Спасский", "Грищук", "Свидлер", "Смыслов"].map((name) => game(name)),
  game("Таль", "Хороший ход, но лучше было играть конем"),
];

const CENTRAL = [
  game("Dvořák, Antonín"),
  game("Láznička, Viktor"),
  game("Wojtaszek, Radosław", "Białe mają przewagę"),
];

async function decode(chunks, encoding) {
  const read = { text: "", guesses: [] };
  for await (const part of decodeStream(chunks, { encoding, onGuess: (guess) => read.guesses.push(guess) }))
    read.text += part;
  return read;
}

test.each([
  ["windows-1252", WESTERN],
  ["windows-1251", CYRILLIC],
  ["windows-1250", CENTRAL],
  ...["utf-8", "utf-16le", "utf-16be"].map((encoding) => [
    encoding,
    [...WESTERN, ...CYRILLIC, game("丁立人")],
  ]),
])("%s is read", async (encoding, texts) => {
  expect(await Promise.all(texts.map((text) => decodeText(encode(text, encoding))))).toEqual(texts);
});

test("a named encoding overrides the guess", async () => {
  const text = game("Таль");
  expect(await decode([encode(text, "koi8-r")], "koi8-r")).toEqual({ text, guesses: [] });
});

test.each([1, 50, 10_000])(
  "Latin-1 games among UTF-8 ones are read in chunks of %i, and named once",
  async (size) => {
    const games = [game("Dvořák"), game("Müller, Jürgen"), game("Таль"), game("Muñoz, José")];
    const bytes = Buffer.concat(games.map((text, index) => Buffer.from(text, index % 2 ? "latin1" : "utf8")));
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
      bytes.subarray(at * size, (at + 1) * size),
    );
    expect(await decode(chunks)).toEqual({ text: games.join(""), guesses: ["windows-1252"] });
  },
);
