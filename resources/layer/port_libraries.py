"""What the libraries beside the framework have dropped, for when an older release of them cannot be had."""

from .hooks import wrap
from .restoring import facade, resolve, rule, supply

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def calling(source):
    # type: (str) -> Any
    """A function that imports the one that it stands for only when it is called."""
    return lambda *args, **kwargs: resolve(source)(*args, **kwargs)


@rule("numpy-old-names", "numpy")
def restore_numpy_names(numpy):
    # type: (Any) -> None
    supply(numpy, float=float, int=int, bool=bool, object=object, str=str, complex=complex, unicode=str, long=int)
    supply(numpy, bool8=numpy.bool_, float_=numpy.float64, asscalar=lambda a: a.item(), alen=len)


@rule("numpy-ragged", "numpy")
def allow_ragged_arrays(numpy):
    # type: (Any) -> None
    def create(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        try:
            return original(*args, **kwargs)
        except ValueError as error:
            if "inhomogeneous" not in str(error) or len(args) > 1 or kwargs.get("dtype") is not None:
                raise
        return original(*args, **dict(kwargs, dtype=object))

    for name in ("array", "asarray", "asanyarray"):
        wrap(numpy, name, create)


@rule("scipy-images", "scipy")
def restore_image_functions(_scipy):
    # type: (Any) -> None
    images = __name__.rpartition(".")[0] + ".scipy_images"
    names = ("bytescale", "fromimage", "imread", "imresize", "imsave", "toimage")
    lazy = dict((name, calling(images + ":" + name)) for name in names)
    try:
        resolve("scipy.misc")
    except ImportError:
        facade("scipy.misc")
    facade("scipy.misc", **lazy)


@rule("scikit-learn-assignment", "sklearn.utils")
def restore_linear_assignment(_utils):
    # type: (Any) -> None
    def linear_assignment(costs):
        # type: (Any) -> Any
        return resolve("numpy").transpose(resolve("scipy.optimize").linear_sum_assignment(costs))

    facade("sklearn.utils.linear_assignment_", linear_assignment=linear_assignment)


@rule("scikit-image-metrics", "skimage.measure")
def restore_comparisons(measure):
    # type: (Any) -> None
    def compare_psnr(im_true, im_test, data_range=None):
        # type: (Any, Any, Any) -> Any
        return resolve("skimage.metrics").peak_signal_noise_ratio(im_true, im_test, data_range=data_range)

    def compare_ssim(X, Y, win_size=None, data_range=None, multichannel=False, **options):
        # type: (Any, Any, Any, Any, bool, **Any) -> Any
        similarity = resolve("skimage.metrics").structural_similarity
        # Images of floats were taken to run from -1 to 1.
        options.update(win_size=win_size, data_range=2 if data_range is None and X.dtype.kind == "f" else data_range)
        # One release knows the first spelling, and another the second.
        return similarity(X, Y, **dict(options, multichannel=multichannel, channel_axis=-1 if multichannel else None))

    supply(measure, compare_psnr=compare_psnr, compare_ssim=compare_ssim)
    facade("skimage.measure.simple_metrics", measure)
    supply(measure, compare_mse=lambda im1, im2: resolve("skimage.metrics").mean_squared_error(im1, im2))


@rule("pandas-1-methods", "pandas")
def restore_early_methods(pandas):
    # type: (Any) -> None
    def set_value(frame, index, col, value):
        # type: (Any, Any, Any, Any) -> Any
        frame.at[index, col] = value
        return frame

    for table in (pandas.DataFrame, pandas.Series):
        supply(table, as_matrix=lambda self, columns=None: (self if columns is None else self[columns]).values)
        supply(table, get_values=lambda self: self.values)
    supply(pandas.DataFrame, get_value=lambda self, index, col: self.at[index, col], set_value=set_value)
    supply(pandas.Series, nonzero=lambda self: self.values.nonzero())


@rule("pandas-2-methods", "pandas")
def restore_append(pandas):
    # type: (Any) -> None
    for table in (pandas.DataFrame, pandas.Series):
        supply(table, iteritems=table.items)
        if hasattr(table, "_append"):
            supply(table, append=table._append)


@rule("networkx-nodes", "networkx")
def restore_graph_members(networkx):
    # type: (Any) -> None
    def subgraphs(graph, copy=True):
        # type: (Any, bool) -> Any
        return (graph.subgraph(nodes).copy() for nodes in networkx.connected_components(graph))

    supply(networkx.Graph, node=property(lambda self: self.nodes))
    for name in ("selfloop_edges", "number_of_selfloops", "add_path"):
        supply(networkx.Graph, **{name: calling("networkx:" + name)})
    supply(networkx, connected_component_subgraphs=subgraphs)


@rule("networkx-matrices", "networkx")
def return_matrices(networkx):
    # type: (Any) -> None
    """On a matrix "*" is the matrix product, and on an array it is not."""

    def as_matrix(original, *args, **kwargs):
        # type: (Any, *Any, **Any) -> Any
        array = original(*args, **kwargs)
        return resolve("scipy.sparse").csr_matrix(array).asformat(array.format)

    for name in ("adjacency_matrix", "laplacian_matrix", "normalized_laplacian_matrix"):
        wrap(networkx, name, as_matrix)
    supply(
        networkx,
        adj_matrix=networkx.adjacency_matrix,
        from_numpy_matrix=networkx.from_numpy_array,
        from_scipy_sparse_matrix=networkx.from_scipy_sparse_array,
        to_numpy_matrix=lambda *args, **kwargs: resolve("numpy").asmatrix(networkx.to_numpy_array(*args, **kwargs)),
        to_scipy_sparse_matrix=lambda *args, **kwargs: as_matrix(networkx.to_scipy_sparse_array, *args, **kwargs),
    )


@rule("gym-four-values", "gym")
def restore_gym_interface(gym):
    # type: (Any) -> None
    class OldInterface(gym.Wrapper):  # type: ignore[misc]
        next_seed = None

        def seed(self, seed=None):
            # type: (Any) -> Any
            self.next_seed = seed
            return [seed]

        def reset(self, **options):
            # type: (**Any) -> Any
            seed, self.next_seed = options.pop("seed", self.next_seed), None
            return self.env.reset(seed=seed, **options)[0]

        def step(self, action):
            # type: (Any) -> Any
            observation, reward, has_ended, is_cut_off, info = self.env.step(action)
            if is_cut_off:
                info["TimeLimit.truncated"] = not has_ended
            return observation, reward, has_ended or is_cut_off, info

        _max_episode_steps = property(
            lambda self: self.env._max_episode_steps, lambda self, most: setattr(self.env, "_max_episode_steps", most)
        )

    if hasattr(gym.Env, "render_mode") and not hasattr(gym.Env, "seed"):
        wrap(gym, "make", lambda make, *args, **kwargs: OldInterface(make(*args, disable_env_checker=True, **kwargs)))


@rule("jax-index-update", "jax")
def restore_index_update(jax):
    # type: (Any) -> None
    supply(
        jax.ops,
        index=resolve("numpy").s_,
        index_update=lambda x, idx, y: jax.numpy.asarray(x).at[idx].set(y),
        index_add=lambda x, idx, y: jax.numpy.asarray(x).at[idx].add(y),
    )


@rule("matplotlib-preamble", "matplotlib")
def join_preambles(matplotlib):
    # type: (Any) -> None
    def store(original, settings, key, value):
        # type: (Any, Any, str, Any) -> None
        is_lines = key.endswith(".preamble") and isinstance(value, (list, tuple))
        original(settings, key, "\n".join(value) if is_lines else value)

    wrap(matplotlib.RcParams, "__setitem__", store)
