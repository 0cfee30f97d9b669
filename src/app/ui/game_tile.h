#pragma once

#include "base/job.h"

#include <QPushButton>

namespace parlour {

/// A game's picture, a line about it, its leader, and a call to play. The button's text is its title.
class GameTile : public QPushButton {
    Q_OBJECT

public:
    struct Content {
        QString blurb;
        QString modes;
        QString leader;
        QString leaderArt; ///< Empty where nobody leads.
        bool isUnfinished = false;
    };

    GameTile(const QString &title, QString art, QWidget *parent);

    void setContent(const Content &content);
    QSize sizeHint() const override { return {200, 360}; }
    QSize minimumSizeHint() const override { return {120, 240}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }

private:
    QString buttonText() const;
    qreal zoom() const { return std::clamp(width() / 330.0, 1.0, 1.35); }
    QRect pictureBox() const;
    void paintPicture(QPainter &painter);
    void startDrawing(const QSize &pixels);

    Content m_content;
    QString m_art;
    QImage m_picture;
    Job m_drawing;
};

} // namespace parlour
