"""One adapter for each framework, so that probe_compute.py can ask them all for the same operations.

A convolution takes NCHW images and OIHW filters, with stride 1, no padding and no flipping of the filters.
"""

from importlib import import_module

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

MATMUL = "matmul"
CONVOLUTION = "convolution"
LEARNING_RATE = 4.0


class NoDeviceError(Exception):
    """The framework sees no GPU."""


class Computation(object):
    """An operation whose operands are already on the device.

    run() computes and waits, leaving the result on the device. fetch() computes and returns a NumPy array.
    """

    def __init__(self, run, fetch):
        # type: (Callable[[], Any], Callable[[], Any]) -> None
        self.run = run
        self.fetch = fetch


class Adapter(object):
    def __init__(self, framework, gpu):
        # type: (Any, bool) -> None
        self.framework = framework
        self.gpu = gpu

    def sees_gpu(self):
        # type: () -> bool
        raise NotImplementedError

    def prepare(self, operation, left, right):
        # type: (str, Any, Any) -> Computation
        raise NotImplementedError

    def train(self, images, filters):
        # type: (Any, Any) -> Any
        """The filters after one step of gradient descent on the mean square of the convolution. None if untried."""
        return None


class TensorFlow(Adapter):
    """Uses graphs and sessions, the one interface that every release has."""

    def __init__(self, framework, gpu):
        # type: (Any, bool) -> None
        Adapter.__init__(self, framework if hasattr(framework, "Session") else framework.compat.v1, gpu)

    def session(self):
        # type: () -> Any
        tf = self.framework
        config = tf.ConfigProto(allow_soft_placement=False, device_count={"GPU": int(self.gpu)})
        return tf.Session(graph=tf.Graph(), config=config)

    def sees_gpu(self):
        # type: () -> bool
        devices = import_module("tensorflow.python.client.device_lib").list_local_devices()
        return any(device.device_type == "GPU" for device in devices)

    def prepare(self, operation, left, right):
        # type: (str, Any, Any) -> Computation
        tf = self.framework
        session = self.session()
        with session.graph.as_default(), tf.device("/gpu:0" if self.gpu else "/cpu:0"):
            # Variables stay on the device, and the optimiser cannot fold them away as it does constants.
            if operation == MATMUL:
                result = tf.matmul(tf.Variable(left), tf.Variable(right))
            else:
                images = tf.Variable(left.transpose(0, 2, 3, 1))
                filters = tf.Variable(right.transpose(2, 3, 1, 0))
                result = tf.transpose(tf.nn.conv2d(images, filters, [1, 1, 1, 1], "VALID"), [0, 3, 1, 2])
            total = tf.reduce_sum(result)
            session.run([variable.initializer for variable in tf.global_variables()])
        return Computation(lambda: session.run(total), lambda: session.run(result))

    def train(self, images, filters):
        # type: (Any, Any) -> Any
        tf = self.framework
        images, filters = images.transpose(0, 2, 3, 1), filters.transpose(2, 3, 1, 0)
        device = "/gpu:0" if self.gpu else "/cpu:0"

        def loss_of(weights):
            # type: (Any) -> Any
            return tf.reduce_mean(tf.square(tf.nn.conv2d(images, weights, [1, 1, 1, 1], "VALID")))

        if getattr(tf, "executing_eagerly", bool)():
            # Keras's optimizers compile with XLA, which needs files that no other operation does.
            with tf.device(device):
                weights = tf.Variable(filters)
                with tf.GradientTape() as tape:
                    loss = loss_of(weights)
                optimizer = import_module("tensorflow").keras.optimizers.SGD(LEARNING_RATE)
                optimizer.apply_gradients([(tape.gradient(loss, weights), weights)])
            return weights.numpy().transpose(3, 2, 0, 1)
        session = self.session()
        with session.graph.as_default(), tf.device(device):
            weights = tf.Variable(filters)
            step = tf.train.GradientDescentOptimizer(LEARNING_RATE).minimize(loss_of(weights))
        session.run(weights.initializer)
        session.run(step)
        return session.run(weights).transpose(3, 2, 0, 1)


class Torch(Adapter):
    def sees_gpu(self):
        # type: () -> bool
        return bool(self.framework.cuda.is_available() and self.framework.cuda.device_count())

    def tensor(self, array, learns=False):
        # type: (Any, bool) -> Any
        tensor = self.framework.from_numpy(array)
        return self.framework.autograd.Variable(tensor.cuda() if self.gpu else tensor, requires_grad=learns)

    def prepare(self, operation, left, right):
        # type: (str, Any, Any) -> Computation
        torch = self.framework
        function = torch.matmul if operation == MATMUL else torch.nn.functional.conv2d
        tensors = [self.tensor(left), self.tensor(right)]

        def run():
            # type: () -> None
            function(*tensors)
            if self.gpu:
                torch.cuda.synchronize()

        return Computation(run, lambda: function(*tensors).data.cpu().numpy())

    def train(self, images, filters):
        # type: (Any, Any) -> Any
        weights = self.tensor(filters, learns=True)
        optimizer = self.framework.optim.SGD([weights], lr=LEARNING_RATE)
        self.framework.nn.functional.conv2d(self.tensor(images), weights).pow(2).mean().backward()
        optimizer.step()
        return weights.data.cpu().numpy()


class Jax(Adapter):
    def sees_gpu(self):
        # type: () -> bool
        try:
            return bool(self.framework.devices("gpu"))
        except RuntimeError:
            return False

    def prepare(self, operation, left, right):
        # type: (str, Any, Any) -> Computation
        jax = self.framework
        device = jax.devices("gpu" if self.gpu else "cpu")[0]
        first, second = jax.device_put(left, device), jax.device_put(right, device)

        def run():
            # type: () -> Any
            result = jax.lax.dot(first, second) if operation == MATMUL else jax.lax.conv(first, second, (1, 1), "VALID")
            return result.block_until_ready()

        return Computation(run, lambda: jax.device_get(run()))

    def train(self, images, filters):
        # type: (Any, Any) -> Any
        jax = self.framework
        gradient = jax.grad(lambda weights, batch: (jax.lax.conv(batch, weights, (1, 1), "VALID") ** 2).mean())
        step = jax.jit(lambda weights, batch: weights - LEARNING_RATE * gradient(weights, batch))
        return jax.device_get(step(*jax.device_put((filters, images), jax.devices("gpu" if self.gpu else "cpu")[0])))


class MXNet(Adapter):
    def sees_gpu(self):
        # type: () -> bool
        mx = self.framework
        try:
            # context.num_gpus() is missing from the early releases.
            mx.nd.zeros((1,), ctx=mx.gpu()).wait_to_read()
        except mx.base.MXNetError as error:
            if "no kernel image" in str(error) or "invalid device function" in str(error):
                raise
            return False
        return True

    def prepare(self, operation, left, right):
        # type: (str, Any, Any) -> Computation
        mx = self.framework
        first, second = [mx.nd.array(array, ctx=mx.gpu() if self.gpu else mx.cpu()) for array in (left, right)]

        def start():
            # type: () -> Any
            if operation == MATMUL:
                return mx.nd.dot(first, second)
            return mx.nd.Convolution(first, second, kernel=right.shape[2:], num_filter=len(right), no_bias=True)

        return Computation(lambda: start().wait_to_read(), lambda: start().asnumpy())

    def train(self, images, filters):
        # type: (Any, Any) -> Any
        mx = self.framework
        batch, weights = [mx.nd.array(array, ctx=mx.gpu() if self.gpu else mx.cpu()) for array in (images, filters)]
        weights.attach_grad()
        with mx.autograd.record():
            result = mx.nd.Convolution(batch, weights, kernel=filters.shape[2:], num_filter=len(filters), no_bias=True)
            loss = mx.nd.mean(mx.nd.square(result))
        loss.backward()
        return mx.nd.sgd_update(weights, weights.grad, lr=LEARNING_RATE).asnumpy()


class Paddle(Adapter):
    def __init__(self, framework, gpu):
        # type: (Any, bool) -> None
        self.is_fluid = not hasattr(framework, "set_device")
        Adapter.__init__(self, import_module("paddle.fluid") if self.is_fluid else framework, gpu)

    def sees_gpu(self):
        # type: () -> bool
        paddle = self.framework
        core = paddle.base.core if hasattr(paddle, "base") else import_module("paddle.fluid").core
        return bool(core.is_compiled_with_cuda() and core.get_cuda_device_count())

    def prepare(self, operation, left, right):
        # type: (str, Any, Any) -> Computation
        start = (self.bind_fluid if self.is_fluid else self.bind)(operation, left, right)
        total = self.framework.layers.reduce_sum if self.is_fluid else self.framework.sum
        # Reading one number waits for the device, in every release.
        return Computation(lambda: total(start()).numpy(), lambda: start().numpy())

    def train(self, images, filters):
        # type: (Any, Any) -> Any
        if self.is_fluid:
            return None
        paddle = self.framework
        layer = paddle.nn.Conv2D(filters.shape[1], filters.shape[0], filters.shape[2], bias_attr=False)
        layer.weight.set_value(filters)
        optimizer = paddle.optimizer.SGD(LEARNING_RATE, parameters=layer.parameters())
        paddle.mean(paddle.square(layer(paddle.to_tensor(images)))).backward()
        optimizer.step()
        return layer.weight.numpy()

    def bind(self, operation, left, right):
        # type: (str, Any, Any) -> Callable[[], Any]
        paddle = self.framework
        paddle.set_device("gpu" if self.gpu else "cpu")
        function = paddle.matmul if operation == MATMUL else paddle.nn.functional.conv2d
        first, second = paddle.to_tensor(left), paddle.to_tensor(right)
        return lambda: function(first, second)

    def bind_fluid(self, operation, left, right):
        # type: (str, Any, Any) -> Callable[[], Any]
        fluid = self.framework
        fluid.disable_dygraph()
        fluid.enable_dygraph(fluid.CUDAPlace(0) if self.gpu else fluid.CPUPlace())
        first = fluid.dygraph.to_variable(left)
        if operation == MATMUL:
            second = fluid.dygraph.to_variable(right)
            return lambda: fluid.layers.matmul(first, second)
        layer = fluid.dygraph.Conv2D(right.shape[1], right.shape[0], right.shape[2], bias_attr=False)
        layer.weight.set_value(right)
        return lambda: layer(first)


class Theano(Adapter):
    def sees_gpu(self):
        # type: () -> bool
        # Theano takes its device from THEANO_FLAGS or .theanorc, once, on import.
        return bool(self.framework.config.device.startswith("cuda") and self.framework.gpuarray.pygpu_activated)

    def prepare(self, operation, left, right):
        # type: (str, Any, Any) -> Computation
        theano = self.framework
        tensor = import_module("theano.tensor")
        share = theano.gpuarray.gpuarray_shared_constructor if self.gpu else tensor._shared
        if operation == MATMUL:
            result = tensor.dot(share(left), share(right))
        else:
            result = tensor.nnet.conv2d(share(left), share(right), left.shape, right.shape, filter_flip=False)
        mode = theano.compile.get_default_mode()
        if not self.gpu:
            mode = mode.excluding("gpuarray")
        return Computation(theano.function([], result.sum(), mode=mode), theano.function([], result, mode=mode))


class Chainer(Adapter):
    def sees_gpu(self):
        # type: () -> bool
        cuda = self.framework.cuda
        if not cuda.available:
            return False
        runtime = cuda.cupy.cuda.runtime
        try:
            return bool(runtime.getDeviceCount())
        except runtime.CUDARuntimeError:
            return False

    def prepare(self, operation, left, right):
        # type: (str, Any, Any) -> Computation
        cuda = self.framework.cuda
        functions = import_module("chainer.functions")
        function = functions.matmul if operation == MATMUL else functions.convolution_2d
        variables = [self.framework.Variable(cuda.to_gpu(array) if self.gpu else array) for array in (left, right)]

        def run():
            # type: () -> None
            function(*variables)
            if self.gpu:
                cuda.Device().synchronize()

        return Computation(run, lambda: cuda.to_cpu(function(*variables).data))


ADAPTERS = {
    "tensorflow": TensorFlow,
    "torch": Torch,
    "jax": Jax,
    "mxnet": MXNet,
    "paddle": Paddle,
    "theano": Theano,
    "chainer": Chainer,
}  # type: dict[str, type[Adapter]]


def open_adapter(module, gpu):
    # type: (str, bool) -> Adapter
    try:
        framework = import_module(module)
    except (ImportError, OSError) as error:
        # Old GPU builds link against the driver's library, so without a driver they cannot even be imported.
        if gpu and "libcuda.so.1: cannot open" in str(error):
            raise NoDeviceError()
        raise
    adapter = ADAPTERS[module](framework, gpu)
    if gpu and not adapter.sees_gpu():
        raise NoDeviceError()
    return adapter
