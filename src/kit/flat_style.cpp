#include "kit/flat_style.h"

#include "kit/art.h"
#include "kit/finger_scrolling.h"
#include "kit/flat_parts.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QAbstractScrollArea>
#include <QGuiApplication>
#include <QPainter>

namespace parlour {
namespace {

constexpr int fieldPadding = 6;

int controlHeight(const QStyleOption &option)
{
    return option.fontMetrics.height() + 16;
}

/// Whether the bar belongs to a QScrollArea, whose ground is the window's, and not to a view.
bool scrollsCards(const QWidget *bar)
{
    const QWidget *container = bar ? bar->parentWidget() : nullptr;
    return container && container->parentWidget() && container->parentWidget()->inherits("QScrollArea");
}

QStyleOptionButton labelOf(QStyleOptionButton button, const QWidget *widget, qreal pixelRatio)
{
    if (const QColor ink = flat::filledButtonInk(button, widget); ink.isValid()) {
        button.palette.setColor(QPalette::ButtonText, ink);
        if (!button.icon.isNull())
            button.icon = art::tinted(button.icon.pixmap(button.iconSize, pixelRatio), ink);
    }
    // It gets no arrow, and needs no room for one.
    button.features.setFlag(QStyleOptionButton::HasMenu, false);
    if (!button.icon.isNull() && !button.text.isEmpty())
        button.text.prepend(' ');
    const int room = button.rect.width() - (button.icon.isNull() ? 0 : button.iconSize.width() + 4);
    button.text = button.fontMetrics.elidedText(button.text, Qt::ElideRight, room, Qt::TextShowMnemonic);
    // From right to left, Qt 6.4 puts the text beside an icon at the far end of whatever room it has.
    if (const int spare = room - button.fontMetrics.size(Qt::TextShowMnemonic, button.text).width();
        button.direction == Qt::RightToLeft && !button.icon.isNull() && !button.text.isEmpty())
        button.rect.adjust(spare / 2, 0, -spare / 2, 0);
    return button;
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("fusion") {}

void FlatStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (auto *area = qobject_cast<QAbstractScrollArea *>(widget))
        scrollByFinger(*area->viewport(), *area->verticalScrollBar());
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const bool enabled = option->state.testFlag(State_Enabled);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: return flat::paintButton(*painter, *option, widget);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: return flat::paintTick(*painter, *option, false);
    case PE_IndicatorRadioButton: return flat::paintTick(*painter, *option, true);
    case PE_IndicatorArrowDown: return flat::paintChevron(*painter, option->rect, Qt::DownArrow, enabled);
    case PE_IndicatorArrowUp: return flat::paintChevron(*painter, option->rect, Qt::UpArrow, enabled);
    case PE_IndicatorHeaderArrow:
        if (const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option)) {
            const bool ascending = header->sortIndicator == QStyleOptionHeader::SortDown;
            flat::paintChevron(*painter, option->rect, ascending ? Qt::UpArrow : Qt::DownArrow, true);
        }
        return;
    case PE_PanelLineEdit:
        // The editor inside a spin box or a combo box has no frame, and lets its owner's show.
        if (const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
            frame && frame->lineWidth > 0)
            return flat::paintField(*painter, *option);
        if (widget && widget->parentWidget() && widget->parentWidget()->inherits("QAbstractSpinBox"))
            return;
        break;
    case PE_Frame: {
        const bool dropsDown = widget && widget->window()->windowType() == Qt::Popup;
        return paintBox(*painter, option->rect, 0, {}, dropsDown ? theme().outline : theme().line);
    }
    case PE_FrameFocusRect: {
        const bool drawsItsOwn = widget && (widget->inherits("QPushButton") || widget->inherits("QTabBar"));
        if (!drawsItsOwn && option->state.testFlag(State_KeyboardFocusChange))
            paintBox(*painter, option->rect, 4, {}, theme().text, 2.5);
        return;
    }
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_PanelScrollAreaCorner: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    switch (element) {
    case CE_PushButtonBevel: return flat::paintButton(*painter, *option, widget);
    case CE_PushButtonLabel:
        if (const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option)) {
            const QStyleOptionButton label = labelOf(*button, widget, painter->device()->devicePixelRatio());
            return QProxyStyle::drawControl(element, &label, painter, widget);
        }
        break;
    case CE_TabBarTabShape: return flat::paintTab(*painter, *option);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
    case CE_MenuBarEmptyArea:
        painter->fillRect(option->rect, element == CE_MenuBarEmptyArea ? theme().window : theme().card);
        if (element == CE_HeaderEmptyArea && !option->state.testFlag(State_Horizontal))
            return;
        return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme().line);
    case CE_MenuBarItem:
        if (const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option)) {
            drawControl(CE_MenuBarEmptyArea, option, painter, widget);
            if (item->state.testFlag(State_Selected))
                paintBox(*painter, item->rect.adjusted(1, 2, -1, -3), 5, theme().accentSoft, theme().accent);
            painter->setPen(theme().text);
            const int mnemonic = styleHint(SH_UnderlineShortcut, option, widget, nullptr) != 0
                                     ? Qt::TextShowMnemonic
                                     : Qt::TextHideMnemonic;
            painter->drawText(item->rect, Qt::AlignCenter | mnemonic, item->text);
        }
        return;
    case CE_ProgressBar:
        if (const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option))
            flat::paintProgress(*painter, *bar);
        return;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                   QPainter *painter, const QWidget *widget) const
{
    const auto part = [&](SubControl which) {
        return QRectF(subControlRect(control, option, which, widget));
    };
    const bool enabled = option->state.testFlag(State_Enabled);
    const int inwards = option->direction == Qt::RightToLeft ? 1 : -1;
    switch (control) {
    case CC_ComboBox:
        flat::paintField(*painter, *option);
        return flat::paintChevron(*painter, part(SC_ComboBoxArrow).translated(zoomed(4) * inwards, 0),
                                  Qt::DownArrow, enabled);
    case CC_SpinBox:
        flat::paintField(*painter, *option);
        flat::paintChevron(*painter, part(SC_SpinBoxUp).translated(zoomed(3) * inwards, 2), Qt::UpArrow,
                           enabled);
        return flat::paintChevron(*painter, part(SC_SpinBoxDown).translated(zoomed(3) * inwards, -2),
                                  Qt::DownArrow, enabled);
    case CC_ScrollBar:
        if (!widget || widget->testAttribute(Qt::WA_OpaquePaintEvent))
            painter->fillRect(option->rect, scrollsCards(widget) ? theme().window : theme().card);
        return paintBox(*painter, part(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), 3,
                        withAlpha(theme().outline, option->state.testFlag(State_MouseOver) ? 1 : 0.6));
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton: {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        const int height = controlHeight(*option);
        return {button && button->text.isEmpty() ? std::max(height, size.width() + 8) : size.width() + 26,
                height};
    }
    case CT_ToolButton: return plain.expandedTo({controlHeight(*option), controlHeight(*option)});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox: return {plain.width() + 2 * fieldPadding, controlHeight(*option)};
    case CT_TabBarTab: return {plain.width() + 8, controlHeight(*option) + 2};
    case CT_HeaderSection:
    case CT_ItemViewItem: return {plain.width(), std::max(plain.height(), controlHeight(*option) - 2)};
    case CT_MenuItem: return plain + QSize(12, 4);
    default: return plain;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect plain = QProxyStyle::subElementRect(element, option, widget);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    const bool isField = element == SE_LineEditContents && frame && frame->lineWidth > 0;
    return isField ? plain.adjusted(fieldPadding, 0, -fieldPadding, 0) : plain;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    const QRect plain = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? visualRect(option->direction, plain, plain.adjusted(fieldPadding, 0, 0, 0)) : plain;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_ButtonIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return zoomed(18);
    case PM_ScrollBarExtent: return 12;
    case PM_SmallIconSize:
    case PM_ListViewIconSize:
    case PM_TabBarIconSize:
    case PM_LineEditIconSize: return zoomed(16);
    case PM_MessageBoxIconSize: return zoomed(48);
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
    case PM_HeaderMargin: return 8;
    case PM_TabBarTabShiftVertical: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    switch (hint) {
    // A click on a button leaves the focus where it was, so that Space still plays.
    case SH_Button_FocusPolicy: return Qt::TabFocus;
    case SH_Table_GridLineColor: return static_cast<int>(theme().line.rgba());
    // An underline would break the joins between Arabic letters.
    case SH_UnderlineShortcut:
        return QGuiApplication::isLeftToRight() ? QProxyStyle::styleHint(hint, option, widget, data) : 0;
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    switch (icon) {
    case SP_MessageBoxInformation: return art::icon("info");
    case SP_MessageBoxQuestion: return art::icon("help");
    case SP_MessageBoxWarning:
    case SP_MessageBoxCritical: return art::icon("warning");
    case SP_ToolBarHorizontalExtensionButton: return art::icon("more");
    case SP_LineEditClearButton: return art::icon("close");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

} // namespace parlour
