#pragma once

#include "core/model/network_settings.h"

#include <QProcessEnvironment>

namespace rw {

/// The user's variables without those that would bring other Python packages into an environment,
/// and with the chosen proxy and Hugging Face endpoint.
QProcessEnvironment isolatedEnvironment(const NetworkSettings& settings);

/// For micromamba, uv and pip: isolated, with our caches, the sources in use and the user's certificates.
QProcessEnvironment installerEnvironment(const NetworkSettings& settings);

} // namespace rw
