// The words that the loops are written in, as CUDA has them. A kernel is what one block of threads does. They share a
// desk of fast memory, and come in warps, whose threads are called lanes. cpu.h is this file's twin.
#pragma once
#include <stdio.h>
#include <stdlib.h>

/** A vector has one element here. */
typedef float Floats;
typedef int16_t Shorts;
typedef int8_t Bytes;

enum { THREADS = BLOCK_THREADS, WARP = 32 };
#define THREAD ((int)threadIdx.x)
#define LANE (THREAD % WARP)
/** How many vectors a thread can hold, and how many partial sums keep it busy. */
enum { REGISTERS = 2, TOTALS = 8 };

#define restrict __restrict__
#define EXPORT extern "C"
#define KERNEL static __device__ __forceinline__
#define INLINE static __device__ __forceinline__
#define UNROLLED _Pragma("unroll")
/** Before a loop that waits for memory at every turn. */
#define OVERLAPPED _Pragma("unroll 4")
/** Before a loop whose turns do not touch each other's numbers. */
#define INDEPENDENT
#define SYNC_BLOCK() __syncthreads()
#define SYNC_WARP() __syncwarp()

/** For a total that other blocks add to as well. That is slow, and most values are zero. */
template <class Number> INLINE void add_to(Number *total, Number value) {
  if (value != 0) atomicAdd(total, value);
}
#define ADD_TO(total, value) add_to(&(total), value)

static void check(cudaError_t error) {
  if (error == cudaSuccess) return;
  fprintf(stderr, "error: the GPU failed: %s\n", cudaGetErrorString(error));
  exit(1);
}

/** Each of the host's threads has a stream that overtakes the background. */
static cudaStream_t stream_of(Queue queue) {
  static thread_local cudaStream_t urgent;
  if (!urgent) check(cudaStreamCreateWithPriority(&urgent, cudaStreamNonBlocking, -1));
  return queue == AT_ONCE ? urgent : 0;
}

template <auto kernel, class Desk, class Job> __global__ __launch_bounds__(THREADS, 1024 / THREADS) void start(Job job) {
  extern __shared__ float4 desk[];
  kernel(blockIdx.x, (Desk *)desk, job);
}

template <auto kernel, class Desk, class Job> void launch(Queue queue, int blocks, Job job) {
  constexpr auto entry = start<kernel, Desk, Job>;
  static const cudaError_t room = cudaFuncSetAttribute(entry, cudaFuncAttributeMaxDynamicSharedMemorySize, sizeof(Desk));
  check(room);
  if (blocks > 0) entry<<<blocks, THREADS, sizeof(Desk), stream_of(queue)>>>(job);
  check(queue == AT_ONCE ? cudaStreamSynchronize(stream_of(queue)) : cudaGetLastError());
}
#define LAUNCH(queue, kernel, Desk, blocks, job) launch<kernel, Desk>(queue, blocks, job)

INLINE Shorts widen(Bytes bytes) { return bytes; }

/** A warp lists the places of the values that are not zero, among a multiple of 32. Returns how many there are. */
INLINE int list_live(Place *live, const float *values, int from, int to) {
  int length = 0;
  for (int i = from + LANE; i < to; i += WARP) {
    const unsigned lanes = __ballot_sync(~0u, values[i] != 0);
    if (values[i] != 0) live[length + __popc(lanes & ((1u << LANE) - 1))] = i;
    length += __popc(lanes);
  }
  SYNC_WARP();
  return length;
}

/** By one thread. Both arrays are aligned, and `count` is a multiple of 16. */
INLINE float dot(const float *one, const float *other, int count) {
  float total = 0;
  OVERLAPPED for (int i = 0; i < count / 4; i++) {
    const float4 a = ((const float4 *)one)[i], b = ((const float4 *)other)[i];
    total += a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
  }
  return total;
}

#ifdef EXPORT_MEMORY
/** Waits for the background. */
EXPORT void finish(void) { check(cudaStreamSynchronize(0)); }

/** Zeros, or null if there is no room. */
EXPORT void *allocate(size_t bytes) {
  // A thread that waits for the GPU leaves its core to another.
  check(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  void *start;
  if (cudaMalloc(&start, bytes) != cudaSuccess) return NULL;
  check(cudaMemset(start, 0, bytes));
  finish();
  return start;
}

EXPORT void release(void *start) { check(cudaFree(start)); }

/** Either way between the host's memory and the allocated. */
EXPORT void transfer(void *to, const void *from, size_t bytes) {
  check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream_of(AT_ONCE)));
  check(cudaStreamSynchronize(stream_of(AT_ONCE)));
}
#endif
