#pragma once

#include "kit/labels.h"
#include "kit/scene.h"

#include <QAbstractScrollArea>
#include <QPaintEngine>
#include <QPainter>
#include <QPicture>

namespace parlour::test {

/// A paint device that keeps nothing but where each piece of text would go.
class TextRecorder : public QPicture, private QPaintEngine {
public:
    struct Piece {
        QString text;
        QRectF box; ///< Of its letters, without what reaches above or below most of them.
        bool isClipped = false;
    };

    TextRecorder() : QPaintEngine(AllFeatures) {}

    QPaintEngine *paintEngine() const override { return const_cast<TextRecorder *>(this); }
    const QList<Piece> &pieces() const { return m_pieces; }

    /// A line for each piece that leaves the bounds, is clipped, or lies on another.
    QStringList faultsWithin(const std::optional<QRectF> &bounds) const
    {
        QStringList faults;
        for (auto piece = m_pieces.begin(); piece != m_pieces.end(); ++piece) {
            if (bounds && (piece->isClipped || !bounds->contains(piece->box)))
                faults += "cuts off “" + piece->text + "”";
            for (auto other = m_pieces.begin(); other != piece; ++other) {
                if (other->box.intersects(piece->box))
                    faults += "paints “" + piece->text + "” over “" + other->text + "”";
            }
        }
        return faults;
    }

    qsizetype count(const QString &text) const
    {
        return std::ranges::count_if(m_pieces, [&](const Piece &piece) { return piece.text.contains(text); });
    }

private:
    Type type() const override { return User; }
    bool begin(QPaintDevice * /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState & /*state*/) override {}
    void drawPath(const QPainterPath & /*path*/) override {}
    void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF & /*box*/, const QPixmap & /*pixmap*/, const QRectF & /*part*/) override {}

    void drawTextItem(const QPointF &at, const QTextItem &item) override
    {
        const qreal em = QFontInfo(item.font()).pixelSize();
        const qreal space = item.text().endsWith(u' ') || item.text().startsWith(u' ') ? em / 3 : em / 6;
        const QRectF box(at.x() + space, at.y() - em * 0.65, item.width() - 2 * space, em * 0.65);
        const QPainter &on = *painter();
        if (!item.text().trimmed().isEmpty() && box.width() > 0 && on.opacity() > 0)
            m_pieces += {item.text(), on.combinedTransform().mapRect(box),
                         on.hasClipping() && !on.clipBoundingRect().contains(box)};
    }

    QList<Piece> m_pieces;
};

/// A scene keeps its backdrop as pixels, so it is painted once more.
inline void recordBackdrop(Scene &scene, TextRecorder &recorder)
{
    struct Access : Scene {
        using Scene::paintBackdrop;
    };
    QPainter painter(&recorder);
    (scene.*&Access::paintBackdrop)(painter);
}

/// A line for each text in view that is painted cut off, shortened, over another or under a scene's child.
/// Text that holds `longName` may be shortened, and so may a page's caption and a notice of many
/// achievements.
inline QStringList paintedTextFaults(QWidget &widget, const QString &longName)
{
    TextRecorder recorder;
    widget.render(&recorder, {}, {}, {});
    auto *scene = qobject_cast<Scene *>(&widget);
    if (scene)
        recordBackdrop(*scene, recorder);
    const auto *area = qobject_cast<QAbstractScrollArea *>(widget.parent());
    QStringList faults = recorder.faultsWithin(
        area || widget.inherits("QLineEdit") ? std::nullopt : std::optional(widget.rect()));

    const bool mayElide = recorder.count(longName) > 0 || widget.property("text").toString().contains(u'…') ||
                          dynamic_cast<PageCaption *>(&widget) || widget.inherits("parlour::Toast") ||
                          widget.inherits("QMenu") || (area && !area->inherits("QAbstractItemView"));
    for (const TextRecorder::Piece &piece : recorder.pieces()) {
        if (!mayElide && piece.text.contains(u'…'))
            faults += "shortens “" + piece.text + "”";
    }
    for (QString &fault : faults)
        fault.prepend((area ? area : &widget)->objectName() + ' ');

    for (QWidget *child : widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!child->isVisible() || child->isWindow() || child->visibleRegion().isEmpty())
            continue;
        // "Who's playing?" is meant to stand in front of the game, and a list of seats is transparent.
        const bool mayCover =
            !scene || child->inherits("parlour::PlayerPicker") || child->inherits("parlour::SeatList");
        for (const TextRecorder::Piece &piece : recorder.pieces()) {
            if (!mayCover && piece.box.intersects(child->geometry()))
                faults += child->metaObject()->className() + QString(" covers “") + piece.text + "”";
        }
        faults += paintedTextFaults(*child, longName);
    }
    return faults;
}

} // namespace parlour::test
