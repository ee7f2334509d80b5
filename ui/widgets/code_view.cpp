#include "ui/widgets/code_view.h"

#include "ui/style/theme.h"
#include "ui/widgets/live_text.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QSyntaxHighlighter>
#include <QTimer>

namespace rw {
namespace {

class DiffHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        const bool isHeader = line.startsWith("+++") || line.startsWith("---") || line.startsWith("@@");
        if (isHeader || line.startsWith('+') || line.startsWith('-')) {
            const QColor change = line.startsWith('+') ? colours().good : colours().bad;
            setFormat(0, static_cast<int>(line.size()), isHeader ? colours().muted : change);
        }
    }
};

} // namespace

CodeView::CodeView(const QString& code, const Message& name) {
    setReadOnly(true);
    setFont(monoFont());
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    rw::setAccessibleName(this, name);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) { setFixedHeight(qCeil(size.height()) + 2 * frameWidth()); });
    setPlainText(code);
}

CodeView* makeDiffView(const QString& diff) {
    auto* view = new CodeView(diff.trimmed(), Message::tr("Patch"));
    new DiffHighlighter(view->document());
    return view;
}

QWidget* makeCommandRow(const ShownCommand& command) {
    auto* row = new QWidget;
    QPushButton* copy = makeButton(Message::tr("Copy"), "copy");
    setAccessibleName(copy, Message::tr("%1: %2").arg(Message::tr("Copy")).arg(command.reason));
    QObject::connect(copy, &QPushButton::clicked, copy, [copy, text = command.text] {
        QGuiApplication::clipboard()->setText(text);
        setText(copy, Message::tr("Copied"));
        QTimer::singleShot(std::chrono::seconds(2), copy, [copy] { setText(copy, Message::tr("Copy")); });
    });
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    grid->addWidget(makeLabel(command.reason, "muted"), 0, 0, 1, 2);
    grid->addWidget(new CodeView(command.text, command.reason), 1, 0);
    grid->addWidget(copy, 1, 1, Qt::AlignTop);
    return row;
}

} // namespace rw
