"""read_data_sets of TensorFlow 1's MNIST tutorial, which countless papers use."""

import collections
import gzip
import os

import numpy
import tensorflow.compat.v1 as tf

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

SOURCE = "https://storage.googleapis.com/cvdf-datasets/mnist/"
Datasets = collections.namedtuple("Datasets", "train validation test")


class DataSet(object):
    def __init__(self, images, labels):
        # type: (Any, Any) -> None
        self._images, self._labels = images, labels
        self.num_examples = len(images)
        self.epochs_completed = 0
        self._taken = 0

    images = property(lambda self: self._images)
    labels = property(lambda self: self._labels)

    def shuffle(self):
        # type: () -> None
        order = numpy.random.permutation(self.num_examples)
        self._images, self._labels = self._images[order], self._labels[order]

    def take(self, count):
        # type: (int) -> Any
        part = slice(self._taken, self._taken + count)
        self._taken += count
        return self._images[part], self._labels[part]

    def next_batch(self, batch_size, fake_data=False, shuffle=True):
        # type: (int, bool, bool) -> Any
        if shuffle and self._taken == 0 and self.epochs_completed == 0:
            self.shuffle()
        batch = self.take(batch_size)
        if self._taken <= self.num_examples:
            return batch
        lacking, self._taken = self._taken - self.num_examples, 0
        self.epochs_completed += 1
        if shuffle:
            self.shuffle()
        return tuple(numpy.concatenate(parts) for parts in zip(batch, self.take(lacking)))


def read_array(folder, name, source):
    # type: (str, str, str) -> Any
    path = os.path.join(folder, name)
    if not os.path.exists(path):
        tf.gfile.MakeDirs(folder)
        tf.keras.utils.get_file(os.path.abspath(path), source + name)
    with gzip.open(path) as file:
        shape = numpy.frombuffer(file.read(4 * file.read(4)[3]), ">u4")
        return numpy.frombuffer(file.read(), numpy.uint8).reshape(shape)


def read_data_sets(
    train_dir,
    fake_data=False,
    one_hot=False,
    dtype=tf.float32,
    reshape=True,
    validation_size=5000,
    seed=None,
    source_url=SOURCE,
):
    # type: (str, bool, bool, Any, bool, int, Any, str) -> Any
    if fake_data:
        raise NotImplementedError("Repro Wizard's read_data_sets has no fake data.")

    def read(part):
        # type: (str) -> Any
        images = read_array(train_dir, part + "-images-idx3-ubyte.gz", source_url)
        labels = read_array(train_dir, part + "-labels-idx1-ubyte.gz", source_url)
        images = images.reshape(len(images), -1) if reshape else images[..., None]
        if tf.as_dtype(dtype) == tf.float32:
            images = images.astype(numpy.float32) * (1.0 / 255.0)
        return images, numpy.eye(10)[labels] if one_hot else labels

    # The tutorial seeded NumPy here, from the graph's seed if there was one.
    numpy.random.seed(tf.get_seed(seed)[0 if seed is None else 1])
    images, labels = read("train")
    return Datasets(
        DataSet(images[validation_size:], labels[validation_size:]),
        DataSet(images[:validation_size], labels[:validation_size]),
        DataSet(*read("t10k")),
    )
