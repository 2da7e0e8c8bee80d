// The loops that the networks share. They compile for a processor or for a GPU: read gpu.h first.
#pragma once
#include <stdint.h>
#include <string.h>

enum { CACHE_LINE = 64 };
#define ALIGNED __attribute__((aligned(CACHE_LINE)))

/** The index of a layer's input. */
typedef uint16_t Place;
/** Work in the background is done in order, but may go on after its launch has returned. */
typedef enum { AT_ONCE, BACKGROUND } Queue;

#ifdef __CUDACC__
#include "gpu.h"
#else
#include "cpu.h"
#endif

enum { FLOAT_LANES = sizeof(Floats) / sizeof(float), SHORT_LANES = sizeof(Shorts) / sizeof(int16_t) };

/** These deal a loop's turns out: to a block's threads, to its warps, and to a warp's lanes. */
#define EACH(i, count) INDEPENDENT for (int i = THREAD; i < (count); i += THREADS)
#define EACH_WARP(i, count) for (int i = THREAD / WARP; i < (count); i += THREADS / WARP)
#define EACH_LANE(i, count) INDEPENDENT for (int i = LANE; i < (count); i += WARP)

/** A thread keeps its share of a row to itself. This is where the share's `i`th element lies in the row. */
INLINE int own(int i) { return i * THREADS + THREAD; }

INLINE int clamp(int x, int low, int high) { return x < low ? low : x > high ? high : x; }
INLINE float clip(float x, float low, float high) { return x < low ? low : x > high ? high : x; }

/** A change is twice a feature, plus one if that has gone. */
INLINE int sign_of(int32_t change) { return 1 - 2 * (change & 1); }

/** Some of a layer's inputs: those at the `places`, or without them the first ones. */
typedef struct { const float *values; const Place *places; int length; } Inputs;

INLINE int place_of(Inputs inputs, int i) { return inputs.places ? inputs.places[i] : i; }

/** The most neurons that a small layer has. */
enum { SMALL_LAYER = 32 };

/** A warp sums a small layer. Weights go by input, and then by output. */
INLINE void apply_layer(float *sums, int outputs, const float *biases, const float *weights, Inputs inputs) {
  const int vectors = outputs / FLOAT_LANES, share = WARP > 1 ? 1 : vectors;
  const Floats *column = (const Floats *)weights + LANE % vectors;
  // Each addition waits for the one before, so they are dealt out to several totals.
  Floats totals[TOTALS][SMALL_LAYER / FLOAT_LANES / WARP] = {0};
  int i = 0;
  for (; i + TOTALS <= inputs.length; i += TOTALS)
    UNROLLED for (int t = 0; t < TOTALS; t++) {
      const int place = place_of(inputs, i + t);
      for (int v = 0; v < share; v++) totals[t][v] += column[place * vectors + v] * inputs.values[place];
    }
  OVERLAPPED for (; i < inputs.length; i++) {
    const int place = place_of(inputs, i);
    for (int v = 0; v < share; v++) totals[0][v] += column[place * vectors + v] * inputs.values[place];
  }
  UNROLLED for (int t = 1; t < TOTALS; t++)
    for (int v = 0; v < share; v++) totals[0][v] += totals[t][v];
  EACH_LANE(v, vectors) ((Floats *)sums)[v] = ((const Floats *)biases)[v] + totals[0][WARP > 1 ? 0 : v];
  SYNC_WARP();
}

/** From the slopes at a small layer's sums, a warp adds to the gradient of its biases and weights. */
INLINE void add_layer_gradient(float *biases, float *weights, const float *slopes, int outputs, Inputs inputs) {
  const int vectors = outputs / FLOAT_LANES;
  EACH_LANE(v, vectors) ADD_TO(((Floats *)biases)[v], ((const Floats *)slopes)[v]);
  EACH_LANE(item, inputs.length * vectors) {
    const int place = place_of(inputs, (unsigned)item / vectors), v = (unsigned)item % vectors;
    ADD_TO(((Floats *)weights)[place * vectors + v], ((const Floats *)slopes)[v] * inputs.values[place]);
  }
  SYNC_WARP();
}
