// The network forward to a loss, and back to its gradient, a run of samples at a time.
#include <math.h>
#include "student.h"

// What core/lesson.ts writes for a run: its length, its samples, the number of its chains, and those.
typedef struct { int32_t turn, bucket, label, half_points; int16_t terms[TERM_COUNT]; } Sample;
typedef struct { int32_t length, changes[]; } Changes;
/** Its changes come in two lists: those that the chain's running sum keeps, and those of this slot alone. */
typedef struct { int32_t slot, is_last; } Link;

static const Changes *kept_by(const Link *link) { return (const Changes *)(link + 1); }
static const void *after(const Changes *list) { return list->changes + list->length; }
static const Link *next_of(const Link *link) { return after(after(kept_by(link))); }

/** As in trainer-thread.ts. */
typedef struct { float scale, result_weight, level_weight, sparsity; } Loss;

/** A sample's inputs that are not zero: the terms, and then each view's products, from `starts` on. */
typedef struct {
  int32_t places[INPUTS];
  int starts[3];
} Live;

/** A head's neurons, in the order that the output reads them. */
typedef struct { float clipped[FIRST_WIDTH], squared[FIRST_WIDTH], linear[FIRST_WIDTH], second[SECOND_WIDTH]; } Neurons;

static const float CEILING = HEAD_CEILING / HEAD_ONE;

enum { ROW_VECTORS = NEURONS / SHORT_LANES };

INLINE void add_rows(Shorts *restrict sums, const RoundedRow *rows, const Changes *list) {
  for (int i = 0; i < list->length; i++) {
    const Shorts *row = (const Shorts *)rows[list->changes[i] >> 1];
    const int16_t sign = sign_of(list->changes[i]);
    UNROLLED for (int v = 0; v < ROW_VECTORS; v++) sums[v] += sign * row[v];
  }
}

/** Returns where the chain ends. */
static const Link *sum_chain(RoundedRow *slots, const RoundedRow *rows, const Link *link) {
  Shorts sums[ROW_VECTORS];
  memcpy(sums, rows[0], sizeof sums);
  for (;; link = next_of(link)) {
    add_rows(sums, rows, kept_by(link));
    UNROLLED for (int v = 0; v < ROW_VECTORS; v++) ((Shorts *)slots[link->slot])[v] = sums[v];
    add_rows((Shorts *)slots[link->slot], rows, after(kept_by(link)));
    if (link->is_last) return next_of(link);
  }
}

static void clip_neurons(int16_t *neurons) {
  for (int i = 0; i < NEURONS; i++) neurons[i] = clamp(neurons[i], 0, HIDDEN_ONE);
}

static void read_inputs(float *restrict inputs, Live *live, const Sample *sample, RoundedRow *views) {
  for (int i = 0; i < TERM_COUNT; i++) inputs[i] = sample->terms[i] * (1.0f / INPUT_ONE);
  int length = list_live(live->places, inputs, 0, TERM_COUNT);
  for (int view = 0, at = TERM_COUNT; view < 2; view++, at += WIDTH) {
    clip_neurons(views[view]);
    for (int i = 0; i < WIDTH; i++)
      inputs[at + i] = ((uint16_t)(views[view][i] * views[view][WIDTH + i]) >> PRODUCT_SHIFT) * (1.0f / INPUT_ONE);
    live->starts[view] = length;
    length += list_live(live->places + length, inputs, at, at + WIDTH);
  }
  live->starts[2] = length;
}

static float forward(Neurons *neurons, const Head *head, const float *inputs, const Live *live) {
  memcpy(neurons->linear, head->first_biases, sizeof head->first_biases);
  apply_layer(neurons->linear, FIRST_WIDTH, head->first[0], inputs, live->places, live->starts[2]);
  for (int i = 0; i < FIRST_WIDTH; i++) {
    neurons->clipped[i] = clip(neurons->linear[i], 0, CEILING);
    neurons->squared[i] = clip(neurons->linear[i] * neurons->linear[i], 0, CEILING);
  }
  const float *all = (const float *)neurons;
  int32_t places[SECOND_INPUTS];
  for (int i = 0; i < SECOND_INPUTS; i++) places[i] = i;
  memcpy(neurons->second, head->second_biases, sizeof head->second_biases);
  apply_layer(neurons->second, SECOND_WIDTH, head->second[0], all, places, SECOND_INPUTS);
  for (int i = 0; i < SECOND_WIDTH; i++) neurons->second[i] = clip(neurons->second[i], 0, CEILING);
  return head->output_bias + dot(all, head->output, OUTPUT_INPUTS);
}

/** No slope passes through a neuron that was clipped. */
INLINE float through(float neuron, float slope) { return (neuron > 0) & (neuron < CEILING) ? slope : 0; }

/** From the loss's slope at the output: adds to the head's gradient, and turns the live products into their slopes. */
static void backward(Head *restrict gradient, float *restrict inputs, float slope, const Head *restrict head,
                     const Neurons *neurons, const Live *live, float sparsity) {
  ALIGNED Neurons slopes = {0};
  ALIGNED float second[SECOND_WIDTH], first[FIRST_WIDTH];
  const float *all = (const float *)neurons;
  gradient->output_bias += slope;
  add_scaled(gradient->output, all, slope, OUTPUT_INPUTS);
  add_scaled((float *)&slopes, head->output, slope, OUTPUT_INPUTS);

  for (int i = 0; i < SECOND_WIDTH; i++) second[i] = through(neurons->second[i], slopes.second[i]);
  add_scaled(gradient->second_biases, second, 1, SECOND_WIDTH);
  for (int i = 0; i < SECOND_INPUTS; i++) {
    add_scaled(gradient->second[i], second, all[i], SECOND_WIDTH);
    ((float *)&slopes)[i] += dot(head->second[i], second, SECOND_WIDTH);
  }

  for (int i = 0; i < FIRST_WIDTH; i++)
    first[i] = slopes.linear[i] + through(neurons->clipped[i], slopes.clipped[i]) +
               through(neurons->squared[i], slopes.squared[i]) * 2 * neurons->linear[i];
  add_scaled(gradient->first_biases, first, 1, FIRST_WIDTH);
  for (int i = 0; i < live->starts[0]; i++)
    add_scaled(gradient->first[live->places[i]], first, inputs[live->places[i]], FIRST_WIDTH);
  for (int i = live->starts[0]; i < live->starts[2]; i++) {
    const int place = live->places[i];
    add_scaled(gradient->first[place], first, inputs[place], FIRST_WIDTH);
    inputs[place] = dot(head->first[place], first, FIRST_WIDTH) + sparsity;
  }
}

/** From the slopes at one view's products to those at its neurons. */
static void split_slopes(float *restrict slopes, const float *restrict products, const int16_t *restrict neurons) {
  const float unit = (float)HIDDEN_ONE / (INPUT_ONE << PRODUCT_SHIFT);
  for (int pair = 0; pair < WIDTH; pair++) {
    const float left = neurons[pair], right = neurons[WIDTH + pair], slope = products[pair] * unit;
    slopes[pair] = left < HIDDEN_ONE ? slope * right : 0;
    slopes[WIDTH + pair] = right < HIDDEN_ONE ? slope * left : 0;
  }
}

static void add_to_rows(Parameters *gradient, const Changes *list, const float *slopes) {
  for (int i = 0; i < list->length; i++)
    add_scaled(gradient->rows[list->changes[i] >> 1], slopes, sign_of(list->changes[i]), NEURONS);
}

/** A change that is kept takes the slopes of all the slots after it, which add up in `later`. Returns where the chain ends. */
static const Link *spread_chain(Parameters *gradient, float *later, const Link *link, const RoundedRow *slots,
                                const float (*inputs)[INPUTS]) {
  const Link *end = link->is_last ? next_of(link) : spread_chain(gradient, later, next_of(link), slots, inputs);
  ALIGNED float slopes[NEURONS];
  split_slopes(slopes, inputs[link->slot / 2] + TERM_COUNT + link->slot % 2 * WIDTH, slots[link->slot]);
  add_to_rows(gradient, after(kept_by(link)), slopes);
  add_scaled(later, slopes, 1, NEURONS);
  add_to_rows(gradient, kept_by(link), later);
  return end;
}

static float sigmoid(float x) { return 1 / (1 + expf(-clip(x, -30, 30))); }

/** What the way back needs from a sample's way forward. The error and its slope at the output are for White. */
typedef struct {
  ALIGNED Neurons neurons;
  Live live;
  float error, gain;
} Trace;

static void assess(Trace *trace, const Sample *sample, float output, const Loss *loss) {
  const float steepness = CENTIPAWNS_PER_OUTPUT / loss->scale, sign = 1 - 2 * sample->turn;
  const float expected = sigmoid(output * steepness), by_label = sigmoid(sample->label / loss->scale);
  trace->error = sign * (expected - by_label - (sample->half_points * 0.5f - by_label) * loss->result_weight);
  trace->gain = sign * expected * (1 - expected) * steepness;
}

/** Returns the lesson's total squared error between expected results. Adds its gradient, unless that is null. */
float add_gradient(Parameters *gradient, const Parameters *parameters, const RoundedRow *rounded, const Loss *loss,
                   const int32_t *lesson, int runs) {
  ALIGNED RoundedRow slots[2 * RUN_LENGTH];
  ALIGNED float inputs[RUN_LENGTH][INPUTS];
  Trace traces[RUN_LENGTH];
  float total = 0;
  while (runs-- > 0) {
    const int length = *lesson;
    const Sample *samples = (const Sample *)(lesson + 1);
    const int32_t *chain_count = (const int32_t *)(samples + length);
    const Link *link = (const Link *)(chain_count + 1), *end = link;
    for (int i = 0; i < *chain_count; i++) end = sum_chain(slots, rounded, end);

    float level = 0;
    for (int i = 0; i < length; i++) {
      Trace *trace = &traces[i];
      const Head *head = &parameters->heads[1 + samples[i].bucket];
      read_inputs(inputs[i], &trace->live, &samples[i], slots + 2 * i);
      assess(trace, &samples[i], forward(&trace->neurons, head, inputs[i], &trace->live), loss);
      total += trace->error * trace->error;
      level += trace->error / length;
    }
    for (int i = 0; gradient && i < length; i++) {
      const Trace *trace = &traces[i];
      const int head = 1 + samples[i].bucket;
      const float slope = 2 * (trace->error - (1 - loss->level_weight) * level) * trace->gain;
      backward(&gradient->heads[head], inputs[i], slope, &parameters->heads[head], &trace->neurons, &trace->live, loss->sparsity);
    }
    while (gradient && link < end) link = spread_chain(gradient, (ALIGNED float[NEURONS]){0}, link, slots, inputs);
    lesson = (const int32_t *)end;
  }
  return total;
}
