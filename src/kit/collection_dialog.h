#pragma once

#include <QDialog>

namespace Ui {
class CollectionDialog;
}

namespace parlour {

/// Collectable items, as cards under headings: the journal and the achievements. It deletes itself.
class CollectionDialog : public QDialog {
    Q_OBJECT

public:
    enum class Look { Owned, Faded, Silhouette };

    struct Item {
        QString art;
        Look look = Look::Owned;
        QString title;
        QString description;
        QString status;
        std::optional<double> progress; ///< From 0 to 1, where a bar helps.
    };

    CollectionDialog(const QString &title, const QString &summary, QWidget *parent);
    ~CollectionDialog() override;

    void addSection(const QString &heading, const std::vector<Item> &items);

private:
    std::unique_ptr<Ui::CollectionDialog> m_ui;
};

} // namespace parlour
