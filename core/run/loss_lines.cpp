#include "core/run/loss_lines.h"

#include <QRegularExpression>

namespace rw {

namespace {

using Pattern = QRegularExpression;

/// Such as "Namespace(epochs=10, loss=0.5)" or "--loss 0.5".
bool listsSettings(const QString& line) {
    static const Pattern settings(
        R"(Namespace\(|(?:\A|\s)--\w|\b(?:args|arguments|config|options|settings|hyper-?parameters)\b *[:={(])",
        Pattern::CaseInsensitiveOption);
    return line.contains(settings);
}

} // namespace

std::optional<LossLine> lossIn(const QString& line) {
    // "loss: 0.69", "train_loss 6.9e-1", "Loss_D=nan", "loss = tensor(0.69)" or "损失：0.69", but not "loss_weight=0.5"
    static const Pattern loss(
        R"((?<![a-z])(?<!val[_ ])(?<!valid[_ ])(?<!validation[_ ])(?<!test[_ ])(?<!eval[_ ])(?<!dev[_ ])(?<!best[_ ])(?<!time[_ ]))"
        R"((?:[a-z]?loss|cost|nll|elbo|损失值?)(?![_ ]?(?:weight|scale|coef|type|ratio|factor|lambda|time|val|test))(?:[_/]\w{1,12})?)"
        R"(['"]?[\s:：=|(\[]*(?:is +|tensor\()?(-?(?>\d+\.\d*(?:e[-+]?\d+)?|\d+e[-+]?\d+|nan\b|inf\b))(?! ?m?s\b))",
        Pattern::CaseInsensitiveOption);
    // "step 3", "Epoch: [2]", "12/300", "第3轮", or a number at the start
    static const Pattern counter(
        R"((?<![a-z])(?:step|it|iter|iteration|epoch|ep|batch|episode|update|round)['"]?[\s:：=#\[(|]*\d+|\d+ */ *\d+|第 *\d+|\A[\s\[]*\d+[\]:,\s])",
        Pattern::CaseInsensitiveOption);
    static const Pattern notLetters(R"([^\p{L}]+)");
    static const Pattern evaluation(R"(\A\W*(?:test|val|valid|validat\w+|eval\w*)\b)", Pattern::CaseInsensitiveOption);
    const auto found = loss.match(line);
    if (!found.hasMatch() || listsSettings(line) || line.contains(evaluation)) {
        return std::nullopt;
    }
    QStringList counters;
    for (const auto& match : counter.globalMatch(line)) {
        counters.append(match.captured());
    }
    if (counters.isEmpty()) {
        return std::nullopt;
    }
    return LossLine{found.captured().chopped(found.capturedLength(1)).remove(notLetters), counters.join(' '),
                    found.captured(1).toLower().replace("-nan", "nan").toDouble()}; // Qt reads "-nan" as 0.
}

bool showsResult(const QString& line) {
    static const Pattern result(
        R"((?<![a-z])(?:acc(?:uracy)?|loss|f1|auc|rmse|mse|mae|psnr|ssim|bleu|map|ndcg|precision|recall|score|error|reward|perplexity|准确率))"
        R"((?: \w+){0,2}[\s:：=|]+-?\d*\.\d*[1-9])",
        Pattern::CaseInsensitiveOption);
    return line.contains(result) && !listsSettings(line);
}

} // namespace rw
