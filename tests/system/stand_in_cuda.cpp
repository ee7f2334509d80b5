// Stands in for libcuda.so.1, after the Driver API's reference. FAKE_CUDA is "FUNCTION=ERROR", where the error may also
// be "hang" or "crash". It has two cards, and FAKE_CUDA_BUSY names those that refuse a context.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <unistd.h>

namespace {

std::uint32_t deviceMemory = 0;

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

int answer(const std::string& function) {
    const std::string fault = variable("FAKE_CUDA");
    const std::string error = fault.starts_with(function + '=') ? fault.substr(function.size() + 1) : "0";
    if (error == "hang") {
        pause();
    } else if (error == "crash") {
        std::abort();
    }
    return std::stoi(error);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are NVIDIA's.
extern "C" {

int cuInit(unsigned /*flags*/) {
    return answer("cuInit");
}

int cuDriverGetVersion(int* version) {
    *version = 12060;
    return 0;
}

int cuDeviceGetCount(int* count) {
    *count = 2;
    return 0;
}

int cuDeviceGet(int* device, int number) {
    *device = number;
    return 0;
}

int cuDeviceGetName(char* name, int size, int /*device*/) {
    return std::snprintf(name, size, "NVIDIA GeForce RTX 4060") > 0 ? 0 : 1;
}

int cuDeviceGetAttribute(int* value, int attribute, int /*device*/) {
    *value = attribute == 75 ? 8 : 9;
    return attribute == 75 || attribute == 76 ? 0 : 1;
}

int cuDeviceTotalMem_v2(size_t* bytes, int /*device*/) {
    *bytes = size_t{8188} << 20U;
    return 0;
}

int cuCtxCreate_v2(void** /*context*/, unsigned /*flags*/, int device) {
    return variable("FAKE_CUDA_BUSY").find(std::to_string(device)) == std::string::npos ? answer("cuCtxCreate") : 46;
}

int cuMemAlloc_v2(std::uint64_t* place, size_t /*bytes*/) {
    *place = 1;
    return 0;
}

int cuModuleLoadData(void** /*module*/, const char* image) {
    return std::strstr(image, ".entry square") == nullptr ? 218 : answer("cuModuleLoadData");
}

int cuModuleGetFunction(void** /*function*/, void* /*module*/, const char* /*name*/) {
    return 0;
}

int cuLaunchKernel(void* /*function*/, unsigned /*gridX*/, unsigned /*gridY*/, unsigned /*gridZ*/, unsigned /*blockX*/,
                   unsigned /*blockY*/, unsigned /*blockZ*/, unsigned /*shared*/, void* /*stream*/, void** parameters,
                   void** /*extra*/) {
    const std::uint32_t number = *static_cast<std::uint32_t*>(parameters[1]);
    deviceMemory = number * number + answer("kernel");
    return 0;
}

int cuMemcpyDtoH_v2(void* host, std::uint64_t /*place*/, size_t bytes) {
    std::memcpy(host, &deviceMemory, bytes);
    return 0;
}
}
// NOLINTEND(readability-identifier-naming)
