// The network forward to a loss, and back to its gradient. A block takes a lesson, and then each warp one sample's head.
#include <assert.h>
#include <math.h>
#include "student.h"

// A lesson is the inputs of a run of samples, as core/lesson.ts writes them.
typedef struct { int16_t turn, bucket, label, half_points; uint8_t terms[TERM_COUNT / 2][2]; } Sample;
/** Its chain's running sum keeps the changes from `start` to `kept_end`. Those up to `end` are for this slot alone. */
typedef struct { uint8_t slot, is_first; uint16_t start, kept_end, end; } Link;
typedef struct {
  int64_t length;
  Sample samples[RUN_LENGTH];
  Link links[2 * RUN_LENGTH];
  uint16_t changes[2 * RUN_LENGTH * LINK_CHANGES];
} Lesson;
static_assert(sizeof(Lesson) == LESSON_BYTES, "core/lesson.ts lays a lesson out in another way");

/** As in student-thread.ts. */
typedef struct { float scale, result_weight, level_weight, sparsity; } Loss;

/** The squared errors between expected results. */
typedef struct { double loss, samples; } Tally;

/** A head's neurons, in the order that the output reads them. */
typedef struct { float clipped[FIRST_WIDTH], squared[FIRST_WIDTH], linear[FIRST_WIDTH], second[SECOND_WIDTH]; } Neurons;

/** What the way back needs from a sample's way forward. */
typedef struct {
  /** On the way back, the live products become their slopes. */
  ALIGNED float inputs[INPUTS];
  Neurons neurons, slopes;
  uint8_t hidden[2][NEURONS];
  /** The inputs that are not zero, with the terms first. */
  Place live[INPUTS];
  int live_terms, live_inputs;
  /** The error, and its slope at the output, are for White. */
  float output, error, gain;
} Trace;

typedef struct { Trace traces[RUN_LENGTH]; Lesson lesson; } Desk;

#define CEILING ((float)HEAD_CEILING / HEAD_ONE)

/** A thread's share of a row. */
enum { PAIRS = WIDTH / THREADS, SHORT_VECTORS = 2 * PAIRS / SHORT_LANES, FLOAT_VECTORS = 2 * PAIRS / FLOAT_LANES };

INLINE void add_rows(Shorts *restrict sums, const RoundedRow *rows, const uint16_t *changes, int start, int end) {
  OVERLAPPED for (int i = start; i < end; i++) {
    const Shorts *row = (const Shorts *)rows[changes[i] >> 1];
    const int16_t sign = sign_of(changes[i]);
    UNROLLED for (int v = 0; v < SHORT_VECTORS; v++) sums[v] += sign * row[own(v)];
  }
}

INLINE void multiply_pairs(float *restrict products, uint8_t *restrict hidden, const int16_t *restrict sums) {
  for (int i = 0; i < PAIRS; i++) {
    const uint16_t left = clamp(sums[i], 0, HIDDEN_ONE), right = clamp(sums[PAIRS + i], 0, HIDDEN_ONE);
    hidden[own(i)] = left;
    hidden[WIDTH + own(i)] = right;
    products[own(i)] = ((uint16_t)(left * right) >> PRODUCT_SHIFT) * (1.0f / INPUT_ONE);
  }
}

INLINE float *products_of(Desk *desk, int slot) { return desk->traces[slot / 2].inputs + TERM_COUNT + slot % 2 * WIDTH; }
INLINE uint8_t *hidden_of(Desk *desk, int slot) { return desk->traces[slot / 2].hidden[slot % 2]; }

INLINE void sum_chains(Desk *desk, const RoundedRow *rows) {
  const Lesson *lesson = &desk->lesson;
  Shorts kept[SHORT_VECTORS] = {0}, sums[SHORT_VECTORS];
  for (int i = 0; i < 2 * (int)lesson->length; i++) {
    const Link link = lesson->links[i];
    if (link.is_first) UNROLLED for (int v = 0; v < SHORT_VECTORS; v++) kept[v] = ((const Shorts *)rows[0])[own(v)];
    add_rows(kept, rows, lesson->changes, link.start, link.kept_end);
    UNROLLED for (int v = 0; v < SHORT_VECTORS; v++) sums[v] = kept[v];
    add_rows(sums, rows, lesson->changes, link.kept_end, link.end);
    multiply_pairs(products_of(desk, link.slot), hidden_of(desk, link.slot), (const int16_t *)sums);
  }
}

INLINE void forward(Trace *trace, const Head *head, const Sample *sample) {
  EACH_LANE(i, TERM_COUNT / 2) {
    trace->inputs[i] = sample->terms[i][0] * ((float)TERM_ONE / INPUT_ONE);
    trace->inputs[TERM_COUNT / 2 + i] = sample->terms[i][1] * ((float)TERM_ONE / INPUT_ONE);
  }
  SYNC_WARP();
  const int terms = trace->live_terms = list_live(trace->live, trace->inputs, 0, TERM_COUNT);
  const int inputs = trace->live_inputs = terms + list_live(trace->live + terms, trace->inputs, TERM_COUNT, INPUTS);

  Neurons *neurons = &trace->neurons;
  apply_layer(neurons->linear, FIRST_WIDTH, head->first_biases, head->first[0], (Inputs){trace->inputs, trace->live, inputs});
  EACH_LANE(i, FIRST_WIDTH) {
    neurons->clipped[i] = clip(neurons->linear[i], 0, CEILING);
    neurons->squared[i] = clip(neurons->linear[i] * neurons->linear[i], 0, CEILING);
  }
  SYNC_WARP();
  const float *all = (const float *)neurons;
  apply_layer(neurons->second, SECOND_WIDTH, head->second_biases, head->second[0], (Inputs){all, NULL, SECOND_INPUTS});
  EACH_LANE(i, SECOND_WIDTH) neurons->second[i] = clip(neurons->second[i], 0, CEILING);
  SYNC_WARP();
  trace->output = head->output_bias + dot(all, head->output, OUTPUT_INPUTS);
}

INLINE float sigmoid(float x) { return 1 / (1 + expf(-clip(x, -30, 30))); }

INLINE void assess(Trace *trace, const Sample *sample, Loss loss) {
  const float steepness = CENTIPAWNS_PER_OUTPUT / loss.scale, sign = 1 - 2 * sample->turn;
  const float expected = sigmoid(trace->output * steepness), by_label = sigmoid(sample->label / loss.scale);
  trace->error = sign * (expected - by_label - (sample->half_points * 0.5f - by_label) * loss.result_weight);
  trace->gain = sign * expected * (1 - expected) * steepness;
}

/** No slope passes through a neuron that was clipped. */
INLINE float through(float neuron, float slope) { return (neuron > 0) & (neuron < CEILING) ? slope : 0; }

/** From the loss's slope at the output: adds to the head's gradient, and turns the live products into their slopes. */
INLINE void backward(Head *gradient, Trace *trace, float slope, const Head *head, float sparsity) {
  const Neurons *neurons = &trace->neurons;
  Neurons *slopes = &trace->slopes;
  const float *all = (const float *)neurons;
  if (LANE == 0) ADD_TO(gradient->output_bias, slope);
  EACH_LANE(i, OUTPUT_INPUTS) {
    ADD_TO(gradient->output[i], all[i] * slope);
    ((float *)slopes)[i] = head->output[i] * slope;
  }
  SYNC_WARP();

  EACH_LANE(i, SECOND_WIDTH) slopes->second[i] = through(neurons->second[i], slopes->second[i]);
  SYNC_WARP();
  EACH_LANE(i, SECOND_INPUTS) ((float *)slopes)[i] += dot(head->second[i], slopes->second, SECOND_WIDTH);
  add_layer_gradient(gradient->second_biases, gradient->second[0], slopes->second, SECOND_WIDTH, (Inputs){all, NULL, SECOND_INPUTS});

  EACH_LANE(i, FIRST_WIDTH)
    slopes->linear[i] += through(neurons->clipped[i], slopes->clipped[i]) +
                         through(neurons->squared[i], slopes->squared[i]) * 2 * neurons->linear[i];
  SYNC_WARP();
  const Inputs inputs = {trace->inputs, trace->live, trace->live_inputs};
  add_layer_gradient(gradient->first_biases, gradient->first[0], slopes->linear, FIRST_WIDTH, inputs);
  const Place *products = trace->live + trace->live_terms;
  EACH_LANE(i, trace->live_inputs - trace->live_terms)
    trace->inputs[products[i]] = dot(head->first[products[i]], slopes->linear, FIRST_WIDTH) + sparsity;
}

/** From the slopes at one view's products to those at its neurons. */
INLINE void split_slopes(float *restrict slopes, const float *restrict products, const uint8_t *restrict hidden) {
  const float unit = (float)HIDDEN_ONE / (INPUT_ONE << PRODUCT_SHIFT);
  for (int i = 0; i < PAIRS; i++) {
    const float left = hidden[own(i)], right = hidden[WIDTH + own(i)], slope = products[own(i)] * unit;
    slopes[i] = left < HIDDEN_ONE ? slope * right : 0;
    slopes[PAIRS + i] = right < HIDDEN_ONE ? slope * left : 0;
  }
}

INLINE void add_to_rows(Parameters *gradient, const Floats *restrict slopes, const uint16_t *changes, int start, int end) {
  for (int i = start; i < end; i++) {
    Floats *row = (Floats *)gradient->rows[changes[i] >> 1];
    const float sign = sign_of(changes[i]);
    UNROLLED for (int v = 0; v < FLOAT_VECTORS; v++) ADD_TO(row[own(v)], slopes[v] * sign);
  }
}

/** A change that is kept takes the slopes of all the later slots of its chain. */
INLINE void spread_chains(Parameters *gradient, Desk *desk) {
  const Lesson *lesson = &desk->lesson;
  ALIGNED Floats later[FLOAT_VECTORS] = {0}, slopes[FLOAT_VECTORS];
  for (int i = 2 * lesson->length - 1; i >= 0; i--) {
    const Link link = lesson->links[i];
    split_slopes((float *)slopes, products_of(desk, link.slot), hidden_of(desk, link.slot));
    add_to_rows(gradient, slopes, lesson->changes, link.kept_end, link.end);
    UNROLLED for (int v = 0; v < FLOAT_VECTORS; v++) later[v] += slopes[v];
    add_to_rows(gradient, later, lesson->changes, link.start, link.kept_end);
    if (link.is_first) memset(later, 0, sizeof later);
  }
}

/** As in student-thread.ts. */
typedef struct { int64_t capacity, first, span, offset, stride; } Draw;

typedef struct {
  const Parameters *parameters;
  const RoundedRow *rounded;
  const Lesson *lessons;
  /** One of these two is null. Scores are in centipawns, and a lesson has `RUN_LENGTH` places for them. */
  Parameters *gradient;
  int32_t *scores;
  Tally *tally;
  Draw draw;
  Loss loss;
} Job;

KERNEL void study_lesson(int index, Desk *desk, Job job) {
  const Draw draw = job.draw;
  const Lesson *drawn = &job.lessons[(draw.first + (draw.offset + index * draw.stride) % draw.span) % draw.capacity];
  EACH(word, (int)sizeof(Lesson) / 8) ((int64_t *)&desk->lesson)[word] = ((const int64_t *)drawn)[word];
  SYNC_BLOCK();
  const Sample *samples = desk->lesson.samples;
  const int length = desk->lesson.length;
  Trace *traces = desk->traces;

  sum_chains(desk, job.rounded);
  SYNC_BLOCK();
  EACH_WARP(i, length) {
    forward(&traces[i], &job.parameters->heads[1 + samples[i].bucket], &samples[i]);
    assess(&traces[i], &samples[i], job.loss);
  }
  SYNC_BLOCK();
  float level = 0, total = 0;
  for (int i = 0; i < length; i++) level += traces[i].error / length, total += traces[i].error * traces[i].error;
  if (THREAD == 0) ADD_TO(job.tally->loss, (double)total), ADD_TO(job.tally->samples, (double)length);
  if (job.scores) EACH(i, length) job.scores[index * RUN_LENGTH + i] = rintf(traces[i].output * CENTIPAWNS_PER_OUTPUT);
  if (!job.gradient) return;

  EACH_WARP(i, length) {
    const int head = 1 + samples[i].bucket;
    const float slope = 2 * (traces[i].error - (1 - job.loss.level_weight) * level) * traces[i].gain;
    backward(&job.gradient->heads[head], &traces[i], slope, &job.parameters->heads[head], job.loss.sparsity);
  }
  SYNC_BLOCK();
  spread_chains(job.gradient, desk);
}

/** Adds some lessons' errors to the tally. It also adds to the gradient, in the background, or writes the scores at once. */
EXPORT void study(const Parameters *parameters, const RoundedRow *rounded, const Lesson *lessons, Parameters *gradient,
                  int32_t *scores, Tally *tally, const Draw *draw, const Loss *loss, int count) {
  const Job job = {parameters, rounded, lessons, gradient, scores, tally, *draw, *loss};
  LAUNCH(gradient ? BACKGROUND : AT_ONCE, study_lesson, Desk, count, job);
}
