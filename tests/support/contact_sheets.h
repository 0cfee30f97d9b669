#pragma once

#include <QDir>
#include <QPainter>
#include <QWidget>

namespace parlour::test {

/// Pictures of windows, with their titles, on as many sheets as they need.
class ContactSheets {
public:
    void add(const QString &title, QWidget &window)
    {
        m_pictures.emplaceBack(title, window.grab().toImage());
    }

    /// As `NAME-1.png` and so on. The pictures are scaled alike, so that one of that size fills its place,
    /// and none is larger.
    bool save(const QDir &folder, const QString &name, const QSize &largest) const
    {
        constexpr int columns = 3;
        constexpr int perSheet = 12;
        constexpr int titleHeight = 22;
        const qreal scale = 900.0 / largest.width();
        const QSize cell = largest * scale + QSize(10, titleHeight + 10);
        bool isSaved = folder.mkpath(".");
        for (qsizetype first = 0; first < m_pictures.size(); first += perSheet) {
            QImage sheet(cell.width() * columns, cell.height() * perSheet / columns, QImage::Format_RGB32);
            sheet.fill(Qt::darkGray);
            QPainter painter(&sheet);
            painter.setPen(Qt::white);
            for (int index = 0; const auto &[title, picture] : m_pictures.mid(first, perSheet)) {
                const QPoint corner(index % columns * cell.width() + 5,
                                    index / columns * cell.height() + titleHeight);
                painter.drawText(corner - QPoint(0, 5), title);
                painter.drawImage(corner, picture.scaled(picture.size().boundedTo(largest) * scale,
                                                         Qt::KeepAspectRatio, Qt::SmoothTransformation));
                ++index;
            }
            painter.end();
            isSaved = isSaved &&
                      sheet.save(folder.filePath(QString("%1-%2.png").arg(name).arg(first / perSheet + 1)));
        }
        return isSaved;
    }

private:
    QList<std::pair<QString, QImage>> m_pictures;
};

} // namespace parlour::test
