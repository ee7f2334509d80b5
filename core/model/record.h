#pragma once

#include "core/model/rationale.h"
#include "core/model/request.h"
#include "core/model/spec.h"

namespace rw {

/// What an environment is for. Its spec is always the plan of its request.
struct Record {
    Request request;
    QString option;
    Spec spec;
    Rationale rationale;

    const Message& title() const { return request.needs.title; }
};

/// What a prefix is to hold, in full.
struct Contents {
    Record record;
    Lock lock;
};

} // namespace rw
