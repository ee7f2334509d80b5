#include "core/environment/jupyter_kernel.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace rw {

QString kernelFolder(const Environment& environment) {
    static const QRegularExpression refusedByJupyter("[^a-z0-9._-]+");
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/jupyter";
    return qEnvironmentVariable("JUPYTER_DATA_DIR", usual) + "/kernels/" +
           environment.name().toLower().replace(refusedByJupyter, "_") + '-' +
           sha256(environment.prefix().toUtf8()).left(6);
}

void writeKernelSpec(const Environment& environment) {
    // Through the activation script, which sets the library path and hides or chooses the GPU.
    const Command start = environment.command({"python", "-m", "ipykernel_launcher", "-f", "{connection_file}"}, {});
    writeFile(kernelFolder(environment) + "/kernel.json", jsonText({{"argv", toJson(start.launcher + start.words)},
                                                                    {"display_name", environment.name()},
                                                                    {"language", "python"}}));
}

} // namespace rw
