#pragma once

#include "core/backend/local_backend.h"

#include <QTemporaryDir>

#include <list>

namespace rw {

/// What a server's session answers to: the methods of Backend, and the far side of sending files.
class ServedMethods {
public:
    explicit ServedMethods(const QByteArrayList& catalogs);

    QCoro::Task<Json> call(const QString& method, const Field& arguments, Operation* operation);

private:
    using Method = std::function<QCoro::Task<Json>(const QList<Field>& arguments, Operation*)>;

    template <typename Result, typename... Parameters>
    Method served(QCoro::Task<Result> (Backend::*method)(Parameters...));
    void addFileMethods();
    /// A folder that goes when the session does.
    QString makeScratch();
    /// An install whose front end is gone may still be at work, and is followed to its end first.
    QCoro::Task<Json> joinAndInstall(QList<Field> arguments, Operation* operation);

    std::list<QTemporaryDir> m_scratch;
    std::unique_ptr<Backend> m_backend;
    QMap<QString, Method> m_methods;
};

} // namespace rw
