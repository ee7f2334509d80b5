#include "ui/source_build/source_build_form.h"

#include "ui/widgets/live_text.h"

namespace rw {

SourceBuildForm::SourceBuildForm()
    : m_rows(new QFormLayout(this)), m_cpuOnly(addSwitch(Message::tr("Build without CUDA"), "cpuOnly")),
      m_tuned(addSwitch(Message::tr("Tune for this CPU only"), "tuned")),
      m_source(addField(Message::tr("Source code"), Message::tr("Folder, archive or git address"), "source")),
      m_bazel(addField(Message::verbatim("Bazel"), Message::tr("Path of your own Bazel"), "bazel")),
      m_gcc(addField(Message::verbatim("GCC"), Message::tr("Path of your own GCC"), "gcc")),
      m_cuda(addField(Message::verbatim("CUDA"), Message::tr("Folder of a CUDA toolkit"), "cuda")),
      m_cudnn(addField(Message::verbatim("cuDNN"), Message::tr("Folder of cuDNN"), "cudnn")),
      m_capabilities(addField(Message::tr("Compute capabilities"), Message::tr("Such as 3.5,6.1"), "capabilities")),
      m_jobs(new QSpinBox) {
    m_rows->setContentsMargins(0, 0, 0, 0);
    m_jobs->setObjectName("jobs");
    m_jobs->setRange(0, 1024);
    rw::setAccessibleName(m_jobs, Message::tr("Parallel jobs"));
    whenTranslated(m_jobs, "automatic", [this] { m_jobs->setSpecialValueText(Message::tr("As many as fit").text()); });
    m_rows->addRow(makeShortLabel(Message::tr("Parallel jobs")), m_jobs);
    m_rows->addRow(makeLabel(Message::tr("What you leave empty is worked out for you."), "muted"));
    connect(m_jobs, &QSpinBox::valueChanged, this, &SourceBuildForm::changed);
    for (QLineEdit* forGpu : {m_cuda, m_cudnn, m_capabilities}) {
        connect(m_cpuOnly, &QCheckBox::toggled, forGpu, &QWidget::setDisabled);
    }
}

QCheckBox* SourceBuildForm::addSwitch(const Message& text, const QString& name) {
    auto* box = new QCheckBox;
    box->setObjectName(name);
    setText(box, text);
    m_rows->addRow(box);
    connect(box, &QCheckBox::toggled, this, &SourceBuildForm::changed);
    return box;
}

QLineEdit* SourceBuildForm::addField(const Message& label, const Message& hint, const QString& name) {
    QLineEdit* edit = makeLineEdit(hint, name);
    rw::setAccessibleName(edit, Message::tr("%1: %2").arg(label).arg(hint));
    m_rows->addRow(makeShortLabel(label), edit);
    // Not at each key: a path is run to ask its version, and half of one may name another program.
    connect(edit, &QLineEdit::editingFinished, this, &SourceBuildForm::changed);
    return edit;
}

BuildRequest SourceBuildForm::request() const {
    const auto text = [](const QLineEdit* edit) { return edit->text().trimmed(); };
    const auto forGpu = [&](const QLineEdit* edit) { return m_cpuOnly->isChecked() ? QString() : text(edit); };
    return {.cpuOnly = m_cpuOnly->isChecked(),
            .tuned = m_tuned->isChecked(),
            .capabilities = parseCapabilities(forGpu(m_capabilities)),
            .jobs = m_jobs->value(),
            .source = text(m_source),
            .bazel = text(m_bazel),
            .gcc = text(m_gcc),
            .cudaFolder = forGpu(m_cuda),
            .cudnnFolder = forGpu(m_cudnn)};
}

} // namespace rw
