"""TensorFlow 1's names and behaviour on TensorFlow 2, with the parts of tf.contrib that have a successor."""

import sys
import types

from .hooks import caller_is_project, wrap
from .restoring import facade, resolve, rule, supply

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

V1 = "tensorflow.compat.v1:"
CONTRIB = "tensorflow.contrib."


def own(module):
    # type: (str) -> str
    return __name__.rpartition(".")[0] + "." + module


@rule("tensorflow-v1", "tensorflow")
def put_v1_on_top(tf):
    # type: (Any) -> None
    """Keras and TensorFlow itself ask for compat.v2 by name, and are not affected."""
    v1 = resolve("tensorflow.compat.v1")
    v1.disable_v2_behavior()
    for name in dir(v1):
        if not name.startswith("_") and name != "compat":
            value = getattr(v1, name)
            setattr(tf, name, value)
            if isinstance(value, types.ModuleType) and name not in ("keras", "estimator"):
                # "from tensorflow.nn import ..." looks here. Asking a lazy module for anything would load it.
                sys.modules["tensorflow." + name] = value if type(value) is types.ModuleType else facade_of(name)


def facade_of(name):
    # type: (str) -> Any
    sys.modules.pop("tensorflow." + name, None)
    return facade("tensorflow." + name, V1 + name)


@rule("tensorflow-flags", "tensorflow.python.platform.flags")
def parse_flags_as_before(flags):
    # type: (Any) -> None
    def look_up(original, wrapper, name):
        # type: (Any, Any, str) -> Any
        if name == "_parse_flags":
            return lambda args=None: wrapper(sys.argv[:1] + list(args or sys.argv[1:]), known_only=True)[1:]
        # Inside a class, Python puts the class's name before "__flags".
        if name.endswith("__flags") and caller_is_project():
            wrapper._parse_flags()
            modules = wrapper.flags_by_module_dict().items()
            ours = [flag for module, each in modules if not module.startswith(("absl", "tensorflow")) for flag in each]
            return dict((flag.name, flag.value) for flag in ours)
        return original(wrapper, name)

    wrap(type(flags.FLAGS), "__getattribute__", look_up)


@rule("tensorflow-contrib-slim", "tensorflow")
def restore_slim(_tf):
    # type: (Any) -> None
    for name in ("slim", "slim.python", "slim.python.slim", "layers", "layers.python", "layers.python.layers"):
        facade(CONTRIB + name, "tf_slim", own("contrib_layers"))
    for name in ("layers", "initializers", "regularizers", "utils", "optimizers"):
        facade(CONTRIB + "layers.python.layers." + name, "tf_slim.layers." + name)
    for name in ("framework", "framework.python", "framework.python.ops"):
        facade(CONTRIB + name, own("contrib_layers"), "tf_slim", V1 + "train")
    facade(CONTRIB + "framework.python.ops.variables", "tf_slim.ops.variables")
    facade(CONTRIB + "losses", "tf_slim.losses.loss_ops")
    facade(CONTRIB + "metrics", "tf_slim.metrics")
    for nets in ("slim.nets", "slim.python.slim.nets"):
        for name in ("alexnet", "inception", "overfeat", "resnet_utils", "resnet_v1", "resnet_v2", "vgg"):
            facade(CONTRIB + nets + "." + name, "tf_slim.nets." + name)


@rule("tensorflow-contrib-rnn", "tensorflow")
def restore_rnn(_tf):
    # type: (Any) -> None
    facade(CONTRIB + "rnn", own("contrib_rnn"), V1 + "nn.rnn_cell", V1 + "nn")


@rule("tensorflow-contrib-seq2seq", "tensorflow")
def restore_seq2seq(_tf):
    # type: (Any) -> None
    facade(CONTRIB + "seq2seq", own("contrib_seq2seq"))
    facade(CONTRIB + "legacy_seq2seq", own("contrib_seq2seq:Legacy"))


@rule("tensorflow-contrib-distributions", "tensorflow")
def restore_distributions(_tf):
    # type: (Any) -> None
    facade(CONTRIB + "distributions", V1 + "distributions", "tensorflow_probability:distributions")


@rule("tensorflow-contrib-moved", "tensorflow")
def restore_moved_parts(_tf):
    # type: (Any) -> None
    facade(CONTRIB + "data", V1 + "data.experimental", V1 + "data")
    facade(CONTRIB + "cluster_resolver", V1 + "distribute.cluster_resolver")
    facade(CONTRIB + "staging", "tensorflow.python.ops.data_flow_ops")
    facade(CONTRIB + "keras", V1 + "keras")
    facade(CONTRIB + "tpu", V1 + "tpu", "tensorflow:estimator.tpu")
    facade(CONTRIB + "training", own("contrib_training"))


@rule("tensorflow-vocabulary", "tensorflow")
def restore_vocabulary(_tf):
    # type: (Any) -> None
    facade(CONTRIB + "learn.preprocessing", own("contrib_text"))


@rule("tensorflow-mnist", "tensorflow")
def restore_mnist(_tf):
    # type: (Any) -> None
    facade("tensorflow.examples.tutorials.mnist.input_data", own("contrib_mnist"))
    facade(CONTRIB + "learn.python.learn.datasets.mnist", own("contrib_mnist"))


@rule("tensorflow-estimator", "tensorflow")
def restore_estimator(tf):
    # type: (Any) -> None
    # Estimator asks these whether it is one of several workers.
    facade(
        "tensorflow.python.distribute.estimator_training",
        init_run_config=lambda _config, _cluster: None,
        should_run_distribute_coordinator=lambda _config: False,
    )
    # It also imports these, which only a TPU needs.
    optimizers = ("Adagrad", "Adam", "Ftrl", "Momentum", "ProximalAdagrad", "RMSProp", "StochasticGradientDescent")
    for name in ("tpu_embedding", "tpu_embedding_gradient", "session_support"):
        facade("tensorflow.python.tpu." + name, **dict((each + "Parameters", object) for each in optimizers))
    exports = resolve("tensorflow.python.util.tf_export")
    supply(exports, ESTIMATOR_API_NAME="estimator")
    for attributes in (exports.API_ATTRS, exports.API_ATTRS_V1):
        attributes["estimator"] = attributes["tensorflow"]._make(
            "_estimator" + each for each in attributes["tensorflow"]
        )
    api = "v2" if tf.executing_eagerly() else "v1"
    estimator = facade("tensorflow.estimator", "tensorflow_estimator.python.estimator.api._%s.estimator" % api)
    supply(resolve("tensorflow.compat.v1"), estimator=estimator)
