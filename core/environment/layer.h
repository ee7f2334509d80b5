#pragma once

#include "core/knowledge/port_rules.h"
#include "core/model/spec.h"

namespace rw {

// The layer is a small Python package of ours in an environment, from resources/layer. It adapts old code to the
// machine where a repair has set a variable for that, and it watches trials. See docs/trials.md.

/// Whether the spec switches an adaptation on.
bool needsLayer(const Spec& spec);

/// By their paths below site-packages. An export needs only those that adapt.
QMap<QString, QByteArray> layerFiles(bool withWatch);

void writeLayer(const QString& sitePackages);

/// `log` without the layer's own frames in its tracebacks, which would hide who really made a call.
QString withoutLayerFrames(QString log);

} // namespace rw
