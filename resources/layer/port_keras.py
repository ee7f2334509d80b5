"""Keras 2, as old code knew it."""

from .hooks import import_instead, wrap
from .restoring import defaulting, facade, renaming, resolve, rule, supply

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

# Up to 2.15 it is called keras, and then tf_keras.
KERAS = ("keras", "tf_keras")
LAYER_MODULES = """advanced_activations convolutional convolutional_recurrent core embeddings local merge noise
normalization pooling recurrent wrappers"""
UTILITY_MODULES = "data_utils generic_utils io_utils layer_utils np_utils vis_utils"


@rule("keras-2", "os")
def import_keras_2(_os):
    # type: (Any) -> None
    import_instead("keras", "tf_keras", first="tensorflow")
    # TensorFlow's inner modules look for these in the wrong place.
    import_instead("tf_keras.legacy_tf_layers", "tf_keras.src.legacy_tf_layers", first="tensorflow")


def gather(name, *sources):
    # type: (str, *Any) -> None
    """Gives a module the public names of `sources`, whether or not this release still has a module of that name."""
    try:
        module = resolve(name)
    except ImportError:
        facade(name, *sources)
        return
    for source in sources:
        supply(module, **dict(each for each in vars(source).items() if not each[0].startswith("_")))


@rule("keras-modules", *KERAS)
def restore_modules(keras):
    # type: (Any) -> None
    top = keras.__name__ + "."
    old = resolve(top + "api._v1.keras")
    gather(top + "layers", old.layers)
    gather(top + "backend", old.backend)
    gather(top + "utils", old.utils)
    for name in LAYER_MODULES.split():
        gather(top + "layers." + name, keras.layers)
    for name in UTILITY_MODULES.split():
        gather(top + "utils." + name, old.utils)
    for name in ("engine", "engine.topology", "engine.network", "engine.training", "engine.base_layer"):
        gather(top + name, old.models, keras.layers)
    for name in ("tensorflow_backend", "common"):
        facade(top + "backend." + name, keras.backend)
    facade(top + "objectives", old.losses)
    gather(top + "preprocessing.sequence", old.preprocessing.sequence)
    gather(top + "preprocessing.image", old.preprocessing.image)
    orders = {"tf": "channels_last", "th": "channels_first"}
    supply(
        keras.backend,
        image_dim_ordering=lambda: "tf" if keras.backend.image_data_format() == orders["tf"] else "th",
        set_image_dim_ordering=lambda order: keras.backend.set_image_data_format(orders[order]),
    )


@rule("keras-sequential", *KERAS)
def restore_predictions(keras):
    # type: (Any) -> None
    def predict_classes(model, x, batch_size=32, verbose=0):
        # type: (Any, Any, int, int) -> Any
        scores = model.predict(x, batch_size=batch_size, verbose=verbose)
        return scores.argmax(axis=-1) if scores.shape[-1] > 1 else (scores > 0.5).astype("int32")

    supply(keras.Sequential, predict_classes=predict_classes, predict_proba=keras.Sequential.predict)


@rule("keras-1-arguments", *KERAS)
def accept_keras_1_arguments(keras):
    # type: (Any) -> None
    common = {
        "init": "kernel_initializer",
        "W_regularizer": "kernel_regularizer",
        "b_regularizer": "bias_regularizer",
        "W_constraint": "kernel_constraint",
        "b_constraint": "bias_constraint",
        "bias": "use_bias",
        "output_dim": "units",
        "nb_filter": "filters",
        "filter_length": "kernel_size",
        "border_mode": "padding",
        "subsample": "strides",
        "subsample_length": "strides",
        "pool_length": "pool_size",
    }

    def two_sides(original, layer, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> None
        """Conv2D(32, 3, 3) meant a 3 by 3 kernel, and today means a stride of 3."""
        if len(args) == 3 and isinstance(args[2], int) and not set(kwargs) & {"padding", "strides", "data_format"}:
            args = (args[0], args[1:])
        elif "nb_row" in kwargs:
            kwargs["kernel_size"] = (kwargs.pop("nb_row"), kwargs.pop("nb_col"))
        original(layer, *args, **kwargs)

    for name in ("Dense", "Conv1D", "Conv2D", "MaxPooling1D", "MaxPooling2D", "AveragePooling1D", "AveragePooling2D"):
        wrap(getattr(keras.layers, name), "__init__", renaming(**common))
    wrap(keras.layers.Conv2D, "__init__", two_sides)
    # Which class a Model becomes is decided from its arguments, before they reach the constructor.
    graph = renaming(input="inputs", output="outputs")
    create = keras.Model.__new__
    keras.Model.__new__ = staticmethod(lambda *args, **kwargs: graph(create, *args, **kwargs))
    for name in ("engine.training", "engine.training_v1", "engine.functional"):
        module = resolve(keras.Model.__module__.replace("engine.training", name))
        wrap(getattr(module, "Functional", None), "__init__", graph)
        wrap(getattr(module, "Model", None), "fit", renaming(nb_epoch="epochs"))


@rule("keras-recurrent-defaults", *KERAS)
def use_hard_sigmoid(keras):
    # type: (Any) -> None
    old = resolve(keras.__name__ + ".api._v1.keras")
    for name in ("LSTM", "LSTMCell", "GRU", "GRUCell"):
        setattr(keras.layers, name, getattr(old.layers, name))


@rule("keras-gru", *KERAS)
def reset_before_multiplying(keras):
    # type: (Any) -> None
    for layer in (keras.layers.GRU, keras.layers.GRUCell):
        wrap(layer, "__init__", defaulting(99, "reset_after", False))


@rule("keras-optimizers", "*.keras.optimizers", "tf_keras.optimizers")
def use_legacy_optimizers(optimizers):
    # type: (Any) -> None
    legacy = getattr(optimizers, "legacy", None)
    for name in dir(legacy):
        if isinstance(getattr(legacy, name), type) and not name.startswith("_"):
            setattr(optimizers, name, getattr(legacy, name))


@rule("keras-progress-bar", "*.keras.callbacks", "*.keras.src.callbacks", "tf_keras.src.callbacks")
def count_batches(callbacks):
    # type: (Any) -> None
    def batch_end(logger, _batch, logs=None):
        # type: (Any, int, Any) -> None
        logger.on_train_batch_end(logger.seen, logs)

    if hasattr(callbacks, "ProgbarLogger"):
        callbacks.ProgbarLogger.on_batch_end = batch_end
