// The widest vectors of the processor that compiles this, and the loops that the teacher and the student share.
#pragma once
#include <stdint.h>
#include <string.h>

#if defined(__AVX512BW__)
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

#if VECTOR_BYTES > 16
#include <immintrin.h>
#endif

#define VECTOR(type, bytes) type __attribute__((vector_size(bytes), aligned(1), may_alias))
typedef VECTOR(float, VECTOR_BYTES) Floats;
typedef VECTOR(int16_t, VECTOR_BYTES) Shorts;
typedef VECTOR(int8_t, VECTOR_BYTES / 2) Bytes;

enum { FLOAT_LANES = VECTOR_BYTES / 4, SHORT_LANES = VECTOR_BYTES / 2, CACHE_LINE = 64 };

#define ALIGNED _Alignas(CACHE_LINE)
#define UNROLLED _Pragma("GCC unroll 32")
#define INLINE static inline __attribute__((always_inline))

INLINE int clamp(int x, int low, int high) { return x < low ? low : x > high ? high : x; }
INLINE float clip(float x, float low, float high) { return x < low ? low : x > high ? high : x; }

/** A change is twice a feature, plus one if that has gone. */
INLINE int sign_of(int32_t change) { return 1 - 2 * (change & 1); }

INLINE Shorts widen(Bytes bytes) {
#if VECTOR_BYTES == 64
  return (Shorts)_mm512_cvtepi8_epi16((__m256i)bytes);
#elif VECTOR_BYTES == 32
  return (Shorts)_mm256_cvtepi8_epi16((__m128i)bytes);
#else
  return __builtin_convertvector(bytes, Shorts);
#endif
}

/** Lists the places of the values that are not zero, among a multiple of 16. Returns how many there are. */
INLINE int list_live(int32_t *restrict live, const float *restrict values, int from, int to) {
  int length = 0;
#if VECTOR_BYTES == 64
  __m512i lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (int i = from; i < to; i += 16) {
    __m512i places = _mm512_add_epi32(lanes, _mm512_set1_epi32(i));
    __mmask16 mask = _mm512_cmpneq_ps_mask(_mm512_loadu_ps(values + i), _mm512_setzero_ps());
    _mm512_storeu_si512(live + length, _mm512_maskz_compress_epi32(mask, places));
    length += __builtin_popcount(mask);
  }
#else
  for (int i = from; i < to; i++) live[length] = i, length += values[i] != 0;
#endif
  return length;
}

/** The most neurons that a small layer has. */
enum { SMALL_LAYER = 32 };

/** Adds the live inputs' share to a small layer's sums. Weights go by input, and then by output. */
INLINE void apply_layer(float *sums, int outputs, const float *weights, const float *inputs, const int32_t *live,
                        int length) {
  // Each addition waits for the one before, so they are dealt out to several totals.
  enum { TOTALS = VECTOR_BYTES / 16 };
  Floats totals[TOTALS][SMALL_LAYER / FLOAT_LANES] = {0};
  const Floats *rows = (const Floats *)weights;
  const int vectors = outputs / FLOAT_LANES;
  int i = 0;
  for (; i + TOTALS <= length; i += TOTALS)
    for (int t = 0; t < TOTALS; t++)
      for (int v = 0; v < vectors; v++) totals[t][v] += rows[live[i + t] * vectors + v] * inputs[live[i + t]];
  for (; i < length; i++)
    for (int v = 0; v < vectors; v++) totals[0][v] += rows[live[i] * vectors + v] * inputs[live[i]];
  for (int t = 0; t < TOTALS; t++)
    for (int v = 0; v < vectors; v++) ((Floats *)sums)[v] += totals[t][v];
}

/** Here and below, `count` is a multiple of 16. */
INLINE void add_scaled(float *restrict to, const float *restrict from, float factor, int count) {
  UNROLLED for (int v = 0; v < count / FLOAT_LANES; v++) ((Floats *)to)[v] += ((const Floats *)from)[v] * factor;
}

INLINE float dot(const float *one, const float *other, int count) {
  Floats totals = {0};
  for (int v = 0; v < count / FLOAT_LANES; v++) totals += ((const Floats *)one)[v] * ((const Floats *)other)[v];
#if VECTOR_BYTES == 64
  return _mm512_reduce_add_ps((__m512)totals);
#else
  float total = 0;
  for (int lane = 0; lane < FLOAT_LANES; lane++) total += totals[lane];
  return total;
#endif
}
