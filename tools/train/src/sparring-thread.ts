// What one thread does to make games: core code proposes moves, both networks score them, and core code chooses.
import type { Address } from "@ferz/types";
import { GAMES } from "./core/recipe";
import { RUN_LENGTH } from "./core/sample";
import { gameSamplesOf, type Workplace } from "./kernels";
import { type StudentSetup, type StudentThread, studentThread } from "./student-thread";
import { type TeacherSetup, type TeacherThread, teacherThread } from "./teacher-thread";

export interface SparringSetup {
  readonly teacher: TeacherSetup;
  readonly student: StudentSetup;
}

export interface Played {
  /** That were begun. */
  readonly games: number;
  readonly labels: number;
}

export interface SparringThread extends TeacherThread, StudentThread {
  /** Plays `GAMES` of the seed's games to their ends, from number `first` on. Returns how many bytes they take. */
  playGames(seed: number, first: number, to: Address): number;
  /** Plays on, with new games for those that end. Each turn leaves `GAMES` lessons in the pool, from `slot` on. */
  playTurns(seed: number, turns: number, slot: number): Played;
}

export function sparringThread(place: Workplace, setup: SparringSetup): SparringThread {
  const { kernels, thread } = place;
  const [teacher, student] = [teacherThread(place, setup.teacher), studentThread(place, setup.student)];
  const runs = gameSamplesOf(thread);

  /** Returns how many positions it labelled. */
  function playTurn(slot: number): number {
    const labels = kernels.proposeMoves(runs);
    teacher.labelSamples(runs, GAMES * RUN_LENGTH, RUN_LENGTH);
    student.store(slot, runs, GAMES * RUN_LENGTH);
    kernels.playMoves(student.score(slot, GAMES));
    return labels;
  }

  return {
    ...teacher,
    ...student,
    playGames(seed, first, to) {
      kernels.startGames(seed, first);
      while (playTurn(thread * GAMES) > 0);
      return kernels.writeGames(to);
    },
    playTurns(seed, turns, slot) {
      let [games, labels] = [0, 0];
      for (let turn = 0; turn < turns; turn++) {
        games = kernels.startGames(seed, games);
        labels += playTurn(slot + turn * GAMES);
      }
      return { games, labels };
    },
  };
}
