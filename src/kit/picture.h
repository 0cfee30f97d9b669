#pragma once

#include <QWidget>

namespace parlour {

/// One picture of resources/art, fitted to the widget.
class Picture : public QWidget {
public:
    using QWidget::QWidget;
    /// The overlay colour is painted over the picture's shape: an opaque one leaves a silhouette.
    void setArt(const QString &name, const QColor &overlay = {});

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_name;
    QColor m_overlay;
};

} // namespace parlour
