#include "core/tools/tensorflow_build/cuda_choice.h"

namespace rw {
namespace {

/// Machine code also runs on a higher minor capability, so 8.6 can stand in for 8.9.
Version compilableFor(const Version& capability, const Nvcc& nvcc) {
    return capability.sharesParts(nvcc.newestCapability, 1) ? std::min(capability, nvcc.newestCapability) : capability;
}

Message whyNotCompilable(const Version& capability, const Version& cuda, const Nvcc& nvcc, const BuildFacts& facts,
                         const Catalog& catalog) {
    if (capability < facts.oldestCapability) {
        return Message::tr("This release needs compute capability %1 or higher, so it cannot be built for %2.")
            .arg(facts.oldestCapability.text())
            .arg(capability.text());
    }
    if (capability >= nvcc.oldestCapability && capability <= nvcc.newestCapability) {
        return {};
    }
    Message problem = Message::tr("CUDA %1 cannot compile for compute capability %2: it knows %3 to %4.")
                          .arg(cuda.text())
                          .arg(capability.text())
                          .arg(nvcc.oldestCapability.text())
                          .arg(nvcc.newestCapability.text());
    const auto first =
        std::ranges::find_if(catalog.nvccs(), [&](const Nvcc& other) { return other.newestCapability >= capability; });
    if (capability < nvcc.oldestCapability || first == catalog.nvccs().end()) {
        return problem;
    }
    return Message::sentences({problem, Message::tr("That takes CUDA %1 or later.").arg(first->cuda.floor().text())});
}

void chooseCapabilities(const PlanInput& input, const BuildFacts& facts, const BuildRequest& request, const Nvcc& nvcc,
                        CudaChoice& choice) {
    const auto add = [&](const Version& capability, bool isRequired) {
        const Message problem = whyNotCompilable(capability, choice.install.version, nvcc, facts, input.catalog);
        if (problem.isEmpty() && !choice.capabilities.contains(capability)) {
            choice.capabilities.append(capability);
        } else if (!problem.isEmpty() && isRequired) {
            choice.refusals.append(problem);
        }
    };
    for (const Version& capability : request.capabilities) {
        add(capability, true);
    }
    if (request.capabilities.isEmpty()) {
        for (const Gpu& gpu : input.target.machine.gpus) {
            if (!gpu.capability.isNull()) {
                add(compilableFor(gpu.capability, nvcc), &gpu == input.target.gpu());
            } else if (&gpu == input.target.gpu()) {
                choice.refusals.append(
                    Message::tr("The compute capability of the %1 is not known. Look it up and give it.")
                        .arg(gpu.name));
            }
        }
    }
    std::ranges::sort(choice.capabilities);
}

CudaChoice consider(const PlanInput& input, const Version& release, const BuildFacts& facts,
                    const BuildRequest& request, const CudaInstall& cuda) {
    CudaChoice choice{cuda};
    const Nvcc* nvcc = input.catalog.nvcc(cuda.version);
    if (nvcc == nullptr || !facts.cuda->admits(cuda.version)) {
        choice.refusals.append(Message::tr("TensorFlow %1 does not compile with CUDA %2; it needs CUDA %3.")
                                   .arg(release.text())
                                   .arg(cuda.version.text())
                                   .arg(facts.cuda->text()));
        return choice;
    }
    choice.gcc = *Specifier::parse('<' + QString::number(nvcc->newestGcc + 1));
    chooseCapabilities(input, facts, request, *nvcc, choice);
    if (!cuda.hasNvcc) {
        choice.refusals.append(
            Message::tr("%1 has CUDA's libraries but not its compiler, bin/nvcc. Give the folder of a whole toolkit.")
                .arg(cuda.home));
    }
    if (cuda.cudnn.isNull()) {
        choice.refusals.append(
            Message::tr(
                "No cuDNN with its header was found for CUDA %1. Unpack NVIDIA's cuDNN archive into a folder of your own, and give that folder.")
                .arg(cuda.version.text()));
    }
    const Machine& machine = input.target.machine;
    if (const Toolkit* toolkit = input.catalog.toolkit(cuda.version);
        toolkit != nullptr && !machine.driver.isNull() && machine.driver < toolkit->driverFor(machine)) {
        choice.refusals.append(Message::tr("A build with CUDA %1 would need driver %2, and this machine has %3.")
                                   .arg(cuda.version.text())
                                   .arg(toolkit->driverFor(machine).text())
                                   .arg(machine.driver.text()));
    }
    return choice;
}

} // namespace

QString CudaChoice::capabilitiesText() const {
    QStringList texts;
    std::ranges::transform(capabilities, std::back_inserter(texts), &Version::text);
    return texts.join(',');
}

CudaChoice chooseCuda(const PlanInput& input, const Version& release, const BuildFacts& facts,
                      const BuildRequest& request, const LocalTools& tools) {
    if (!facts.cuda) {
        return {
            .refusals = {Message::tr(
                "From 2.18 on, TensorFlow's GPU build downloads its own CUDA and needs Clang, which the wizard does not set up.")}};
    }
    if (tools.cudas.isEmpty()) {
        return {
            .refusals = {
                Message::tr(
                    "No CUDA toolkit was found, and a GPU build needs one (%1). NVIDIA's runfile installs it into a folder of your own without root; then give that folder.")
                    .arg(facts.cuda->text())}};
    }
    QList<CudaChoice> choices;
    for (const CudaInstall& cuda : tools.cudas) {
        choices.append(consider(input, release, facts, request, cuda));
    }
    return *std::ranges::max_element(choices, {}, [&](const CudaChoice& choice) {
        return std::tuple(facts.cuda->admits(choice.install.version), -choice.refusals.size(), choice.install.version);
    });
}

} // namespace rw
