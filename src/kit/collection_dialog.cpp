#include "kit/collection_dialog.h"

#include "base/rules/enum_array.h"
#include "kit/card.h"
#include "kit/labels.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "ui_collection_card.h"
#include "ui_collection_dialog.h"

#include <QGridLayout>

namespace parlour {
namespace {

QWidget *cardFor(const CollectionDialog::Item &item)
{
    auto *card = new Card;
    Ui::CollectionCard ui;
    ui.setupUi(card);
    using enum CollectionDialog::Look;
    const EnumArray<Silhouette, QColor> veils{{QColor(), withAlpha(theme().card, 0.72), theme().outline}};
    ui.picture->setArt(item.art, veils[item.look]);
    ui.title->setFont(scaledFont(1.05, QFont::Bold));
    ui.title->setText(item.title);
    ui.description->setText(item.description);
    ui.status->setText(item.status);
    if (item.look == Owned)
        ui.status->setForegroundRole(QPalette::Link);
    ui.progress->setVisible(item.progress.has_value());
    ui.progress->setValue(qRound(item.progress.value_or(0) * ui.progress->maximum()));
    return card;
}

} // namespace

CollectionDialog::CollectionDialog(const QString &title, const QString &summary, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::CollectionDialog>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_ui->title->setText(title);
    m_ui->summary->setText(summary);
    m_ui->scroller->setAccessibleName(title);
}

CollectionDialog::~CollectionDialog() = default;

void CollectionDialog::addSection(const QString &heading, const std::vector<Item> &items)
{
    const int columns = std::clamp(width() / (15 * fontMetrics().lineSpacing()), 1, 3);
    auto *title = new Subheading;
    title->setText(heading);
    m_ui->sections->addWidget(title);
    auto *grid = new QGridLayout;
    m_ui->sections->addLayout(grid);
    for (int index = 0; index < std::ssize(items); ++index) {
        grid->addWidget(cardFor(items[index]), index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
    }
    m_ui->sections->addSpacing(8);
}

} // namespace parlour
