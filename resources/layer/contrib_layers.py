"""What tf.contrib.layers and tf.contrib.framework had, and TF-Slim lacks."""

import tensorflow.compat.v1 as tf
import tf_slim

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

nest = tf.nest
argsort = tf.argsort
sort = tf.sort
is_tensor = tf.is_tensor


def get_name_scope():
    # type: () -> Any
    return tf.get_default_graph().get_name_scope()


def embed_sequence(ids, vocab_size=None, embed_dim=None, scope=None, reuse=None, **options):
    # type: (Any, Any, Any, Any, Any, **Any) -> Any
    with tf.variable_scope(scope, "EmbedSequence", reuse=reuse):
        shape = None if vocab_size is None else [vocab_size, embed_dim]
        return tf.nn.embedding_lookup(tf_slim.model_variable("embeddings", shape, **options), ids)
