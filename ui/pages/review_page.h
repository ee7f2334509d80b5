#pragma once

#include "ui/pages/page.h"
#include "ui/widgets/banner.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

namespace rw {

class ReviewPage : public Page {
public:
    explicit ReviewPage(WizardState& shared);

    void initializePage() override;
    void arrive() override;
    bool isComplete() const override { return m_placeIsUsable && !m_tasks.isBusy() && state().isPlanned(); }

private:
    void refresh();
    void checkPlace(const Location& location);
    void refuse(const Failure& failure, const QList<Message>& remarks = {});
    void showCommands(const Spec& spec, const InstallPreview& preview);

    QLineEdit* m_name;
    QLineEdit* m_folder;
    QLabel* m_download;
    QCheckBox* m_importCode;
    Banner* m_banner;
    QVBoxLayout* m_commands = nullptr;
    QString m_usualFolder; ///< What the page itself has put into that field.
    bool m_placeIsUsable = false;
    TaskScope m_tasks{state().backend(), this};
};

} // namespace rw
