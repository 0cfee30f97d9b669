#pragma once

#include <QPushButton>

namespace parlour {

/// A game's picture, a line about it, its leader, and a call to play. The button's text is its title.
class GameTile : public QPushButton {
    Q_OBJECT

public:
    struct Content {
        QString art;
        QString blurb;
        QString leader;
        QString leaderArt; ///< Empty where nobody leads.
        bool isUnfinished = false;
    };

    explicit GameTile(QWidget *parent = nullptr);
    void setContent(const Content &content);
    QSize sizeHint() const override { return {200, 360}; }
    QSize minimumSizeHint() const override { return {120, 240}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool hitButton(const QPoint &point) const override { return rect().contains(point); }

private:
    QString callToPlay() const;
    void paintPicture(QPainter &painter, const QRect &box);

    Content m_content;
    QPixmap m_picture;
};

} // namespace parlour
