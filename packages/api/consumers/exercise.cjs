// What every consumer does with the library. Each lazy chunk is needed once: the decoder, the engine and the openings.
module.exports = async function exercise(ferz, almostDrawn) {
  const { state } = ferz.applyMove(almostDrawn, "Ng8");
  const bytes = Uint8Array.from('[White "Müller"] 1. f3 e5 2. g4 Qh4#', (letter) => letter.charCodeAt(0));
  const { tree } = (await ferz.streamTrees(bytes).next()).value;
  const { opening, moves } = await ferz.reviewGame(tree, { depth: 4 });
  return [ferz.getDrawReason(state), tree.tags.White, opening.eco, moves[2].judgement].join(" ");
};
