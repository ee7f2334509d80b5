#pragma once

#include <QMap>
#include <QStringList>

namespace rw {

/// With a space for whatever some reader takes as the end of a line.
QString oneLine(QString text);
/// "# " before each line. Comments and what the scripts print stay English: they are read on machines whose
/// language and encoding we do not know.
QString commentLines(const QStringList& lines);

/// Words for bash, on one line whatever they hold: sbatch refuses a script with a carriage return in it.
QString bashWords(const QStringList& words);
/// "<<'END'", the text and an END that the text does not hold. `rest` follows on the first line.
QString hereDocument(const QString& text, QString end, const QString& rest = {});
/// In double quotes, for JSON and for Python.
QString jsonString(const QString& text);

/// Letters, digits and ".+-_" only, and nothing that conda refuses as an environment's name.
QString plainName(QString name);
/// The ASCII part of that in lower case, for images and jobs.
QString asciiName(const QString& name);

} // namespace rw
