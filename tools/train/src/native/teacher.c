// The arithmetic of Stockfish 19's network. core/teacher finds its inputs, and teacher-file.ts lays out its weights.
#include <stdlib.h>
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

/** The two kinds of input are summed apart, since a king's move changes all of one and few of the other. */
typedef struct { PieceRow pieces, relations; } View;

/** As core/teacher/updates.ts writes it. */
typedef struct { int32_t is_fresh, length, changes[]; } Update;

static const Update *after(const Update *update) { return (const Update *)(update->changes + update->length); }

/** `is_narrow` is a constant at each call: whether the rows are relations. */
INLINE void apply_update(PieceRow *sums, const Update *update, const Teacher *teacher, int is_narrow) {
  enum { REGISTERS = VECTOR_BYTES == 64 ? 16 : 8 };
  if (update->is_fresh) memset(sums, 0, sizeof *sums);
  if (update->length == 0) return;
  for (int start = 0; start < TEACHER_WIDTH / SHORT_LANES; start += REGISTERS) {
    Shorts block[REGISTERS], *kept = (Shorts *)sums->weights + start;
    for (int v = 0; v < REGISTERS; v++) block[v] = kept[v];
    for (int i = 0; i < update->length; i++) {
      const int feature = update->changes[i] >> 1;
      const int16_t sign = sign_of(update->changes[i]);
      for (int v = 0; v < REGISTERS; v++)
        block[v] += sign * (is_narrow ? widen(((const Bytes *)teacher->relations[feature].weights)[start + v])
                                      : ((const Shorts *)teacher->pieces[feature].weights)[start + v]);
    }
    for (int v = 0; v < REGISTERS; v++) kept[v] = block[v];
  }
  for (int i = 0; i < update->length; i++) {
    const int feature = update->changes[i] >> 1;
    const int32_t *restrict linear = is_narrow ? teacher->relations[feature].linear : teacher->pieces[feature].linear;
    for (int stack = 0; stack < STACKS; stack++) sums->linear[stack] += sign_of(update->changes[i]) * linear[stack];
  }
}

static void multiply_pairs(float *restrict products, const View *view, const int16_t *biases) {
  enum { PAIRS = TEACHER_WIDTH / 2 };
  ALIGNED uint16_t neurons[TEACHER_WIDTH];
  for (int i = 0; i < TEACHER_WIDTH; i++)
    neurons[i] = clamp((int16_t)(biases[i] + view->pieces.weights[i] + view->relations.weights[i]), 0, 255);
  for (int i = 0; i < PAIRS; i++) products[i] = (uint16_t)(neurons[i] * neurons[PAIRS + i]) >> 9;
}

/** Writes the squares of a layer's neurons, and then the neurons. Its weights have `bits` binary places. */
INLINE void activate(float *restrict neurons, const float *restrict sums, int bits) {
  for (int i = 0; i < SMALL_LAYER; i++) {
    const int sum = sums[i], size = clamp(abs(sum), 0, 1 << 15);
    neurons[i] = clamp((size * size) >> (2 * bits + 7), 0, 127);
    neurons[SMALL_LAYER + i] = clamp(sum >> bits, 0, 127);
  }
}

/** In sixteenths of Stockfish's unit. */
static int propagate(const Stack *stack, const float *products) {
  ALIGNED float first[SMALL_LAYER], second[SMALL_LAYER], neurons[4 * SMALL_LAYER];
  ALIGNED int32_t live[TEACHER_WIDTH];
  memcpy(first, stack->first_biases, sizeof first);
  apply_layer(first, SMALL_LAYER, stack->first, products, live, list_live(live, products, 0, TEACHER_WIDTH));
  activate(neurons, first, 7);
  memcpy(second, stack->second_biases, sizeof second);
  apply_layer(second, SMALL_LAYER, stack->second, neurons, live, list_live(live, neurons, 0, 2 * SMALL_LAYER));
  activate(neurons + 2 * SMALL_LAYER, second, 6);

  // The first layer's last two sums also go straight to the output, whose 1.0 is 2^14, and 600 units.
  float output = stack->output_bias[0] + first[SMALL_LAYER - 2] - first[SMALL_LAYER - 1];
  for (int i = 0; i < 4 * SMALL_LAYER; i++) output += neurons[i] * stack->output[i];
  return (int64_t)output * 600 * 16 / (1 << 14);
}

/**
 * Scores a line of positions, each for its side to move, in Stockfish's units. A position is its turn and its stack,
 * and then White's and Black's updates since the position before.
 */
void teach(int32_t *scores, int count, const int32_t *positions, const Teacher *teacher) {
  ALIGNED View views[2];
  ALIGNED float products[TEACHER_WIDTH];
  for (int index = 0; index < count; index++) {
    const int turn = positions[0], stack = positions[1];
    const Update *update = (const Update *)(positions + 2);
    int linear = 0;
    for (int color = 0; color < 2; color++) {
      View *view = &views[color];
      apply_update(&view->pieces, update, teacher, 0), update = after(update);
      apply_update(&view->relations, update, teacher, 1), update = after(update);
      multiply_pairs(products + (color ^ turn) * TEACHER_WIDTH / 2, view, teacher->biases.weights);
      linear += (color == turn ? 1 : -1) * (view->pieces.linear[stack] + view->relations.linear[stack]);
    }
    positions = (const int32_t *)update;
    scores[index] = linear / 2 / 16 + propagate(&teacher->stacks[stack], products) / 16;
  }
}
