#pragma once

#include <QString>

namespace rw {

/// pip and uv note the address that a package came from in its direct_url.json. This takes the secrets out of those.
void stripDirectUrls(const QString& sitePackages);

} // namespace rw
