#pragma once

#include <QWidget>

namespace parlour {

/// One picture of resources/art, fitted to the widget.
class Picture : public QWidget {
public:
    using QWidget::QWidget;
    /// A veil is laid over the picture's shape: an opaque one leaves a silhouette.
    void setArt(const QString &name, const QColor &veil = {});

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_name;
    QColor m_veil;
};

} // namespace parlour
