#pragma once

#include <QLabel>

namespace parlour {

/// A mode's rules in a picture and two sentences. Both scale to the card's geometry, and clicks pass through
/// it. Scene::showRules() lays one over a scene.
class RulesCard : public QLabel {
    Q_OBJECT

public:
    explicit RulesCard(QWidget *parent = nullptr);

    /// The picture is one of resources/art/rules: "fishing", "angler", "studio", "daredevil", "nim" or
    /// "nim-misere".
    void setRules(const QString &picture, const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_picture;
};

} // namespace parlour
