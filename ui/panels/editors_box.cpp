#include "ui/panels/editors_box.h"

#include "ui/widgets/code_view.h"
#include "ui/widgets/live_text.h"
#include "ui/widgets/work_paths.h"

#include <QPushButton>

namespace rw {

EditorsBox::EditorsBox(std::shared_ptr<Backend> backend) : m_result(new ResultArea), m_tasks(std::move(backend), this) {
    auto* row = new QHBoxLayout;
    const auto add = [&](const Message& text, const QString& name, const std::function<void()>& action) {
        QPushButton* button = makeButton(text, name);
        connect(button, &QPushButton::clicked, this, action);
        connect(&m_tasks, &TaskScope::busyChanged, button, [this, button] { button->setEnabled(!isRunning()); });
        row->addWidget(button);
    };
    const auto addEditor = [&](const Message& text, Editor editor) {
        add(text, nameOf(editor), [this, editor] {
            if (m_project.isEmpty() && editor <= Editor::Jupyter) {
                askWorkFolder(this, m_tasks.backend(), Message::tr("Choose a folder"), {},
                              [this, editor](const QString& folder) { use(editor, folder); });
            } else {
                use(editor, m_project);
            }
        });
    };
    addEditor(Message::tr("Open in VS Code"), Editor::VsCode);
    addEditor(Message::tr("Start Jupyter"), Editor::Jupyter);
    add(Message::tr("Add to Jupyter"), "kernel", [this] { addKernel(); });
    addEditor(Message::tr("Use in PyCharm"), Editor::PyCharm);
    addEditor(Message::tr("Add to conda's list"), Editor::Conda);
    row->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addLayout(row);
    layout->addWidget(m_result, 1);
}

void EditorsBox::setEnvironment(const Location& environment, const QString& project) {
    m_environment = environment;
    m_project = project;
    showResult({.values = environment.activation});
}

void EditorsBox::use(Editor editor, const QString& folder) {
    m_result->setFocus();
    m_result->announce(Status::Running, Message::tr("Starting…"));
    m_tasks.start(call(&Backend::useIn, m_environment.prefix, editor, folder),
                  std::bind_front(&EditorsBox::showResult, this), std::bind_front(&EditorsBox::showFailure, this));
}

void EditorsBox::addKernel() {
    m_result->setFocus();
    m_result->announce(Status::Running, Message::tr("Installing the Jupyter kernel…"));
    const auto onListed = [this](const QString& /*folder*/) {
        showResult({.text = Message::tr("Jupyter now lists the kernel \"%1\".").arg(m_environment.name)});
    };
    m_tasks.start(call(&Backend::setKernel, m_environment.prefix, true), onListed,
                  std::bind_front(&EditorsBox::showFailure, this));
}

void EditorsBox::showResult(const EditorResult& result) {
    m_result->announce(result.status, result.text);
    for (const ShownCommand& value : result.values) {
        m_result->add(makeCommandRow(value));
    }
}

void EditorsBox::showFailure(const Failure& failure) {
    showResult({Status::Bad, failure.kind == Failure::Kind::Cancelled ? Message() : failure.message,
                m_environment.activation});
}

} // namespace rw
