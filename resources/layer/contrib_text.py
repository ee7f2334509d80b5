"""VocabularyProcessor of tf.contrib.learn, which numbers the words of texts."""

import collections
import pickle
import re

import numpy

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

# An abbreviation, a part of a name in camel case, or any other word.
WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z][a-z]+(?=[A-Z])|[\w'-]+", re.UNICODE)


def tokenizer(texts):
    # type: (Any) -> Any
    return (WORD.findall(text) for text in texts)


class Vocabulary(object):
    """Number 0 is the unknown word. Old code reads the two mappings directly."""

    def __init__(self, words):
        # type: (list[str]) -> None
        self._reverse_mapping = ["<UNK>"] + [word for word in words if word != "<UNK>"]
        self._mapping = dict((word, number) for number, word in enumerate(self._reverse_mapping))

    def __len__(self):
        # type: () -> int
        return len(self._mapping)

    def get(self, category):
        # type: (str) -> int
        return self._mapping.get(category, 0)

    def reverse(self, class_id):
        # type: (int) -> str
        return self._reverse_mapping[class_id]


class VocabularyProcessor(object):
    def __init__(self, max_document_length, min_frequency=0, vocabulary=None, tokenizer_fn=None):
        # type: (int, int, Any, Any) -> None
        self.max_document_length = max_document_length
        self.min_frequency = min_frequency
        self.vocabulary_ = vocabulary
        self._tokenizer = tokenizer_fn or tokenizer

    def fit(self, raw_documents, unused_y=None):
        # type: (Any, Any) -> VocabularyProcessor
        if self.vocabulary_ is None:
            counts = collections.Counter(word for words in self._tokenizer(raw_documents) for word in words)
            words = list(counts)
            if self.min_frequency > 0:
                words.sort(key=lambda word: (-counts[word], word))
            self.vocabulary_ = Vocabulary([word for word in words if counts[word] > self.min_frequency])
        return self

    def transform(self, raw_documents):
        # type: (Any) -> Any
        for words in self._tokenizer(raw_documents):
            numbers = [self.vocabulary_.get(word) for word in words][: self.max_document_length]
            yield numpy.array(numbers + [0] * (self.max_document_length - len(numbers)), numpy.int64)

    def fit_transform(self, raw_documents, unused_y=None):
        # type: (Any, Any) -> Any
        return self.fit(raw_documents).transform(raw_documents)

    def reverse(self, documents):
        # type: (Any) -> Any
        return (" ".join(map(self.vocabulary_.reverse, numbers)) for numbers in documents)

    def save(self, filename):
        # type: (str) -> None
        with open(filename, "wb") as file:
            pickle.dump(self, file)

    @staticmethod
    def restore(filename):
        # type: (str) -> Any
        with open(filename, "rb") as file:
            return pickle.load(file)
