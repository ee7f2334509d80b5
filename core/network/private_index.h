#pragma once

#include "core/network/sample.h"

namespace rw {

/// Whether `address` is a package source on the web that is neither a known mirror nor a vendor's. The names that
/// it serves may belong to strangers on the public index.
bool isPrivateIndex(const QString& address);

/// The page on which an index lists the files of `package`, or its own first page if that is empty.
QCoro::Task<Sample> fetchIndexPage(QString index, QString package, qint64 bytes, Operation* operation);

/// Whether `index` serves a page for `package` within a few seconds.
QCoro::Task<bool> indexAnswers(QString index, QString package, Operation* operation);

} // namespace rw
