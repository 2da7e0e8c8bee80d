// The network forward to a loss, and back to its gradient, a run of samples at a time.
#include <math.h>
#include "student.h"

// What core/lesson.ts writes for a run: its length, its samples, the number of its segments, and those.
typedef struct { int32_t bucket, label, half_points; int16_t terms[TERM_COUNT]; } Sample;
/** Each sample has a slot for the mover's view and one for the other. A link leads to a slot, or part of the way. */
typedef struct { int32_t added, removed, slot; } Link;
typedef struct { int32_t row_count, link_count, rows[]; } Segment;

static const Link *links_of(const Segment *segment) { return (const Link *)(segment->rows + segment->row_count); }
static const Segment *after(const Segment *segment) { return (const Segment *)(links_of(segment) + segment->link_count); }

/** The target is `sigmoid(label / scale)`, moved toward the result. The gradient also counts `sparsity` times the products. */
typedef struct { float scale, result_weight, sparsity; } Loss;

/** A sample's inputs that are not zero: the terms, and then each view's products, from `starts` on. */
typedef struct {
  int32_t places[INPUTS];
  float slopes[INPUTS];
  int starts[3];
} Live;

/** A head's neurons, in the order that the output reads them. */
typedef struct { float clipped[FIRST_WIDTH], squared[FIRST_WIDTH], linear[FIRST_WIDTH], second[SECOND_WIDTH]; } Neurons;

static const float CEILING = HEAD_CEILING / HEAD_ONE;

static void sum_segment(RoundedRow *slots, const RoundedRow *rows, const Segment *segment) {
  enum { VECTORS = NEURONS / SHORT_LANES };
  Shorts sums[VECTORS] = {0};
  for (int i = 0; i < segment->row_count; i++) {
    const Shorts *row = (const Shorts *)rows[segment->rows[i]];
    UNROLLED for (int v = 0; v < VECTORS; v++) sums[v] += row[v];
  }
  const Link *links = links_of(segment), *end = links + segment->link_count;
  for (const Link *link = links; link < end; link++) {
    const Shorts *added = (const Shorts *)rows[link->added], *removed = (const Shorts *)rows[link->removed];
    Shorts *slot = (Shorts *)slots[link->slot];
    UNROLLED for (int v = 0; v < VECTORS; v++) slot[v] = sums[v] += added[v] - removed[v];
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

/** From the loss's slope at the output: adds to the head's gradient, and writes the slopes at the live products. */
static void backward(Head *restrict gradient, Live *restrict live, float slope, const Head *restrict head,
                     const Neurons *neurons, const float *inputs) {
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
    live->slopes[i] = dot(head->first[place], first, FIRST_WIDTH);
  }
}

/** Adds the slopes at one view's hidden neurons. */
static void add_view_slopes(float *restrict slopes, const int16_t *neurons, const Live *live, int view, float sparsity) {
  const float unit = (float)HIDDEN_ONE / (INPUT_ONE << PRODUCT_SHIFT);
  for (int i = live->starts[view]; i < live->starts[view + 1]; i++) {
    const int pair = live->places[i] - TERM_COUNT - view * WIDTH;
    const int left = neurons[pair], right = neurons[WIDTH + pair];
    const float slope = (live->slopes[i] + sparsity) * unit;
    slopes[pair] += slope * (right * (left < HIDDEN_ONE));
    slopes[WIDTH + pair] += slope * (left * (right < HIDDEN_ONE));
  }
}

/** A row's gradient is the sum of the slopes of all the slots after it, so the links are followed backward. */
static void spread_segment(Parameters *gradient, const Segment *segment, const RoundedRow *slots, const Live *live,
                           float sparsity) {
  ALIGNED float slopes[NEURONS] = {0};
  for (const Link *link = links_of(segment) + segment->link_count; link-- > links_of(segment);) {
    if (link->slot != SPARE_SLOT)
      add_view_slopes(slopes, slots[link->slot], &live[link->slot / 2], link->slot % 2, sparsity);
    add_scaled(gradient->rows[link->added], slopes, 1, NEURONS);
    add_scaled(gradient->rows[link->removed], slopes, -1, NEURONS);
  }
  for (int row = 0; row < segment->row_count; row++) add_scaled(gradient->rows[segment->rows[row]], slopes, 1, NEURONS);
}

static float sigmoid(float x) { return 1 / (1 + expf(-clip(x, -30, 30))); }

/** Returns the lesson's total squared error between expected results. Adds its gradient, unless that is null. */
float add_gradient(Parameters *gradient, const Parameters *parameters, const RoundedRow *rounded, const Loss *loss,
                   const int32_t *lesson, int runs) {
  const float steepness = CENTIPAWNS_PER_OUTPUT / loss->scale;
  ALIGNED RoundedRow slots[SPARE_SLOT + 1];
  ALIGNED Live live[RUN_LENGTH];
  ALIGNED float inputs[INPUTS];
  ALIGNED Neurons neurons;
  float total = 0;
  while (runs-- > 0) {
    const int length = *lesson;
    const Sample *samples = (const Sample *)(lesson + 1);
    const int32_t *segment_count = (const int32_t *)(samples + length);
    const Segment *segments = (const Segment *)(segment_count + 1), *end = segments;
    for (int i = 0; i < *segment_count; i++, end = after(end)) sum_segment(slots, rounded, end);

    for (int i = 0; i < length; i++) {
      const Sample *sample = &samples[i];
      const Head *head = &parameters->heads[1 + sample->bucket];
      read_inputs(inputs, &live[i], sample, slots + 2 * i);
      const float expected = sigmoid(forward(&neurons, head, inputs, &live[i]) * steepness);
      const float by_label = sigmoid(sample->label / loss->scale);
      const float error = expected - by_label - (sample->half_points * 0.5f - by_label) * loss->result_weight;
      const float slope = 2 * error * expected * (1 - expected) * steepness;
      total += error * error;
      if (gradient) backward(&gradient->heads[1 + sample->bucket], &live[i], slope, head, &neurons, inputs);
    }
    for (const Segment *segment = segments; gradient && segment < end; segment = after(segment))
      spread_segment(gradient, segment, slots, live, loss->sparsity);
    lesson = (const int32_t *)end;
  }
  return total;
}
