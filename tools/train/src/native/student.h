// A Ferz network in floats, as parameters.ts lays it out. Gradients and Adam's moments have the same layout.
#pragma once
#include "vector.h"

enum {
  NEURONS = 2 * WIDTH,
  INPUTS = TERM_COUNT + 2 * WIDTH,
  ROWS = 1 + (1 + KING_BUCKETS) * FEATURE_COUNT,
  SECOND_INPUTS = 2 * FIRST_WIDTH,
  SECOND_LAYER_START = 3 * FIRST_WIDTH,
  OUTPUT_INPUTS = SECOND_LAYER_START + SECOND_WIDTH,
};

/** Weights go by input, and then by output. */
typedef struct {
  float first_biases[FIRST_WIDTH], first[INPUTS][FIRST_WIDTH];
  float second_biases[SECOND_WIDTH], second[SECOND_INPUTS][SECOND_WIDTH];
  float output_bias, padding[15], output[OUTPUT_INPUTS];
} Head;

/** The hidden biases are the first row. Before the buckets of each kind comes one more, for the moments that they share. */
typedef struct {
  float rows[ROWS][NEURONS];
  Head heads[1 + OUTPUT_BUCKETS];
} Parameters;

/** For a kernel whose threads share nothing. */
typedef struct { char nothing; } NoDesk;

/** The hidden layer goes forward in the engine's integers. That is faster, and the network learns to live with them. */
typedef int16_t RoundedRow[NEURONS];
