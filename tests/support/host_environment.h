#pragma once

#include "core/base/files.h"
#include "core/environment/activation.h"
#include "core/environment/environment.h"
#include "tests/support/support.h"

namespace rw::test {

/// An environment for `project` that needs no download: a venv of the tests' own Python, with our records.
inline Environment hostEnvironment(const QString& prefix, const QString& project, Device device = Device::Cpu) {
    QDir(prefix).removeRecursively();
    runTool({TEST_PYTHON, "-m", "venv", "--without-pip", prefix});
    const Environment environment = Environment::at(prefix);
    const Version python = environment.python();
    const Spec spec{.packages = {.python = python, .conda = {"python=" + python.text(), "pip"}},
                    .runtime = {.device = device, .variables = {{"PYTHONNOUSERSITE", "1"}}},
                    .local = {.code = {.folder = project}}};
    const Needs needs{
        .title = Message::verbatim("paper"), .fingerprint = "paper", .project = ProjectNeeds{.code = spec.local.code}};
    environment.save({{needs}, "cpu", spec}, {});
    writeActivation(environment, spec);
    return environment;
}

} // namespace rw::test
