#include "core/system/machine/cuda_answer.h"

#include "core/base/places.h"
#include "core/base/wsl.h"

#include <QFileInfo>

namespace rw {
namespace {

/// The numbers are those of CUresult in cuda.h. The negative ones are the probe's own.
CudaFault faultOfCode(qint64 code) {
    static const QMap<qint64, CudaFault> faults{
        {0, CudaFault::None},         {-1, CudaFault::NoLibrary},   {34, CudaFault::Stub},
        {803, CudaFault::Mismatch},   {804, CudaFault::Mismatch},   {100, CudaFault::NoDevice},
        {46, CudaFault::Busy},        {2, CudaFault::Busy},         {221, CudaFault::NoCompiler},
        {222, CudaFault::NoCompiler}, {223, CudaFault::NoCompiler}, {999, CudaFault::Broken},
        {802, CudaFault::Broken},     {-2, CudaFault::Broken}};
    return faults.value(code, CudaFault::NoAnswer);
}

Version firstDriverFor(int cudaVersion) {
    static const QMap<int, QString> series{{10, "410.48"}, {11, "452.39"}, {12, "528.33"}, {13, "580"}};
    return Version(series.value(std::min(cudaVersion / 1000, series.lastKey())));
}

CudaTest readCudaTest(const ProcessResult& result) {
    CudaTest test;
    CudaAnswer answer{CudaFault::NoAnswer};
    for (const QString& line : QString::fromUtf8(result.output).split('\n')) {
        const QString key = line.section(' ', 0, 0);
        const QString value = line.section(' ', 1);
        if (key == "library") {
            answer.library = value;
        } else if (key == "cuda") {
            test.oldestDriver = firstDriverFor(value.toInt());
        } else if (key == "device") {
            test.gpus.append({.name = value.section(' ', 2),
                              .capability = Version(value.section(' ', 0, 0)),
                              .memoryMib = value.section(' ', 1, 1).toLongLong()});
        } else if (key == "result") {
            answer.code = value.toLongLong();
            answer.fault = faultOfCode(answer.code);
        }
    }
    test.answer = answer;
    return test;
}

} // namespace

QCoro::Task<CudaTest> testCuda(System system, Operation* operation) {
    if (!system.asksCuda) {
        co_return CudaTest();
    }
    if (const QString windows = system.root + wslDriverFolder; QFileInfo::exists(windows)) {
        const QStringList folders = system.environment.value("LD_LIBRARY_PATH").split(':', Qt::SkipEmptyParts);
        system.environment.insert("LD_LIBRARY_PATH", (QStringList{windows} + folders).join(':'));
    }
    system.environment.insert("CUDA_DEVICE_ORDER", "PCI_BUS_ID");
    system.environment.insert("CUDA_CACHE_DISABLE", "1");
    try {
        const QStringList words{places::tool("driver_probe")};
        co_return readCudaTest(co_await ask(system, words, operation));
    } catch (const Failure&) {
        co_return CudaTest();
    }
}

} // namespace rw
