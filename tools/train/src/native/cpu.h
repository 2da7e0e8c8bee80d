// What gpu.h's words mean on a processor: a block is one thread, and so is a warp, which works on its widest vectors.
#pragma once
#include <stdlib.h>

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

enum { THREADS = 1, THREAD = 0, WARP = 1, LANE = 0 };
enum { REGISTERS = VECTOR_BYTES == 64 ? 16 : 8, TOTALS = VECTOR_BYTES / 16 };

#define EXPORT
#define KERNEL static
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")
#define OVERLAPPED
#define INDEPENDENT _Pragma("GCC ivdep")
#define SYNC_BLOCK()
#define SYNC_WARP()
#define ADD_TO(total, value) ((total) += (value))

#define LAUNCH(queue, kernel, Desk, blocks, job) \
  for (int block = 0; block < (blocks); block++) { \
    Desk desk; \
    kernel(block, &desk, job); \
  }

INLINE Shorts widen(Bytes bytes) {
#if VECTOR_BYTES == 64
  return (Shorts)_mm512_cvtepi8_epi16((__m256i)bytes);
#elif VECTOR_BYTES == 32
  return (Shorts)_mm256_cvtepi8_epi16((__m128i)bytes);
#else
  return __builtin_convertvector(bytes, Shorts);
#endif
}

INLINE int list_live(Place *restrict live, const float *restrict values, int from, int to) {
  int length = 0;
#if VECTOR_BYTES == 64
  __m512i lanes = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (int i = from; i < to; i += 16) {
    __m512i places = _mm512_add_epi32(lanes, _mm512_set1_epi32(i));
    __mmask16 mask = _mm512_cmpneq_ps_mask(_mm512_loadu_ps(values + i), _mm512_setzero_ps());
    _mm256_storeu_si256((__m256i *)(live + length), _mm512_cvtepi32_epi16(_mm512_maskz_compress_epi32(mask, places)));
    length += __builtin_popcount(mask);
  }
#else
  for (int i = from; i < to; i++) live[length] = i, length += values[i] != 0;
#endif
  return length;
}

INLINE float dot(const float *one, const float *other, int count) {
  Floats totals = {0};
  for (int v = 0; v < count / (VECTOR_BYTES / 4); v++) totals += ((const Floats *)one)[v] * ((const Floats *)other)[v];
#if VECTOR_BYTES == 64
  return _mm512_reduce_add_ps((__m512)totals);
#else
  float total = 0;
  for (int lane = 0; lane < VECTOR_BYTES / 4; lane++) total += totals[lane];
  return total;
#endif
}

#ifdef EXPORT_MEMORY
void *allocate(size_t bytes) {
  void *start;
  return posix_memalign(&start, CACHE_LINE, bytes) == 0 ? memset(start, 0, bytes) : NULL;
}
void release(void *start) { free(start); }
void transfer(void *to, const void *from, size_t bytes) { memcpy(to, from, bytes); }
void finish(void) {}
#endif
