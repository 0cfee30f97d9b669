#pragma once

#include "support/players.h"

#include <QApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace parlour::test {

/// For a test's main(): the application, on unseen screens of these sizes, side by side.
inline std::unique_ptr<QApplication> applicationOnScreens(const QList<QSize> &sizes, int &argc, char **argv)
{
    // A relative path, because a drive's colon would end the platform's argument.
    const QTemporaryDir folder;
    const QString before = QDir::currentPath();
    QDir::setCurrent(folder.path());
    QJsonArray screens;
    for (int left = 0; const QSize size : sizes) {
        screens += QJsonObject{
            {"name", QString::number(left)}, {"x", left}, {"width", size.width()}, {"height", size.height()}};
        left += size.width();
    }
    written("screen.json", QJsonDocument(QJsonObject{{"screens", screens}}).toJson());
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screen.json");
    auto application = std::make_unique<QApplication>(argc, argv);
    QDir::setCurrent(before);
    return application;
}

inline std::unique_ptr<QApplication> applicationOnScreen(QSize size, int &argc, char **argv)
{
    return applicationOnScreens({size}, argc, argv);
}

} // namespace parlour::test
