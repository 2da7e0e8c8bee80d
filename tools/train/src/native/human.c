// The model of human play, as packages/human/src/model.ts runs it, forward to a loss and back to its gradient.
#include <math.h>
#include "vector.h"

enum { MAX_MOVES = 256 };

typedef struct {
  float rows[ROWS][HIDDEN], gates[ROWS][HIDDEN], second[HIDDEN][SECOND], biases[SECOND], output[SECOND];
} Weights;

/** What human/choice-file.ts writes: the rows that the moves share, and then each move's own. */
typedef struct { uint16_t moves, played, shared, per_move, rows[]; } Choice;

/** Sums over choices: the cross-entropy, the times that the favourite was played, and the chance of the played move. */
typedef struct { double loss, favourites, chances; } Tally;

typedef struct { float hidden[HIDDEN], gated[HIDDEN], second[SECOND]; } Neurons;

/** A move that was not played, and has such odds against the favourite, teaches too little for its time. */
static const float NEGLIGIBLE = 0.0005f;

INLINE void add_scaled(float *restrict to, const float *restrict from, float factor, int count) {
  UNROLLED for (int v = 0; v < count / FLOAT_LANES; v++) ((Floats *)to)[v] += ((const Floats *)from)[v] * factor;
}

static void sum_rows(float *restrict sums, const float (*table)[HIDDEN], const uint16_t *rows, int count) {
  Floats totals[HIDDEN / FLOAT_LANES];
  memcpy(totals, sums, sizeof totals);
  for (int i = 0; i < count; i++)
    UNROLLED for (int v = 0; v < HIDDEN / FLOAT_LANES; v++) totals[v] += ((const Floats *)table[rows[i]])[v];
  memcpy(sums, totals, sizeof totals);
}

static void spread(float (*table)[HIDDEN], const uint16_t *rows, int count, const float *restrict slopes) {
  for (int i = 0; i < count; i++) add_scaled(table[rows[i]], slopes, 1, HIDDEN);
}

/** `hidden` holds the sums of the rows. Returns the move's appeal. */
static float forward(Neurons *neurons, const Weights *weights, const float *gate) {
  Place live[HIDDEN + 16];
  for (int i = 0; i < HIDDEN; i++) {
    neurons->hidden[i] = neurons->hidden[i] > 0 ? neurons->hidden[i] : 0;
    neurons->gated[i] = neurons->hidden[i] * gate[i];
  }
  const Inputs inputs = {neurons->gated, live, list_live(live, neurons->hidden, 0, HIDDEN)};
  apply_layer(neurons->second, SECOND, weights->biases, weights->second[0], inputs);
  for (int i = 0; i < SECOND; i++) neurons->second[i] = neurons->second[i] > 0 ? neurons->second[i] : 0;
  return dot(neurons->second, weights->output, SECOND);
}

/** From the slope at a move's appeal: adds to the later layers' gradient, and writes the slopes at `gated`. */
static void backward(Weights *gradient, float *slopes, float slope, const Weights *weights, const Neurons *neurons) {
  Place live[HIDDEN + 16];
  ALIGNED float second[SECOND];
  add_scaled(gradient->output, neurons->second, slope, SECOND);
  for (int i = 0; i < SECOND; i++) second[i] = neurons->second[i] > 0 ? slope * weights->output[i] : 0;
  add_scaled(gradient->biases, second, 1, SECOND);
  for (int i = 0, length = list_live(live, neurons->hidden, 0, HIDDEN); i < length; i++) {
    add_scaled(gradient->second[live[i]], second, neurons->gated[live[i]], SECOND);
    slopes[live[i]] = dot(weights->second[live[i]], second, SECOND);
  }
}

static void learn_choice(Tally *tally, Weights *gradient, const Weights *weights, const Choice *choice) {
  ALIGNED Neurons neurons[MAX_MOVES];
  ALIGNED float base[HIDDEN] = {0}, gate[HIDDEN], base_slopes[HIDDEN] = {0}, gate_slopes[HIDDEN] = {0};
  const uint16_t *own_rows = choice->rows + choice->shared;
  for (int i = 0; i < HIDDEN; i++) gate[i] = 1;
  sum_rows(base, weights->rows, choice->rows, choice->shared);
  sum_rows(gate, weights->gates, choice->rows, choice->shared);

  float odds[MAX_MOVES], total = 0;
  int favourite = 0;
  for (int m = 0; m < choice->moves; m++) {
    memcpy(neurons[m].hidden, base, sizeof base);
    sum_rows(neurons[m].hidden, weights->rows, own_rows + m * choice->per_move, choice->per_move);
    odds[m] = forward(&neurons[m], weights, gate);
    if (odds[m] > odds[favourite]) favourite = m;
  }
  const float highest = odds[favourite];
  for (int m = 0; m < choice->moves; m++) total += odds[m] = expf(clip(odds[m] - highest, -40, 0));
  tally->loss -= logf(odds[choice->played] / total);
  tally->favourites += favourite == choice->played;
  tally->chances += odds[choice->played] / total;
  if (!gradient) return;

  // The slopes must add up to zero, or else all the appeals drift together without end.
  total = 0;
  for (int m = 0; m < choice->moves; m++) total += odds[m] *= odds[m] >= NEGLIGIBLE || m == choice->played;
  for (int m = 0; m < choice->moves; m++) {
    if (odds[m] == 0) continue;
    const float slope = odds[m] / total - (m == choice->played);
    ALIGNED float slopes[HIDDEN] = {0};
    backward(gradient, slopes, slope, weights, &neurons[m]);
    for (int i = 0; i < HIDDEN; i++) {
      gate_slopes[i] += slopes[i] * neurons[m].hidden[i];
      base_slopes[i] += slopes[i] *= gate[i];
    }
    spread(gradient->rows, own_rows + m * choice->per_move, choice->per_move, slopes);
  }
  spread(gradient->rows, choice->rows, choice->shared, base_slopes);
  spread(gradient->gates, choice->rows, choice->shared, gate_slopes);
}

/** Adds the choices' gradient, unless that is null. */
void learn_choices(Tally *tally, Weights *gradient, const Weights *weights, const Choice *choice, int count) {
  for (; count > 0; count--) {
    learn_choice(tally, gradient, weights, choice);
    choice = (const Choice *)(choice->rows + choice->shared + choice->moves * choice->per_move);
  }
}

/** AdamW, which also empties the gradient. The caller's rising rate stands in for the correction of the first steps. */
void descend_choices(float *restrict weights, float *restrict gradient, float *restrict means, float *restrict variances,
                     float rate, float decay) {
  // Keeps the moments of a row that is seldom used clear of the denormal numbers, which are slow.
  const float floor = 1e-12f;
  for (unsigned i = 0; i < sizeof(Weights) / sizeof(float); i++) {
    means[i] += (gradient[i] + floor - means[i]) * 0.1f;
    variances[i] += (gradient[i] * gradient[i] + floor - variances[i]) * 0.002f;
    weights[i] -= rate * (means[i] / (sqrtf(variances[i]) + 0.01f) + decay * weights[i]);
    gradient[i] = 0;
  }
}
