"""Knows a training step when a framework takes one."""

import re
import sys

from .events import count_step, send_once
from .hooks import after_import, wrap

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def flattened(value):
    # type: (Any) -> list[Any]
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value, key=str)]
    if isinstance(value, (list, tuple)):
        return [leaf for item in value for leaf in flattened(item)]
    return [value]


def is_real_number(value):
    # type: (Any) -> bool
    return "float" in str(getattr(value, "dtype", "")) and getattr(value, "shape", None) == ()


def first_number(values):
    # type: (Any) -> Any
    return next((each for each in flattened(values) if is_real_number(each)), None)


def noting_work(original, *args, **kwargs):
    # type: (Any, *Any, **Any) -> Any
    result = original(*args, **kwargs)
    send_once("work")
    return result


def watch_torch(torch):
    # type: (Any) -> None
    state = {"loss": None, "depth": 0, "has_optimizer": False}  # type: dict[str, Any]

    def count(source):
        # type: (str) -> None
        loss = state["loss"]

        def describe():
            # type: () -> dict[str, Any]
            on_gpu = loss.is_cuda
            memory = torch.cuda.max_memory_allocated() if on_gpu and hasattr(torch.cuda, "max_memory_allocated") else 0
            return {"loss": loss.float().mean(), "device": "gpu" if on_gpu else "cpu", "gpu_memory": memory}

        # Without a backward pass, a step changes nothing.
        if loss is not None:
            count_step(source, describe)

    def backward(original, tensors, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        result = original(tensors, *args, **kwargs)
        state["loss"] = state.pop("unscaled", flattened(tensors)[0].data)
        if not state["has_optimizer"]:
            count("backward")  # The code may update its weights by hand.
        return result

    def gradient(original, outputs, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        result = original(outputs, *args, **kwargs)
        state["loss"] = flattened(outputs)[0].data
        return result

    def scale(original, scaler, outputs):
        # type: (Any, Any, Any) -> Any
        state["unscaled"] = flattened(outputs)[0].data
        return original(scaler, outputs)

    def step(original, optimizer, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        state["depth"] += 1
        try:
            result = original(optimizer, *args, **kwargs)
        finally:
            state["depth"] -= 1
        if state["depth"] == 0:
            count("optimizer %d" % id(optimizer))
        return result

    def start(original, optimizer, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        state["has_optimizer"] = True
        wrap(type(optimizer), "step", step)
        return original(optimizer, *args, **kwargs)

    def first_forward(original, module, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        torch.nn.Module.__call__ = plain_call
        return noting_work(original, module, *args, **kwargs)

    plain_call = torch.nn.Module.__dict__["__call__"]
    wrap(torch.nn.Module, "__call__", first_forward)
    wrap(torch.autograd, "backward", backward)
    wrap(torch.autograd, "grad", gradient)
    wrap(getattr(getattr(torch, "amp", None), "GradScaler", None), "scale", scale)
    wrap(getattr(getattr(torch.cuda, "amp", None), "GradScaler", None), "scale", scale)
    wrap(torch.optim.Optimizer, "__init__", start)


def updates_weights(operations):
    # type: (list[Any]) -> bool
    """Whether running these both computes a gradient and changes a variable."""
    seen = set(operations)
    waiting = list(operations)
    while waiting:
        operation = waiting.pop()
        for source in [each.op for each in operation.inputs] + list(operation.control_inputs):
            if source not in seen:
                seen.add(source)
                waiting.append(source)
    return any("gradient" in each.name.lower() and "stop" not in each.name.lower() for each in seen) and any(
        re.search("Apply|Assign|Scatter(Add|Sub|Update)", each.type) for each in seen
    )


def device_of(devices):
    # type: (Any) -> str
    return "gpu" if any("GPU" in str(getattr(each, "name", each)).replace("XLA_GPU", "") for each in devices) else "cpu"


MINIMISED = set()  # type: set[str]


def note_minimised(original, optimizer, loss, *args, **kwargs):
    # type: (Any, Any, Any, *Any, **Any) -> Any
    MINIMISED.add(getattr(loss, "name", ""))
    return original(optimizer, loss, *args, **kwargs)


def loss_among(fetches, results):
    # type: (list[Any], list[Any]) -> Any
    """What an optimizer was given, else what is called a loss, else the only number."""
    numbers = [(getattr(each, "name", ""), value) for each, value in zip(fetches, results) if is_real_number(value)]
    chosen = [value for name, value in numbers if name in MINIMISED]
    chosen += [value for name, value in numbers if re.search("(?i)loss|cost", name)]
    return first_number(chosen or [value for _, value in numbers if len(numbers) == 1])


def watch_session(module):
    # type: (Any) -> None
    known = {}  # type: dict[tuple[int, ...], dict[str, Any]]

    def run(original, session, fetches, *args, **kwargs):
        # type: (Any, Any, Any, *Any, **Any) -> Any
        result = original(session, fetches, *args, **kwargs)
        wanted = flattened(fetches)
        key = tuple(map(id, wanted))
        if key not in known:
            operations = [getattr(each, "op", each) for each in wanted]
            trains = updates_weights([each for each in operations if hasattr(each, "control_inputs")])
            device = device_of(session.list_devices()) if trains and hasattr(session, "list_devices") else None
            # The fetches are kept, so that no other object can take their ids.
            known[key] = {"trains": trains, "device": device, "fetches": wanted}
        if known[key]["trains"]:
            loss = loss_among(wanted, flattened(result))
            count_step("session %d" % hash(key), lambda: {"loss": loss, "device": known[key]["device"]})
        elif kwargs.get("feed_dict") or args:
            send_once("work")
        return result

    wrap(module.BaseSession, "run", run)


def tensorflow_device():
    # type: () -> str | None
    config = getattr(sys.modules.get("tensorflow"), "config", None)
    return device_of(config.list_logical_devices()) if config and hasattr(config, "list_logical_devices") else None


def watch_keras_callbacks(module):
    # type: (Any) -> None
    def batch_end(original, callbacks, batch, logs=None):
        # type: (Any, Any, Any, Any) -> Any
        count_step("keras", lambda: {"loss": (logs or {}).get("loss"), "device": tensorflow_device()})
        return original(callbacks, batch, logs)

    def any_batch(original, callbacks, mode, hook, batch, logs=None):
        # type: (Any, Any, str, str, Any, Any) -> Any
        if (mode, hook) == ("train", "end"):
            count_step("keras", lambda: {"loss": (logs or {}).get("loss"), "device": tensorflow_device()})
        send_once("work")
        return original(callbacks, mode, hook, batch, logs)

    callbacks = getattr(module, "CallbackList", None)
    if hasattr(callbacks, "_call_batch_hook"):
        wrap(callbacks, "_call_batch_hook", any_batch)
    else:
        wrap(callbacks, "on_train_batch_end" if hasattr(callbacks, "on_train_batch_end") else "on_batch_end", batch_end)


def keras_batch(original, *args, **kwargs):
    # type: (Any, *Any, **Any) -> Any
    result = original(*args, **kwargs)
    loss = result.get("loss") if isinstance(result, dict) else flattened(result)[0]
    count_step("batch %d" % id(args[0]), lambda: {"loss": loss, "device": tensorflow_device()})
    return result


def watch_keras_model(module):
    # type: (Any) -> None
    wrap(module.Model, "train_on_batch", keras_batch)
    wrap(module.Model, "evaluate", noting_work)
    wrap(module.Model, "predict", noting_work)


def tape_gradient(original, tape, target, *args, **kwargs):
    # type: (Any, Any, Any, *Any, **Any) -> Any
    result = original(tape, target, *args, **kwargs)
    if hasattr(target, "numpy") and is_real_number(target) and "Eager" in type(target).__name__:
        count_step("tape", lambda: {"loss": target, "device": device_of([target.device])})
    return result


def watch_traced_functions(module):
    # type: (Any) -> None
    """A tf.function runs its Python only once, so its graph is asked whether it trains."""
    trains = {}  # type: dict[Any, bool]

    def call(original, function, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        result = original(function, *args, **kwargs)
        if function.graph not in trains:
            operations = function.graph.get_operations()
            changes = any(each._is_stateful and re.search("Assign|PartitionedCall", each.type) for each in operations)
            has_gradient = any("gradient" in each.name for each in operations)
            trains[function.graph] = (changes and has_gradient) or any("Apply" in each.type for each in operations)
        if trains[function.graph] and sys.modules["tensorflow"].executing_eagerly():
            count_step(
                "function %d" % id(function), lambda: {"loss": first_number(result), "device": tensorflow_device()}
            )
        return result

    wrap(getattr(module, "ConcreteFunction", None), "_call_flat", call)


def watch_theano(theano):
    # type: (Any) -> None
    def call(original, function, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        result = original(function, *args, **kwargs)
        # Drawing random numbers updates a shared variable too, but through its default update.
        inputs = function.maker.inputs
        if any(each.update is not None and not hasattr(each.variable, "default_update") for each in inputs):
            device = "cpu" if theano.config.device == "cpu" else "gpu"
            count_step("theano %d" % id(function), lambda: {"loss": first_number(result), "device": device})
        send_once("work")
        return result

    wrap(theano.compile.Function, "__call__", call)


def watch_mxnet(mxnet):
    # type: (Any) -> None
    def update(original, owner, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        result = original(owner, *args, **kwargs)
        places = getattr(owner, "_context", None) or getattr(owner, "_contexts", [])
        count_step("mxnet %d" % id(owner), lambda: {"device": "gpu" if "gpu" in str(places) else "cpu"})
        return result

    wrap(mxnet.module.Module, "update", update)
    wrap(getattr(getattr(mxnet, "gluon", None), "Trainer", None), "step", update)


def note_jax_device(original, *args, **kwargs):
    # type: (Any, *Any, **Any) -> Any
    """JAX compiles its steps, so they are known from the output alone."""
    send_once("device", "cpu" if sys.modules["jax"].devices()[0].platform == "cpu" else "gpu")
    return original(*args, **kwargs)


def install():
    # type: () -> None
    after_import("torch", watch_torch)
    after_import("*.python.client.session", watch_session)
    after_import(
        "*.python.training.optimizer", lambda module: wrap(module.Optimizer, "compute_gradients", note_minimised)
    )
    for name in ("callbacks", "callbacks.callbacks", "src.callbacks", "src.callbacks.callback_list"):
        for package in ("*.keras.", "tf_keras."):
            after_import(package + name, watch_keras_callbacks)
    for name in ("*.keras.engine.training", "*.keras.src.engine.training", "tf_keras.src.engine.training"):
        after_import(name, watch_keras_model)
    after_import(
        "*.python.eager.backprop", lambda module: wrap(getattr(module, "GradientTape", None), "gradient", tape_gradient)
    )
    for name in ("function", "polymorphic_function.monomorphic_function", "polymorphic_function.concrete_function"):
        after_import("*.python.eager." + name, watch_traced_functions)
    after_import("theano", watch_theano)
    after_import("mxnet", watch_mxnet)
    after_import("optax", lambda optax: wrap(optax, "apply_updates", note_jax_device))
