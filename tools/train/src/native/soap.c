// The optimiser is SOAP (Vyas and others, 2024): AdamW on each layer's gradient as seen in two bases, the eigenvectors
// of its rows' covariance and of its columns'. Men stand in typical groups and neurons overlap, which Adam alone
// untangles slowly. A step has phases, and all threads finish one before any starts the next.
#include <stddef.h>
#include "matrix.h"
#include "student.h"

static const float MEAN_MEMORY = 0.9, VARIANCE_MEMORY = 0.99, COVARIANCE_MEMORY = 0.97;
/** It enters both averages, so that a direction without a gradient neither drifts nor breeds slow denormals. */
static const float EPSILON = 1e-11;
/** Of a covariance's mean eigenvalue. Added to each, it keeps the basis whole where the gradient is always zero. */
static const float RIDGE = 1e-3;

enum { FLOATS = sizeof(Parameters) / sizeof(float), HEAD_FLOATS = sizeof(Head) / sizeof(float), SHARED_BUCKET = -1 };
#define HEAD_PART(part) (offsetof(Parameters, heads[1].part) / sizeof(float))

/**
 * A matrix for each bucket, `stride` floats apart from `start` on. A head's have the biases as their first row, and
 * take a smaller `share` of the rate, since each of their weights moves every output.
 */
typedef struct { int start, stride, buckets, rows, columns; float share, limit; } Layer;

/**
 * The hidden biases stay as they start, since the weights of the viewer's king do the same job. The first limit keeps
 * any sum of 65 feature weights within 16 bits, and the other the heads' sums within 32.
 */
static const Layer LAYERS[] = {
    {(1 + FEATURE_COUNT) * NEURONS, FEATURE_COUNT * NEURONS, KING_BUCKETS, FEATURE_COUNT, NEURONS, 1, 1.97},
    {HEAD_PART(first_biases), HEAD_FLOATS, OUTPUT_BUCKETS, 1 + INPUTS, FIRST_WIDTH, 0.45, 7},
    {HEAD_PART(second_biases), HEAD_FLOATS, OUTPUT_BUCKETS, 1 + SECOND_INPUTS, SECOND_WIDTH, 0.45, 7},
    {HEAD_PART(output_bias), HEAD_FLOATS, OUTPUT_BUCKETS, 1, GROUP + OUTPUT_INPUTS, 0.45, 7},
};
enum { LAYER_COUNT = sizeof LAYERS / sizeof(Layer) };

/** As trainer-memory.ts lays it out. All but the bases and the scratch have the parameters' layout. */
typedef struct {
  float *parameters, *means, *variances, *bases;
  /** One for each thread. The first takes the sum. */
  float *gradients;
  /** A gradient or a step in the columns' basis alone, and in both. */
  float *half_turned, *turned;
  /** This thread's own. */
  float *scratch;
  int64_t thread, threads;
} Optimiser;

/** The vectors are the rows of one matrix, and the columns of its inverse. */
typedef struct { Matrix covariance, vectors, inverse; } Basis;
typedef enum { ROW_BASIS, COLUMN_BASIS } Side;

static Basis basis_of(const Optimiser *optimiser, const Layer *layer, Side side) {
  float *floats = optimiser->bases;
  for (int index = 0;; index++) {
    const int size = index % 2 == ROW_BASIS ? LAYERS[index / 2].rows : LAYERS[index / 2].columns;
    const int each = size * PADDED(size);
    if (index == 2 * (layer - LAYERS) + side)
      return (Basis){{floats, size, size}, {floats + each, size, size}, {floats + 2 * each, size, size}};
    floats += 3 * each;
  }
}

static Matrix part_of(float *floats, const Layer *layer, int bucket) {
  return (Matrix){floats + layer->start + bucket * layer->stride, layer->rows, layer->columns};
}

static Span share_of(const Optimiser *optimiser, int count) {
  return (Span){count * optimiser->thread / optimiser->threads, count * (optimiser->thread + 1) / optimiser->threads};
}

/** This thread's rows. */
static Matrix own(const Optimiser *optimiser, Matrix matrix) { return rows_of(matrix, share_of(optimiser, matrix.rows)); }

#define EACH_LAYER(layer) for (const Layer *layer = LAYERS; layer < LAYERS + LAYER_COUNT; layer++)

/** Phase 1: sums the threads' gradients, and turns the columns. */
void gather(const Optimiser *optimiser) {
  EACH_LAYER(layer) for (int bucket = 0; bucket < layer->buckets; bucket++) {
    const Matrix gradient = own(optimiser, part_of(optimiser->gradients, layer, bucket));
    for (int thread = 1; thread < optimiser->threads; thread++)
      for (int i = 0; i < size_of(gradient); i++) gradient.floats[i] += gradient.floats[thread * FLOATS + i];
    const Matrix half_turned = own(optimiser, part_of(optimiser->half_turned, layer, bucket));
    multiply(half_turned, gradient, basis_of(optimiser, layer, COLUMN_BASIS).inverse);
  }
}

/** Now and then, after phase 1: adds the gradient to the covariances. */
void observe(const Optimiser *optimiser) {
  EACH_LAYER(layer) {
    const Matrix of_rows = own(optimiser, basis_of(optimiser, layer, ROW_BASIS).covariance);
    const Matrix of_columns = own(optimiser, basis_of(optimiser, layer, COLUMN_BASIS).covariance);
    scale(of_rows, COVARIANCE_MEMORY);
    scale(of_columns, COVARIANCE_MEMORY);
    for (int bucket = 0; bucket < layer->buckets; bucket++) {
      const Matrix gradient = part_of(optimiser->gradients, layer, bucket);
      const Matrix transposed = transpose(optimiser->scratch, gradient);
      add_product(of_rows, own(optimiser, gradient), transposed);
      add_product(of_columns, own(optimiser, transposed), gradient);
    }
  }
}

/** Updates the moments from `at` on, and turns a group of slopes into Adam's direction. */
INLINE void adam(float *restrict slopes, const Optimiser *optimiser, ptrdiff_t at) {
  float *restrict means = optimiser->means + at, *restrict variances = optimiser->variances + at;
  for (int i = 0; i < GROUP; i++) {
    means[i] += (1 - MEAN_MEMORY) * (slopes[i] + EPSILON - means[i]);
    variances[i] += (1 - VARIANCE_MEMORY) * (slopes[i] * slopes[i] + EPSILON - variances[i]);
    slopes[i] = means[i] / sqrtf(variances[i]);
  }
}

/**
 * Phase 2: turns the rows, and finds the step. It is as if each weight were the sum of its own part and one that all
 * buckets share, which learns from them all. So a bucket that is seldom seen still follows what is true in general.
 */
void steer(const Optimiser *optimiser) {
  EACH_LAYER(layer) {
    const Matrix vectors = own(optimiser, basis_of(optimiser, layer, ROW_BASIS).vectors);
    for (int bucket = 0; bucket < layer->buckets; bucket++)
      multiply(own(optimiser, part_of(optimiser->turned, layer, bucket)), vectors, part_of(optimiser->half_turned, layer, bucket));

    const Matrix shared = own(optimiser, part_of(optimiser->turned, layer, SHARED_BUCKET));
    for (float *common = shared.floats; common < shared.floats + size_of(shared); common += GROUP) {
      memset(common, 0, GROUP * sizeof(float));
      for (int bucket = 0; bucket < layer->buckets; bucket++) add_scaled(common, common + (1 + bucket) * layer->stride, 1, GROUP);
      adam(common, optimiser, common - optimiser->turned);
      for (int bucket = 0; bucket < layer->buckets; bucket++) {
        float *slopes = common + (1 + bucket) * layer->stride;
        adam(slopes, optimiser, slopes - optimiser->turned);
        add_scaled(slopes, common, 1, GROUP);
      }
    }
  }
}

/** Phase 3: turns the step back, and takes it. */
void descend(const Optimiser *optimiser, float rate, float decay) {
  EACH_LAYER(layer) for (int bucket = 0; bucket < layer->buckets; bucket++) {
    const Matrix half_turned = own(optimiser, part_of(optimiser->half_turned, layer, bucket));
    const Matrix weights = own(optimiser, part_of(optimiser->parameters, layer, bucket));
    const Matrix inverse = own(optimiser, basis_of(optimiser, layer, ROW_BASIS).inverse);
    multiply(half_turned, inverse, part_of(optimiser->turned, layer, bucket));
    scale(half_turned, -rate * layer->share);
    scale(weights, 1 - rate * decay);
    add_product(weights, half_turned, basis_of(optimiser, layer, COLUMN_BASIS).vectors);
    for (int i = 0; i < size_of(weights); i++) weights.floats[i] = clip(weights.floats[i], -layer->limit, layer->limit);
  }
}

/** One step of orthogonal iteration. Returns, at the start of `scratch`, the turn from the old basis to the new. */
static Matrix improve(Basis basis, float *scratch) {
  const Matrix turn = {scratch, basis.vectors.rows, basis.vectors.columns};
  float trace = 1e-20;
  for (int i = 0; i < turn.rows; i++) trace += row_of(basis.covariance, i)[i];
  copy(turn, basis.vectors);
  scale(turn, turn.rows / trace);
  scale(basis.vectors, RIDGE);
  add_product(basis.vectors, turn, basis.covariance);
  // The second pass takes out what the first one's rounding left.
  for (int pass = 0; pass < 2; pass++) orthonormalise(basis.vectors, scratch);
  multiply(turn, basis.vectors, basis.inverse);
  transpose(basis.inverse.floats, basis.vectors);
  return turn;
}

static void carry(float *moments, const Layer *layer, Side side, Matrix turn, float *scratch) {
  const Matrix old = {scratch, layer->rows, layer->columns};
  for (int bucket = SHARED_BUCKET; bucket < layer->buckets; bucket++) {
    copy(old, part_of(moments, layer, bucket));
    if (side == ROW_BASIS) multiply(part_of(moments, layer, bucket), turn, old);
    else multiply(part_of(moments, layer, bucket), old, turn);
  }
}

/** Now and then, between steps: improves the bases, and carries Adam's moments over to them. */
void refresh(const Optimiser *optimiser) {
  EACH_LAYER(layer) for (Side side = ROW_BASIS; side <= COLUMN_BASIS; side++) {
    if ((layer - LAYERS) % optimiser->threads != optimiser->thread) continue;
    Matrix turn = improve(basis_of(optimiser, layer, side), optimiser->scratch);
    if (side == COLUMN_BASIS) turn = transpose(turn.floats + size_of(turn), turn);
    carry(optimiser->means, layer, side, turn, turn.floats + size_of(turn));
    square_each(turn);
    carry(optimiser->variances, layer, side, turn, turn.floats + size_of(turn));
  }
}

/** Bases that are still zeros start as the axes, in which SOAP is Adam. */
void start_bases(const Optimiser *optimiser) {
  EACH_LAYER(layer) for (Side side = ROW_BASIS; side <= COLUMN_BASIS; side++) {
    const Basis basis = basis_of(optimiser, layer, side);
    if (dot(basis.vectors.floats, basis.vectors.floats, PADDED(basis.vectors.columns)) > 0) continue;
    for (int i = 0; i < basis.vectors.rows; i++) row_of(basis.vectors, i)[i] = row_of(basis.inverse, i)[i] = 1;
  }
}

void round_rows(const Optimiser *optimiser, int16_t *restrict rounded) {
  const Span rows = share_of(optimiser, ROWS);
  const float *restrict weights = optimiser->parameters;
  for (int i = rows.first * NEURONS; i < rows.end * NEURONS; i++) rounded[i] = (int)rintf(weights[i] * HIDDEN_ONE);
}
