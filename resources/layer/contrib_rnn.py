"""What tf.contrib.rnn had beyond tf.nn.rnn_cell. Variables keep their names, so old checkpoints load."""

import tensorflow.compat.v1 as tf

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def LSTMBlockCell(num_units, forget_bias=1.0, cell_clip=None, use_peephole=False, dtype=None, reuse=None, name=None):
    # type: (int, float, Any, bool, Any, Any, Any) -> Any
    """The same arithmetic as LSTMCell, in one kernel."""
    return tf.nn.rnn_cell.LSTMCell(
        num_units, use_peephole, cell_clip, forget_bias=forget_bias, dtype=dtype, reuse=reuse, name=name
    )


def stack_bidirectional_dynamic_rnn(
    cells_fw, cells_bw, inputs, initial_states_fw=None, initial_states_bw=None, scope=None, **options
):
    # type: (list[Any], list[Any], Any, Any, Any, Any, **Any) -> Any
    states = []
    with tf.variable_scope(scope or "stack_bidirectional_rnn"):
        for depth, (forward, backward) in enumerate(zip(cells_fw, cells_bw)):
            with tf.variable_scope("cell_%d" % depth):
                outputs, state = tf.nn.bidirectional_dynamic_rnn(
                    forward,
                    backward,
                    inputs,
                    initial_state_fw=initial_states_fw[depth] if initial_states_fw else None,
                    initial_state_bw=initial_states_bw[depth] if initial_states_bw else None,
                    **options,  # fmt: skip
                )
            inputs = tf.concat(outputs, 2)
            states.append(state)
    return (inputs,) + tuple(zip(*states))
