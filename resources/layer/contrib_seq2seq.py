"""The losses and the plain decoder of tf.contrib.seq2seq. Attention and beam search are not here."""

import collections

import tensorflow.compat.v1 as tf

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

BasicDecoderOutput = collections.namedtuple("BasicDecoderOutput", "rnn_output sample_id")
TINY = 1e-12


def weighted_entropy(logits, targets, weights, loss_function):
    # type: (Any, Any, Any, Any) -> Any
    labels = targets if loss_function else tf.reshape(targets, [-1])
    return (loss_function or tf.nn.sparse_softmax_cross_entropy_with_logits)(labels=labels, logits=logits) * weights


def sequence_loss(
    logits,
    targets,
    weights,
    average_across_timesteps=True,
    average_across_batch=True,
    softmax_loss_function=None,
    name=None,
):
    # type: (Any, Any, Any, bool, bool, Any, Any) -> Any
    rows = tf.reshape(logits, [-1, tf.shape(logits)[2]])
    losses = weighted_entropy(rows, tf.reshape(targets, [-1]), tf.reshape(weights, [-1]), softmax_loss_function)
    losses = tf.reshape(losses, tf.shape(targets))
    axes = [axis for axis, averaged in enumerate([average_across_batch, average_across_timesteps]) if averaged]
    return tf.div_no_nan(tf.reduce_sum(losses, axes), tf.reduce_sum(weights, axes)) if axes else losses


def tile_batch(t, multiplier):
    # type: (Any, int) -> Any
    return tf.nest.map_structure(lambda each: tf.repeat(each, multiplier, axis=0), t)


class TrainingHelper(object):
    def __init__(self, inputs, sequence_length, time_major=False, name=None):
        # type: (Any, Any, bool, Any) -> None
        self.steps = tf.convert_to_tensor(inputs) if time_major else tf.transpose(inputs, [1, 0, 2])
        self.lengths = tf.cast(sequence_length, tf.int32)

    def start(self):
        # type: () -> Any
        return self.advance(-1, None)

    def advance(self, time, _sample):
        # type: (Any, Any) -> Any
        """Which sequences have ended, and the next inputs."""
        return time + 1 >= self.lengths, self.steps[tf.minimum(time + 1, tf.shape(self.steps)[0] - 1)]


class GreedyEmbeddingHelper(object):
    def __init__(self, embedding, start_tokens, end_token):
        # type: (Any, Any, Any) -> None
        self.embed = embedding if callable(embedding) else lambda ids: tf.nn.embedding_lookup(embedding, ids)
        self.first = tf.convert_to_tensor(start_tokens, tf.int32)
        self.last = end_token

    def start(self):
        # type: () -> Any
        return tf.zeros_like(self.first, tf.bool), self.embed(self.first)

    def advance(self, _time, sample):
        # type: (Any, Any) -> Any
        return tf.equal(sample, self.last), self.embed(sample)


class BasicDecoder(object):
    def __init__(self, cell, helper, initial_state, output_layer=None):
        # type: (Any, Any, Any, Any) -> None
        self.cell, self.helper, self.initial_state, self.output_layer = cell, helper, initial_state, output_layer


def dynamic_decode(
    decoder, output_time_major=False, impute_finished=False, maximum_iterations=None, scope=None, **options
):
    # type: (BasicDecoder, bool, bool, Any, Any, **Any) -> Any
    def step(time, ended, inputs, state, lengths, outputs, samples):
        # type: (Any, Any, Any, Any, Any, Any, Any) -> Any
        output, new_state = decoder.cell(inputs, state)
        output = decoder.output_layer(output) if decoder.output_layer else output
        sample = tf.argmax(output, -1, output_type=tf.int32)
        ends, following = decoder.helper.advance(time, sample)
        if impute_finished:
            output, sample = (tf.where(ended, tf.zeros_like(each), each) for each in (output, sample))
            new_state = tf.nest.map_structure(lambda old, new: tf.where(ended, old, new), state, new_state)
        lengths += tf.cast(~ended, tf.int32)
        written = [outputs.write(time, output), samples.write(time, sample)]
        return [time + 1, tf.reshape(ended | ends, tf.shape(ended)), following, new_state, lengths] + written

    with tf.variable_scope(scope, "decoder"):
        ended, inputs = decoder.helper.start()
        arrays = [tf.TensorArray(dtype, 0, dynamic_size=True) for dtype in (inputs.dtype, tf.int32)]
        _, _, _, state, lengths, outputs, samples = tf.while_loop(
            lambda _time, ended, *_rest: ~tf.reduce_all(ended),
            step,
            [0, ended, inputs, decoder.initial_state, tf.zeros_like(ended, tf.int32)] + arrays,
            maximum_iterations=maximum_iterations,
            **options,  # fmt: skip
        )
        result = outputs.stack(), samples.stack()
        if not output_time_major:
            result = tf.transpose(result[0], [1, 0, 2]), tf.transpose(result[1], [1, 0])
        return BasicDecoderOutput(*result), state, lengths


class Legacy(object):
    """tf.contrib.legacy_seq2seq, where a sequence is a list of steps."""

    @staticmethod
    def sequence_loss_by_example(
        logits, targets, weights, average_across_timesteps=True, softmax_loss_function=None, name=None
    ):
        # type: (Any, Any, Any, bool, Any, Any) -> Any
        total = tf.add_n([weighted_entropy(*step + (softmax_loss_function,)) for step in zip(logits, targets, weights)])
        return total / (tf.add_n(list(weights)) + TINY) if average_across_timesteps else total

    @staticmethod
    def sequence_loss(logits, targets, weights, average_across_timesteps=True, average_across_batch=True, **options):
        # type: (Any, Any, Any, bool, bool, **Any) -> Any
        each = Legacy.sequence_loss_by_example(logits, targets, weights, average_across_timesteps, **options)
        return tf.reduce_mean(each) if average_across_batch else tf.reduce_sum(each)

    @staticmethod
    def rnn_decoder(decoder_inputs, initial_state, cell, loop_function=None, scope=None):
        # type: (Any, Any, Any, Any, Any) -> Any
        outputs, state = [], initial_state  # type: list[Any], Any
        with tf.variable_scope(scope or "rnn_decoder") as variables:
            for time, inputs in enumerate(decoder_inputs):
                if outputs:
                    variables.reuse_variables()
                    inputs = loop_function(outputs[-1], time) if loop_function else inputs
                output, state = cell(inputs, state)
                outputs.append(output)
        return outputs, state
