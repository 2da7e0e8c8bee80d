// Adam with decoupled weight decay. The means, the variances and each thread's gradient follow the parameters.
#include <math.h>
#include "student.h"

static const float MEAN_MEMORY = 0.9, VARIANCE_MEMORY = 0.995;
/** It enters both averages, so that those of a feature that is never on do not become slow denormals. */
static const float EPSILON = 1e-14;
/** Keeps any sum of 65 feature weights within 16 bits. */
static const float HIDDEN_LIMIT = 1.97;
/** Keeps the second layer's sums within 32. */
static const float HEAD_LIMIT = 7;
/** Of the rate. A head's weights each move every output, so they take shorter steps. */
static const float HEAD_SHARE = 0.45;

enum { STRIDE = sizeof(Parameters) / 4, MEANS = STRIDE, VARIANCES = 2 * STRIDE, GRADIENTS = 3 * STRIDE };
/** The floats that move together. Every part is a multiple of it. */
enum { GROUP = 16 };

typedef struct { float rate, kept, limit; int thread, threads; } Step;

/** Takes the threads' gradients for a group, and clears them. */
INLINE void take_slopes(float *restrict slopes, float *restrict at, int threads) {
  memset(slopes, 0, 4 * GROUP);
  for (float *gradient = at + GRADIENTS; threads-- > 0; gradient += STRIDE) {
    add_scaled(slopes, gradient, 1, GROUP);
    memset(gradient, 0, 4 * GROUP);
  }
}

/** Updates a group's moments, and turns its slopes into Adam's direction. */
INLINE void steer(float *restrict slopes, float *restrict at) {
  for (int i = 0; i < GROUP; i++) {
    const float mean = at[MEANS + i] += (1 - MEAN_MEMORY) * (slopes[i] + EPSILON - at[MEANS + i]);
    const float variance = at[VARIANCES + i] += (1 - VARIANCE_MEMORY) * (slopes[i] * slopes[i] + EPSILON - at[VARIANCES + i]);
    slopes[i] = mean / sqrtf(variance);
  }
}

INLINE void move(float *restrict at, const float *restrict direction, const Step *step) {
  for (int i = 0; i < GROUP; i++) at[i] = clip(at[i] * step->kept - step->rate * direction[i], -step->limit, step->limit);
}

/** Where a thread's share of `count` floats starts. */
static int share(int count, int thread, int threads) { return (int64_t)(count / GROUP) * thread / threads * GROUP; }

/**
 * As if each weight were the sum of its own part and one that all buckets share, which learns from them all.
 * So a bucket that is seldom seen still starts from what is true in general.
 */
INLINE void descend_buckets(float *shared, int buckets, int count, const Step *step) {
  for (int i = share(count, step->thread, step->threads); i < share(count, step->thread + 1, step->threads); i += GROUP) {
    ALIGNED float common[GROUP] = {0}, slopes[buckets][GROUP];
    for (int bucket = 0; bucket < buckets; bucket++) {
      take_slopes(slopes[bucket], shared + (1 + bucket) * count + i, step->threads);
      add_scaled(common, slopes[bucket], 1, GROUP);
    }
    steer(common, shared + i);
    for (int bucket = 0; bucket < buckets; bucket++) {
      float *at = shared + (1 + bucket) * count + i;
      steer(slopes[bucket], at);
      add_scaled(slopes[bucket], common, 1, GROUP);
      move(at, slopes[bucket], step);
    }
  }
}

/** Moves this thread's share of the parameters against the sum of the gradients. */
void descend(Parameters *parameters, float rate, float decay, int thread, int threads) {
  const Step hidden = {rate, 1 - rate * decay, HIDDEN_LIMIT, thread, threads};
  const Step heads = {rate * HEAD_SHARE, hidden.kept, HEAD_LIMIT, thread, threads};
  for (int i = share(NEURONS, thread, threads); i < share(NEURONS, thread + 1, threads); i += GROUP) {
    ALIGNED float slopes[GROUP];
    take_slopes(slopes, (float *)parameters + i, threads);
    steer(slopes, (float *)parameters + i);
    move((float *)parameters + i, slopes, &hidden);
  }
  descend_buckets((float *)parameters + NEURONS, KING_BUCKETS, FEATURE_COUNT * NEURONS, &hidden);
  descend_buckets((float *)parameters + ROWS * NEURONS, OUTPUT_BUCKETS, sizeof(Head) / 4, &heads);
}

void round_rows(int16_t *restrict rounded, const float *restrict rows, int thread, int threads) {
  const int end = share(ROWS * NEURONS, thread + 1, threads);
  for (int i = share(ROWS * NEURONS, thread, threads); i < end; i++) rounded[i] = (int)rintf(rows[i] * HIDDEN_ONE);
}
