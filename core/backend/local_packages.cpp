// An environment's packages, and where they are stored.

#include "core/backend/local_backend.h"
#include "core/base/files.h"
#include "core/environment/history.h"
#include "core/environment/install/lab_store.h"
#include "core/environment/install/package_changes.h"
#include "core/environment/manage/package_list.h"
#include "core/environment/prefix_claim.h"
#include "core/export/sharing.h"
#include "core/system/process/in_background.h"

namespace rw {

QCoro::Task<PackageList> LocalBackend::packages(QString prefix, Operation* /*operation*/) {
    return inBackground([path = std::move(prefix)] { return listPackages(Environment::at(path)); });
}

QCoro::Task<Change> LocalBackend::changePackages(QString prefix, PackageChange change, Operation* operation) {
    co_return co_await rw::changePackages(installedAt(prefix), change, &catalog(), operation);
}

QCoro::Task<QList<Change>> LocalBackend::history(QString prefix, Operation* /*operation*/) {
    co_return historyOf(installedAt(prefix));
}

QCoro::Task<QString> LocalBackend::share(QString prefix, Operation* operation) {
    const ExportInput input = co_await exportInputOf(installedAt(prefix), exportFormat("pack"), &catalog(), operation);
    co_return co_await shareWithLab(input, operation);
}

QCoro::Task<Storage> LocalBackend::storage(std::optional<Storage> wanted, Operation* /*operation*/) {
    if (wanted) {
        for (QString* folder : {&wanted->environments, &wanted->labStore}) {
            *folder = folder->trimmed().isEmpty() ? QString() : absolutePath(folder->trimmed());
        }
        if (wanted->environments == places::usualEnvironments()) {
            wanted->environments.clear();
        }
        if (!wanted->environments.isEmpty()) {
            checkPrefix(Environment::named("an-environment", wanted->environments), {}, true);
        }
        if (!wanted->labStore.isEmpty()) {
            requireGuardedStore(wanted->labStore);
        }
        Json file{{"schema", schemaVersion}};
        file.update(toJson(*wanted));
        writeFile(places::storageFile(), jsonText(file));
    }
    co_return Storage{places::namedEnvironments(), places::labStore()};
}

} // namespace rw
