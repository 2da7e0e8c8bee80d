// The arithmetic of Stockfish 19's network. core/teacher finds its inputs, and teacher-file.ts lays out its weights.
// A block takes a line of positions, and then each warp one position's stack.
#include "vector.h"

/** `linear` bypasses the layers. It has a number for each stack, and is padded to a cache line. */
typedef struct { int16_t weights[TEACHER_WIDTH]; int32_t linear[CACHE_LINE / 4]; } PieceRow;
typedef struct { int8_t weights[TEACHER_WIDTH]; int32_t linear[CACHE_LINE / 4]; } RelationRow;

/** Whole numbers. No sum passes 2^24, so floats hold them exactly. */
typedef struct {
  float first_biases[SMALL_LAYER], first[TEACHER_WIDTH * SMALL_LAYER];
  float second_biases[SMALL_LAYER], second[2 * SMALL_LAYER * SMALL_LAYER];
  float output_bias[SMALL_LAYER], output[4 * SMALL_LAYER];
} Stack;

typedef struct {
  PieceRow biases, pieces[PIECE_FEATURES];
  RelationRow relations[RELATION_FEATURES];
  Stack stacks[STACKS];
} Teacher;

enum { PAIRS = TEACHER_WIDTH / 2 / THREADS, VECTORS = 2 * PAIRS / SHORT_LANES, OWN_STACKS = (STACKS + THREADS - 1) / THREADS };

/** A thread's share. The two kinds of input are summed apart, since a king's move changes all of one and few of the other. */
typedef struct { Shorts weights[VECTORS]; int32_t linear[OWN_STACKS]; } Sums;
typedef struct { Sums pieces, relations; } View;

typedef struct {
  ALIGNED float products[TEACHER_WIDTH];
  float sums[2][SMALL_LAYER], neurons[4 * SMALL_LAYER];
  Place live[TEACHER_WIDTH];
  int stack, linear[2];
} Trace;

/** The positions whose stacks are run at one time. */
enum { GROUP = 10 };
typedef struct { Trace traces[GROUP]; } Desk;

/** As core/teacher/updates.ts writes it. */
typedef struct { int32_t is_fresh, length, changes[]; } Update;

/** `is_narrow` is a constant at each call: whether the rows are relations. Returns where the update ends. */
INLINE const Update *apply_update(Sums *sums, const Update *update, const Teacher *teacher, int is_narrow) {
  const int length = update->length;
  if (update->is_fresh) memset(sums, 0, sizeof *sums);
  UNROLLED for (int start = 0; start < VECTORS; start += REGISTERS) {
    Shorts block[REGISTERS];
    UNROLLED for (int v = 0; v < REGISTERS; v++) block[v] = sums->weights[start + v];
    OVERLAPPED for (int i = 0; i < length; i++) {
      const int feature = update->changes[i] >> 1;
      const int16_t sign = sign_of(update->changes[i]);
      UNROLLED for (int v = 0; v < REGISTERS; v++)
        block[v] += sign * (is_narrow ? widen(((const Bytes *)teacher->relations[feature].weights)[own(start + v)])
                                      : ((const Shorts *)teacher->pieces[feature].weights)[own(start + v)]);
      const int32_t *restrict linear = is_narrow ? teacher->relations[feature].linear : teacher->pieces[feature].linear;
      for (int s = 0; start == 0 && s < OWN_STACKS; s++) sums->linear[s] += sign * linear[own(s) % STACKS];
    }
    UNROLLED for (int v = 0; v < REGISTERS; v++) sums->weights[start + v] = block[v];
  }
  return (const Update *)(update->changes + length);
}

INLINE void multiply_pairs(float *restrict products, const View *view, const int16_t *biases) {
  const int16_t *pieces = (const int16_t *)view->pieces.weights, *relations = (const int16_t *)view->relations.weights;
  uint16_t neurons[2 * PAIRS];
  for (int i = 0; i < 2 * PAIRS; i++) neurons[i] = clamp((int16_t)(biases[own(i)] + pieces[i] + relations[i]), 0, 255);
  for (int i = 0; i < PAIRS; i++) products[own(i)] = (uint16_t)(neurons[i] * neurons[PAIRS + i]) >> 9;
}

/** A position is its turn and its stack, and then White's and Black's updates since the one before. Returns its end. */
INLINE const int32_t *sum_position(Trace *trace, View *views, const int32_t *position, const Teacher *teacher) {
  const int turn = position[0], stack = trace->stack = position[1];
  const Update *update = (const Update *)(position + 2);
  UNROLLED for (int color = 0; color < 2; color++) {
    View *view = &views[color];
    update = apply_update(&view->relations, apply_update(&view->pieces, update, teacher, 0), teacher, 1);
    multiply_pairs(trace->products + (color ^ turn) * TEACHER_WIDTH / 2, view, teacher->biases.weights);
    for (int s = 0; s < OWN_STACKS; s++)
      if (own(s) == stack) trace->linear[color ^ turn] = view->pieces.linear[s] + view->relations.linear[s];
  }
  return (const int32_t *)update;
}

/** Writes the squares of a layer's neurons, and then the neurons. Its weights have `bits` binary places. */
INLINE void activate(float *restrict neurons, const float *restrict sums, int bits) {
  EACH_LANE(i, SMALL_LAYER) {
    const int sum = sums[i], size = clamp(abs(sum), 0, 1 << 15);
    neurons[i] = clamp((size * size) >> (2 * bits + 7), 0, 127);
    neurons[SMALL_LAYER + i] = clamp(sum >> bits, 0, 127);
  }
  SYNC_WARP();
}

/** In sixteenths of Stockfish's unit. */
INLINE int propagate(Trace *trace, const Stack *stack) {
  float *first = trace->sums[0], *second = trace->sums[1], *neurons = trace->neurons;
  const Inputs products = {trace->products, trace->live, list_live(trace->live, trace->products, 0, TEACHER_WIDTH)};
  apply_layer(first, SMALL_LAYER, stack->first_biases, stack->first, products);
  activate(neurons, first, 7);
  const Inputs activated = {neurons, trace->live, list_live(trace->live, neurons, 0, 2 * SMALL_LAYER)};
  apply_layer(second, SMALL_LAYER, stack->second_biases, stack->second, activated);
  activate(neurons + 2 * SMALL_LAYER, second, 6);

  // The first layer's last two sums also go straight to the output, whose 1.0 is 2^14, and 600 units.
  const float bypass = first[SMALL_LAYER - 2] - first[SMALL_LAYER - 1];
  return (int64_t)(stack->output_bias[0] + bypass + dot(neurons, stack->output, 4 * SMALL_LAYER)) * 600 * 16 / (1 << 14);
}

/** In words from the start of the question: where its positions are. Then the place of its first score, and their number. */
typedef struct { int32_t start, first, length; } Line;
typedef struct { int32_t *scores; const Line *lines; const Teacher *teacher; } Job;

KERNEL void teach_line(int index, Desk *desk, Job job) {
  const Line line = job.lines[index];
  const int32_t *position = (const int32_t *)job.lines + line.start;
  ALIGNED View views[2];
  for (int done = 0; done < line.length; done += GROUP) {
    const int count = clamp(line.length - done, 0, GROUP);
    for (int i = 0; i < count; i++) position = sum_position(&desk->traces[i], views, position, job.teacher);
    SYNC_BLOCK();
    EACH_WARP(i, count) {
      Trace *trace = &desk->traces[i];
      const int linear = trace->linear[0] - trace->linear[1];
      job.scores[line.first + done + i] = linear / 2 / 16 + propagate(trace, &job.teacher->stacks[trace->stack]) / 16;
    }
    SYNC_BLOCK();
  }
}

/** Scores the positions of a question, each for its side to move, in Stockfish's units. A question starts with its lines. */
EXPORT void teach(int32_t *scores, const Line *question, int lines, const Teacher *teacher) {
  const Job job = {scores, question, teacher};
  LAUNCH(AT_ONCE, teach_line, Desk, lines, job);
}
