// A program of its own, since a broken driver can hang or crash whoever loads it. It prints what it learns, a line at
// a time, and last "result N": zero once some GPU has run a tiny kernel, else the error of the first GPU.

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

namespace {

constexpr int noLibrary = -1;
constexpr int wrongNumber = -2;
constexpr int noFunction = -3;
constexpr int noDevice = 100;
constexpr int majorAttribute = 75;
constexpr int minorAttribute = 76;

// PTX for the oldest target that every driver still compiles, so the driver's own compiler is tested too.
constexpr const char* kernel = R"(
.version 4.0
.target sm_50
.address_size 64
.visible .entry square(.param .u64 place, .param .u32 number)
{
    .reg .b32 %r<3>;
    .reg .b64 %rd<3>;
    ld.param.u64 %rd1, [place];
    ld.param.u32 %r1, [number];
    cvta.to.global.u64 %rd2, %rd1;
    mul.lo.u32 %r2, %r1, %r1;
    st.global.u32 [%rd2], %r2;
    ret;
}
)";

/// Calls the library's functions by name, and none after the first that fails.
class Driver {
public:
    explicit Driver(void* library) : m_library(library) {}

    template <typename... Arguments>
    void call(const char* name, Arguments... arguments) {
        if (m_error == 0) {
            const auto function = reinterpret_cast<int (*)(Arguments...)>(dlsym(m_library, name));
            m_error = function == nullptr ? noFunction : function(arguments...);
        }
    }

    int error() const { return m_error; }

private:
    void* m_library;
    int m_error = 0;
};

int describe(Driver driver, int number) {
    int device = 0;
    int major = 0;
    int minor = 0;
    size_t bytes = 0;
    std::array<char, 256> name{};
    driver.call("cuDeviceGet", &device, number);
    driver.call("cuDeviceGetName", name.data(), static_cast<int>(name.size() - 1), device);
    driver.call("cuDeviceGetAttribute", &major, majorAttribute, device);
    driver.call("cuDeviceGetAttribute", &minor, minorAttribute, device);
    driver.call("cuDeviceTotalMem_v2", &bytes, device);
    if (driver.error() == 0) {
        std::printf("device %d.%d %zu %s\n", major, minor, bytes >> 20U, name.data());
    }
    return device;
}

int compute(Driver driver, int device) {
    void* context = nullptr;
    void* module = nullptr;
    void* function = nullptr;
    void* none = nullptr;
    std::uint64_t place = 0;
    std::uint32_t number = 12;
    std::uint32_t square = 0;
    std::array<void*, 2> parameters{&place, &number};
    driver.call("cuCtxCreate_v2", &context, 0U, device);
    driver.call("cuMemAlloc_v2", &place, sizeof square);
    driver.call("cuModuleLoadData", &module, kernel);
    driver.call("cuModuleGetFunction", &function, module, "square");
    driver.call("cuLaunchKernel", function, 1U, 1U, 1U, 1U, 1U, 1U, 0U, none, parameters.data(), none);
    driver.call("cuMemcpyDtoH_v2", &square, place, sizeof square);
    return driver.error() == 0 && square != number * number ? wrongNumber : driver.error();
}

int probe() {
    void* library = dlopen("libcuda.so.1", RTLD_LAZY);
    if (library == nullptr) {
        return noLibrary;
    }
    if (Dl_info found{}; dladdr(dlsym(library, "cuInit"), &found) != 0) {
        std::printf("library %s\n", found.dli_fname);
    }
    Driver driver(library);
    int version = 0;
    int count = 0;
    driver.call("cuInit", 0U);
    driver.call("cuDriverGetVersion", &version);
    driver.call("cuDeviceGetCount", &count);
    if (driver.error() != 0) {
        return driver.error();
    }
    std::printf("cuda %d\n", version);
    int result = noDevice;
    for (int number = 0; number < count; ++number) {
        const int device = describe(driver, number);
        // Once one card works, those that other people may be using are left alone.
        const int error = result == 0 ? 0 : compute(driver, device);
        result = number == 0 || error == 0 ? error : result;
    }
    return result;
}

} // namespace

int main() {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    std::printf("result %d\n", probe());
    std::_Exit(0);
}
