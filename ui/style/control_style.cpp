#include "ui/style/control_style.h"

#include "ui/style/theme.h"

#include <QPainter>
#include <QPainterStateGuard>
#include <QStyleOption>

namespace rw {
namespace {

constexpr int fieldHeight = 32;
constexpr int fieldPadding = 6;

void drawStroke(QPainter* painter, const QColor& colour, QPointF centre, const QPolygonF& shape) {
    painter->setPen(QPen(colour, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(shape.translated(centre));
}

void drawIndicator(QPainter* painter, const QStyleOption* option, bool isRound) {
    const Colours& c = colours();
    const bool isOn = option->state.testFlag(QStyle::State_On);
    const QColor fill = option->state.testFlag(QStyle::State_Enabled) ? c.accent : c.muted;
    // The font's letters sit a pixel below the middle of their line.
    const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5).translated(0, 1);
    const qreal radius = isRound ? box.width() / 2 : 3.5;
    painter->setPen(isOn || option->state.testFlag(QStyle::State_MouseOver) ? fill : c.muted);
    painter->setBrush(isOn ? fill : c.panel);
    painter->drawRoundedRect(box, radius, radius);
    if (isOn && isRound) {
        painter->setBrush(c.onAccent);
        painter->drawEllipse(box.center(), 3.5, 3.5);
    } else if (isOn) {
        drawStroke(painter, c.onAccent, box.center(), QList<QPointF>{{-3.5, 0.3}, {-1, 2.8}, {3.6, -2.6}});
    }
}

} // namespace

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    const QPainterStateGuard guard(painter);
    painter->setRenderHint(QPainter::Antialiasing);
    drawIndicator(painter, option, element == PE_IndicatorRadioButton);
}

void ControlStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                      const QWidget* widget) const {
    if (control != CC_ComboBox && control != CC_SpinBox) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Colours& c = colours();
    const QPainterStateGuard guard(painter);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(option->state.testFlag(State_HasFocus) ? c.accent : c.line);
    painter->setBrush(option->state.testFlag(State_Enabled) ? c.panel : c.window);
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    const auto drawArrow = [&](SubControl part, qreal down) {
        const QPointF centre = QRectF(subControlRect(control, option, part, widget)).center() - QPointF(3, 0);
        drawStroke(painter, c.muted, centre, QList<QPointF>{{-3.5, -down}, {0, down}, {3.5, -down}});
    };
    if (control == CC_ComboBox) {
        drawArrow(SC_ComboBoxArrow, 1.8);
    } else {
        drawArrow(SC_SpinBoxUp, -1.8);
        drawArrow(SC_SpinBoxDown, 1.8);
    }
}

QRect ControlStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                   const QWidget* widget) const {
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? usual.adjusted(fieldPadding, 0, -2, 0) : usual;
}

QSize ControlStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                     const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    return type == CT_ComboBox || type == CT_SpinBox ? QSize(usual.width() + 2 * fieldPadding, fieldHeight) : usual;
}

int ControlStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 16;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return 8;
    case PM_MessageBoxIconSize:
        return 32;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int ControlStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:               // A long list would cover the screen from top to bottom.
    case SH_ComboBox_AllowWheelScrolling: // Scrolling a page must not change a version on the way.
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

QIcon ControlStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    static const QMap<StandardPixmap, const char*> names{
        {SP_ArrowBack, "back"},          {SP_ArrowForward, "forward"},
        {SP_FileDialogToParent, "up"},   {SP_FileDialogNewFolder, "new-folder"},
        {SP_FileDialogListView, "list"}, {SP_FileDialogDetailedView, "details"}};
    if (which == SP_MessageBoxQuestion || which == SP_MessageBoxWarning) {
        return which == SP_MessageBoxQuestion ? icon("unknown", colours().accent, 32) : statusIcon(Status::Warning, 32);
    }
    return names.contains(which) ? QIcon(icon(names[which], colours().text, 16))
                                 : QProxyStyle::standardIcon(which, option, widget);
}

} // namespace rw
