"""How PyTorch's layers, optimizers and launcher used to behave."""

from .hooks import wrap
from .restoring import defaulting, rule

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


@rule("torch-align-corners", "torch")
def align_sampling_grids(torch):
    # type: (Any) -> None
    wrap(torch.nn.functional, "grid_sample", defaulting(4, "align_corners", True))
    wrap(torch.nn.functional, "affine_grid", defaulting(2, "align_corners", True))


@rule("torch-upsample", "torch")
def align_upsampling(torch):
    # type: (Any) -> None
    def interpolate(original, input, size=None, scale_factor=None, mode="nearest", align_corners=None, *args, **kwargs):
        # type: (Any, Any, Any, Any, str, Any, *Any, **Any) -> Any
        aligned = True if align_corners is None and "linear" in mode else align_corners
        return original(input, size, scale_factor, mode, aligned, *args, **kwargs)

    wrap(torch.nn.functional, "interpolate", interpolate)


@rule("torch-batch-norm", "torch")
def start_batch_norm_at_random(torch):
    # type: (Any) -> None
    def reset(original, layer):
        # type: (Any, Any) -> None
        original(layer)
        if layer.affine:
            torch.nn.init.uniform_(layer.weight)

    # InstanceNorm was a kind of BatchNorm, and now only shares this base with it.
    norms = torch.nn.modules.batchnorm
    wrap(getattr(norms, "_NormBase", norms._BatchNorm), "reset_parameters", reset)


@rule("torch-loss-shapes", "torch")
def match_loss_shapes(torch):
    # type: (Any) -> None
    def loss(original, input, target, *args, **kwargs):
        # type: (Any, Any, Any, *Any, **Any) -> Any
        return original(input, target.reshape_as(input) if target.numel() == input.numel() else target, *args, **kwargs)

    wrap(torch.nn.functional, "binary_cross_entropy", loss)


@rule("torch-pos-weight", "torch")
def accept_plain_weight(torch):
    # type: (Any) -> None
    def loss(original, input, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> Any
        if kwargs.get("pos_weight") is not None and not torch.is_tensor(kwargs["pos_weight"]):
            kwargs["pos_weight"] = input.new_tensor(kwargs["pos_weight"])
        return original(input, *args, **kwargs)

    wrap(torch.nn.functional, "binary_cross_entropy_with_logits", loss)


@rule("torch-sequence-lengths", "torch")
def move_lengths_to_cpu(torch):
    # type: (Any) -> None
    def pack(original, input, lengths, *args, **kwargs):
        # type: (Any, Any, Any, *Any, **Any) -> Any
        return original(input, torch.as_tensor(lengths).cpu(), *args, **kwargs)

    wrap(torch.nn.utils.rnn, "pack_padded_sequence", pack)


@rule("torch-function-objects", "torch")
def call_function_objects(torch):
    # type: (Any) -> None
    def call(function, *inputs):
        # type: (Any, *Any) -> Any
        class Both(object):
            """What "self" was: the object with its own attributes, and the context of this call."""

            context = None  # type: Any

            def __getattr__(self, name):
                # type: (str) -> Any
                return getattr(self.context if hasattr(torch.autograd.Function, name) else function, name)

            def __setattr__(self, name, value):
                # type: (str, Any) -> None
                vars(self if name == "context" else function)[name] = value

        both = Both()

        def forward(context, *args):
            # type: (Any, *Any) -> Any
            both.context = context
            return type(function).forward(both, *args)

        def backward(context, *gradients):
            # type: (Any, *Any) -> Any
            return type(function).backward(both, *gradients)

        methods = {"forward": staticmethod(forward), "backward": staticmethod(backward)}
        static = type(type(function).__name__, (torch.autograd.Function,), methods)  # type: Any
        return static.apply(*inputs)

    torch.autograd.Function.__call__ = call


@rule("torch-zero-grad", "torch")
def keep_zero_gradients(torch):
    # type: (Any) -> None
    for owner in (torch.optim.Optimizer, torch.nn.Module):
        wrap(owner, "zero_grad", defaulting(1, "set_to_none", False))


@rule("torch-scheduler-start", "torch.optim.lr_scheduler")
def begin_schedule_at_first_step(schedulers):
    # type: (Any) -> None
    base = getattr(schedulers, "LRScheduler", schedulers._LRScheduler)

    def start(original, scheduler, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> None
        original(scheduler, *args, **kwargs)
        scheduler.awaits_first_step = True

    def step(original, scheduler, epoch=None):
        # type: (Any, Any, Any) -> None
        # The flag stays, so that a checkpoint overwrites that of the scheduler that loads it.
        is_first, scheduler.awaits_first_step = getattr(scheduler, "awaits_first_step", False), False
        if not is_first or epoch is not None:
            original(scheduler, epoch)

    wrap(base, "__init__", start)
    wrap(base, "step", step)


@rule("torch-scheduler-verbose", "torch.optim.lr_scheduler")
def ignore_verbose(schedulers):
    # type: (Any) -> None
    def start(original, scheduler, *args, **kwargs):
        # type: (Any, Any, *Any, **Any) -> None
        kwargs.pop("verbose", None)
        # These three have no other flag, and a subclass may pass this one by position.
        if original.__qualname__.split(".")[0] in ("LRScheduler", "_LRScheduler", "ReduceLROnPlateau"):
            args = tuple(each for each in args if not isinstance(each, bool))
        original(scheduler, *args, **kwargs)

    for each in list(vars(schedulers).values()):
        if isinstance(each, type) and issubclass(each, schedulers.LRScheduler) and "__init__" in vars(each):
            wrap(each, "__init__", start)


@rule("torch-local-rank", "argparse")
def accept_both_spellings(argparse):
    # type: (Any) -> None
    def add(original, parser, *names, **kwargs):
        # type: (Any, Any, *str, **Any) -> Any
        more = ("--local-rank",) if "--local_rank" in names and "--local-rank" not in names else ()
        return original(parser, *(names + more), **kwargs)

    wrap(argparse._ActionsContainer, "add_argument", add)
