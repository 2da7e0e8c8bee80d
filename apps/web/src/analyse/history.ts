// A study as it is stored, and Undo and Redo, which go through stored steps and so outlast a reload.
import { describePgnError, formatTree, type GameTree, nodeAt, readPgn, treeOfPgn } from "@ferz/notation";
import { partOf } from "../storage/entry";
import type { Step, Study } from "./study";

const UNDO_STEPS = 100;

export type SavedStudy = Omit<Study, "tree"> & Step;

/** A study is saved at every step through it, and a large tree takes a while to write. */
const written = new WeakMap<GameTree, Step["pgn"]>();

function stepOf({ tree, path, review }: Study): Step {
  const pgn = written.get(tree) ?? partOf({ text: formatTree(tree) });
  written.set(tree, pgn);
  return { pgn, path, review };
}

export function saveStudy(study: Study): SavedStudy {
  const { tree: _tree, ...rest } = study;
  return { ...rest, ...stepOf(study) };
}

/** Throws if it is damaged. */
export function restoreStudy({ pgn, ...rest }: SavedStudy): Study {
  const [entry] = readPgn(pgn.text);
  const read = entry.ok ? treeOfPgn(entry.value) : entry;
  if (!read.ok) throw new Error(describePgnError(read.error));
  const { tree } = read.value;
  nodeAt(tree, rest.path);
  written.set(tree, pgn);
  return { ...rest, tree };
}

/** Makes a change that Undo can take back. */
export const withChange = (study: Study, change: Partial<Study>): Study => ({
  ...study,
  ...change,
  earlier: [stepOf(study), ...(study.earlier ?? [])].slice(0, UNDO_STEPS),
  later: [],
});

export function undone(study: Study): Study {
  const { earlier: [step, ...earlier] = [], later = [], isReviewing } = study;
  return restoreStudy({ ...step, earlier, later: [stepOf(study), ...later], isReviewing });
}

export function redone(study: Study): Study {
  const { earlier = [], later: [step, ...later] = [], isReviewing } = study;
  return restoreStudy({ ...step, earlier: [stepOf(study), ...earlier], later, isReviewing });
}

export const hasHistory = ({ earlier = [], later = [] }: Study): boolean => earlier.length + later.length > 0;
