#include "core/environment/upgrade.h"

#include "core/environment/activation.h"
#include "core/environment/own_copies.h"
#include "core/environment/prefix_claim.h"

#include <unistd.h>

namespace rw {

void upgradeEnvironment(const Environment& environment) {
    const QFileInfo state(environment.stateFolder());
    if (environment.isInstalled() && hasOutdatedActivation(environment) && state.ownerId() == geteuid() &&
        state.isWritable() && !isClaimed(environment)) {
        const Spec spec = environment.record().spec;
        const PrefixClaim claim(environment);
        makeOwnCopies(environment);
        writeActivation(environment, spec);
    }
}

} // namespace rw
