// libFuzzer's way in. FUZZ_TARGET names the parser; packaging/fuzz.sh sets it.

#include "tests/fuzz/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
    static const rw::fuzz::Target target = rw::fuzz::targets().value(qEnvironmentVariable("FUZZ_TARGET"));
    if (target == nullptr) {
        qFatal("Set FUZZ_TARGET to one of: %s", qPrintable(rw::fuzz::targets().keys().join(' ')));
    }
    target(QByteArrayView(bytes, static_cast<qsizetype>(size)));
    return 0;
}
