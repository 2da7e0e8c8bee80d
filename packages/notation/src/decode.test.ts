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

test.each([
  ["windows-1252", WESTERN],
  ["windows-1251", CYRILLIC],
  ...["utf-8", "utf-16le", "utf-16be"].map((encoding) => [
    encoding,
    [...WESTERN, ...CYRILLIC, game("丁立人")],
  ]),
])("%s is detected", (encoding, texts) => {
  expect(texts.map((text) => decodeText(encode(text, encoding)))).toEqual(texts);
});

test("a named encoding overrides the guess", () => {
  expect(decodeText(encode(game("Láznička"), "windows-1250"), "windows-1250")).toBe(game("Láznička"));
});

test.each(["utf-8", "windows-1252"])(
  "a stream of %s may begin in ASCII, and be cut within a letter",
  async (encoding) => {
    const text = game("Smith") + game("Müller, Jürgen");
    const bytes = encode(text, encoding);
    const cut = text.lastIndexOf("ü") + 2;
    let read = "";
    for await (const part of decodeStream([
      bytes.subarray(0, 50),
      bytes.subarray(50, cut),
      bytes.subarray(cut),
    ]))
      read += part;
    expect(read).toBe(text);
  },
);
