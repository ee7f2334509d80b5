#pragma once

#include "core/environment/environment.h"

namespace rw {

/// Writes the scripts that set the spec's variables and library path: conda's activation hooks, and a
/// script for those without conda, which `run`, verification and a Python started directly use too. Also writes the
/// limits that the environment's own pip obeys.
void writeActivation(const Environment& environment, const Spec& spec);

/// Where XLA must be told to find libdevice, as a path to put after the prefix. Empty if it needs no telling.
QString xlaDataFolder(const Spec& spec);

/// What conda sources on entering and on leaving an environment.
struct ActivationHooks {
    QString activate;
    QString deactivate;
};

/// `prefix` is a word for the shell, so that an export can leave the place open.
ActivationHooks activationHooks(const Spec& spec, const QString& prefix, bool setsLibraryPath);

/// How the file name of a CUDA library begins. Both Qt and bash read it.
inline constexpr const char* cudaLibraryPattern =
    R"(lib(cudart|cublas|cudnn|cufft|curand|cusolver|cusparse|cupti|nccl|nvrtc|nvJitLink|nvToolsExt|nvinfer)[[:alnum:]_-]*\.so)";

/// Links to the environment's CUDA libraries, and to nothing else. The library path names this folder and
/// not lib/ itself, whose libssl and libtinfo would break the system's own programs.
QString cudaLinksFolder(const Environment& environment);

/// Throws bad input if activating would make a shell or Python run the value of a variable.
void refuseExecutedVariables(const Spec& spec);

/// Whether version 0.1.0 wrote it. Such an environment also shares every file with the download cache.
bool hasOutdatedActivation(const Environment& environment);

} // namespace rw
