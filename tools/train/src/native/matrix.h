// Dense matrices of floats, by rows.
#pragma once
#include <math.h>
#include "vector.h"

/** Each row is padded with zeros to a multiple of this. */
enum { GROUP = 16 };
#define PADDED(columns) (((columns) + GROUP - 1) / GROUP * GROUP)

/** A view: it owns nothing. */
typedef struct { float *floats; int rows, columns; } Matrix;

INLINE float *row_of(Matrix matrix, int row) { return matrix.floats + row * PADDED(matrix.columns); }
INLINE int size_of(Matrix matrix) { return matrix.rows * PADDED(matrix.columns); }

typedef struct { int first, end; } Span;

INLINE Matrix rows_of(Matrix matrix, Span rows) {
  return (Matrix){row_of(matrix, rows.first), rows.end - rows.first, matrix.columns};
}

/** A tile of a product fills the registers, and a panel of its right factor stays in the cache. */
enum { TILE_ROWS = 6, TILE_VECTORS = VECTOR_BYTES == 64 ? 4 : 2, PANEL_ROWS = 256 };

/** `vectors` is a constant at each call. */
INLINE void add_tile(Matrix product, int column, Matrix left, Span inner, const Floats *panel, int vectors) {
  Floats sums[TILE_ROWS][TILE_VECTORS] = {0};
  const float *factors[TILE_ROWS];
  UNROLLED for (int row = 0; row < TILE_ROWS; row++) factors[row] = row_of(left, row < left.rows ? row : 0);
  for (int i = inner.first; i < inner.end; i++, panel += vectors)
    UNROLLED for (int row = 0; row < TILE_ROWS; row++)
      UNROLLED for (int v = 0; v < vectors; v++) sums[row][v] += panel[v] * factors[row][i];
  UNROLLED for (int row = 0; row < TILE_ROWS; row++)
    UNROLLED for (int v = 0; v < vectors; v++)
      if (row < product.rows) ((Floats *)(row_of(product, row) + column))[v] += sums[row][v];
}

INLINE void add_columns(Matrix product, int column, Matrix left, Span inner, Matrix right, int vectors) {
  ALIGNED Floats panel[PANEL_ROWS * TILE_VECTORS];
  for (int i = inner.first; i < inner.end; i++)
    memcpy(panel + (i - inner.first) * vectors, row_of(right, i) + column, vectors * VECTOR_BYTES);
  for (Span rows = {0, product.rows}; rows.first < rows.end; rows.first += TILE_ROWS)
    add_tile(rows_of(product, rows), column, rows_of(left, rows), inner, panel, vectors);
}

static void add_product(Matrix product, Matrix left, Matrix right) {
  enum { TILE_COLUMNS = TILE_VECTORS * FLOAT_LANES };
  for (int first = 0; first < right.rows; first += PANEL_ROWS) {
    const Span inner = {first, clamp(first + PANEL_ROWS, 0, right.rows)};
    int column = 0;
    for (; column + TILE_COLUMNS <= right.columns; column += TILE_COLUMNS)
      add_columns(product, column, left, inner, right, TILE_VECTORS);
    for (; column < right.columns; column += FLOAT_LANES) add_columns(product, column, left, inner, right, 1);
  }
}

static void clear(Matrix matrix) { memset(matrix.floats, 0, size_of(matrix) * sizeof(float)); }

static void copy(Matrix to, Matrix from) { memcpy(to.floats, from.floats, size_of(from) * sizeof(float)); }

static void multiply(Matrix product, Matrix left, Matrix right) {
  clear(product);
  add_product(product, left, right);
}

static void scale(Matrix matrix, float factor) {
  for (int i = 0; i < size_of(matrix); i++) matrix.floats[i] *= factor;
}

static void square_each(Matrix matrix) {
  for (int i = 0; i < size_of(matrix); i++) matrix.floats[i] *= matrix.floats[i];
}

/** Returns the transpose, which it writes to `floats`. */
static Matrix transpose(float *floats, Matrix matrix) {
  const Matrix turned = {floats, matrix.columns, matrix.rows};
  for (int first = 0; first < matrix.rows; first += GROUP)
    for (int column = 0; column < matrix.columns; column++)
      for (int row = first; row < first + GROUP; row++)
        row_of(turned, column)[row] = row < matrix.rows ? row_of(matrix, row)[column] : 0;
  return turned;
}

/** Gram-Schmidt on the rows, a block at a time. `scratch` has room for the matrix and a block. */
static void orthonormalise(Matrix matrix, float *scratch) {
  enum { BLOCK = 64 };
  const int length = PADDED(matrix.columns);
  for (int first = 0; first < matrix.rows; first += BLOCK) {
    const Span block = {first, clamp(first + BLOCK, 0, matrix.rows)};
    for (int row = block.first; row < block.end; row++) {
      float *own = row_of(matrix, row);
      for (int earlier = first; earlier < row; earlier++)
        add_scaled(own, row_of(matrix, earlier), -dot(own, row_of(matrix, earlier), length), length);
      scale(rows_of(matrix, (Span){row, row + 1}), 1 / sqrtf(dot(own, own, length)));
    }
    const Matrix done = rows_of(matrix, block), later = rows_of(matrix, (Span){block.end, matrix.rows});
    const Matrix overlaps = {scratch, later.rows, done.rows};
    multiply(overlaps, later, transpose(scratch + size_of(overlaps), done));
    scale(overlaps, -1);
    add_product(later, overlaps, done);
  }
}
