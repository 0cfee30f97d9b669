#include "kit/accessible_button.h"

#include <QAccessibleWidget>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace parlour {
namespace {

class AccessibleButton : public QAccessibleWidget {
public:
    explicit AccessibleButton(QAbstractButton *button) : QAccessibleWidget(button) {}

    QAccessible::Role role() const override
    {
        if (hasMenu())
            return QAccessible::ButtonMenu;
        if (button().inherits("QRadioButton"))
            return QAccessible::RadioButton;
        return button().isCheckable() ? QAccessible::CheckBox : QAccessible::Button;
    }

    QAccessible::State state() const override
    {
        const auto *pushButton = qobject_cast<const QPushButton *>(&button());
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable = button().isCheckable();
        state.checked = button().isChecked();
        state.pressed = button().isDown();
        state.hasPopup = hasMenu();
        state.defaultButton = pushButton && pushButton->isDefault();
        return state;
    }

    QString text(QAccessible::Text kind) const override
    {
        static const QRegularExpression mnemonic("&(.)");
        const QString usual = QAccessibleWidget::text(kind);
        if (kind == QAccessible::Name && usual.isEmpty())
            return button().text().replace(mnemonic, "\\1");
        if (kind == QAccessible::Accelerator && usual.isEmpty())
            return button().shortcut().toString(QKeySequence::NativeText);
        if (kind == QAccessible::Description && usual == button().toolTip() && Qt::mightBeRichText(usual))
            return QTextDocumentFragment::fromHtml(usual).toPlainText();
        return usual;
    }

    QStringList actionNames() const override
    {
        if (!button().isEnabled())
            return {};
        QStringList names{hasMenu() ? showMenuAction() : pressAction()};
        if (button().isCheckable())
            names += toggleAction();
        return names + QAccessibleWidget::actionNames();
    }

    void doAction(const QString &name) override
    {
        if (name == setFocusAction())
            QAccessibleWidget::doAction(name);
        else if (hasMenu()) // Queued, because the menu blocks until it closes.
            QMetaObject::invokeMethod(&button(), "showMenu", Qt::QueuedConnection);
        else
            button().click();
    }

private:
    QAbstractButton &button() const { return *static_cast<QAbstractButton *>(widget()); }

    bool hasMenu() const
    {
        const auto *pushButton = qobject_cast<const QPushButton *>(&button());
        const auto *toolButton = qobject_cast<const QToolButton *>(&button());
        return (pushButton && pushButton->menu()) || (toolButton && toolButton->menu());
    }
};

QAccessibleInterface *interfaceFor(const QString &className, QObject *object)
{
    const bool isButton = className == "QPushButton" || className == "QToolButton" ||
                          className == "QCheckBox" || className == "QRadioButton";
    return isButton ? new AccessibleButton(static_cast<QAbstractButton *>(object)) : nullptr;
}

} // namespace

void installAccessibleButtons()
{
    QAccessible::installFactory(interfaceFor);
}

} // namespace parlour
