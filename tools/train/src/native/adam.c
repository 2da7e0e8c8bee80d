// The optimiser: AdamW, as if each weight were the sum of its bucket's part and one that all buckets share, which learns
// from them all. So a bucket that is seldom seen still follows what is true in general.
#include <math.h>
#include <stddef.h>
#include "student.h"

#define MEAN_MEMORY 0.9f
#define VARIANCE_MEMORY 0.995f
/** It enters both averages, so that a weight without a gradient neither drifts nor breeds slow denormals. */
#define EPSILON 1e-11f
/** A weight's distance from the buckets' mean gets this many more shares of decay. Small ones pack well. */
#define BUCKET_DECAY 4

/** A block takes a piece of the size of a row, in every bucket. */
enum { HEAD_FLOATS = sizeof(Head) / sizeof(float), PIECES = FEATURE_COUNT + (HEAD_FLOATS + NEURONS - 1) / NEURONS };
enum { FLOATS = sizeof(Parameters) / sizeof(float), HEADS_START = offsetof(Parameters, heads) / sizeof(float) };

/** A part's buckets lie `stride` floats apart. It takes a `share` of the rate, and its weights stay within a `limit`. */
typedef struct { int buckets, stride; float share, limit; } Part;
/** Any sum of 65 of these weights fits in 16 bits. */
#define ROW_PART ((Part){KING_BUCKETS, FEATURE_COUNT * NEURONS, 1, 1.97f})
/** Each of these moves every output. Their sums fit in 32 bits. */
#define HEAD_PART ((Part){OUTPUT_BUCKETS, HEAD_FLOATS, 0.45f, 7})

typedef struct {
  float *weights, *means, *variances;
  /** One for each learner. */
  float *gradients;
  int learners, first_piece;
  float rate, decay;
} Step;

/** Updates the moments at a place, and returns the direction that they give. */
INLINE float adam(Step step, int at, float slope) {
  const float mean = step.means[at] += (1 - MEAN_MEMORY) * (slope + EPSILON - step.means[at]);
  const float variance = step.variances[at] += (1 - VARIANCE_MEMORY) * (slope * slope + EPSILON - step.variances[at]);
  return mean / sqrtf(variance);
}

/** The shared bucket's floats are at `start`, and the other buckets follow it. */
INLINE void descend_piece(Step step, int start, int length, Part part) {
  const int buckets = part.buckets, stride = part.stride;
  for (int learner = 1; learner < step.learners; learner++)
    for (int bucket = 1; bucket <= buckets; bucket++) {
      float *total = step.gradients + start + bucket * stride, *more = total + (size_t)learner * FLOATS;
      EACH(i, length) total[i] += more[i], more[i] = 0;
    }
  EACH(i, length) {
    float slope = 0, mean = 0;
    UNROLLED for (int bucket = 1; bucket <= buckets; bucket++) {
      slope += step.gradients[start + bucket * stride + i];
      mean += step.weights[start + bucket * stride + i] / buckets;
    }
    const float shared = adam(step, start + i, slope);
    UNROLLED for (int bucket = 1; bucket <= buckets; bucket++) {
      const int at = start + bucket * stride + i;
      const float weight = step.weights[at], pull = weight + BUCKET_DECAY * (weight - mean);
      const float direction = part.share * (shared + adam(step, at, step.gradients[at])) + step.decay * pull;
      step.weights[at] = clip(weight - step.rate * direction, -part.limit, part.limit);
      step.gradients[at] = 0;
    }
  }
}

/** The hidden biases stay as they start, since the weights of the viewer's king do the same job. */
KERNEL void descend_block(int index, NoDesk *desk, Step step) {
  const int piece = step.first_piece + index, in_head = (piece - FEATURE_COUNT) * NEURONS;
  if (in_head < 0) descend_piece(step, (1 + piece) * NEURONS, NEURONS, ROW_PART);
  else descend_piece(step, HEADS_START + in_head, clamp(HEAD_FLOATS - in_head, 0, NEURONS), HEAD_PART);
}

/** Takes one learner's share of a step, and empties that of the gradients. `state` is the weights, means and variances. */
EXPORT void descend(float *state, float *gradients, int learner, int learners, float rate, float decay) {
  const int first = PIECES * learner / learners, end = PIECES * (learner + 1) / learners;
  const Step step = {state, state + FLOATS, state + 2 * FLOATS, gradients, learners, first, rate, decay};
  LAUNCH(BACKGROUND, descend_block, NoDesk, end - first, step);
}

typedef struct { const float (*rows)[NEURONS]; RoundedRow *rounded; } Rounding;

KERNEL void round_row(int row, NoDesk *desk, Rounding job) {
  EACH(i, NEURONS) job.rounded[row][i] = (int)rintf(job.rows[row][i] * HIDDEN_ONE);
}

/** One learner's share. It must follow every change of the weights. */
EXPORT void round_rows(const Parameters *parameters, RoundedRow *rounded, int learner, int learners) {
  const int first = ROWS * learner / learners, end = ROWS * (learner + 1) / learners;
  const Rounding job = {parameters->rows + first, rounded + first};
  LAUNCH(BACKGROUND, round_row, NoDesk, end - first, job);
}
