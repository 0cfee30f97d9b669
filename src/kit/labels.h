#pragma once

#include <QLabel>

// The kinds of text that the forms use. All of it is plain text.

namespace parlour {

/// Text that wraps, and never widens the window, however long a word is.
class Paragraph : public QLabel {
public:
    explicit Paragraph(QWidget *parent = nullptr);
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// QLabel would cut off a word that is wider than the line.
    bool breaksWords(int width) const;
};

/// A Paragraph in the muted colour.
class Caption : public Paragraph {
public:
    explicit Caption(QWidget *parent = nullptr);
};

/// One line that ends in … rather than widen the window. Its tooltip then has all of it.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(QWidget *parent = nullptr);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

/// The title of a dialog, or of a large part of a page.
class Heading : public ElidedLabel {
public:
    explicit Heading(QWidget *parent = nullptr);
};

/// The title of a card.
class Subheading : public ElidedLabel {
public:
    explicit Subheading(QWidget *parent = nullptr);
};

/// Opens each page's header: one row, of this, a PageCaption, the page's tools, and last its modes.
class PageTitle : public Heading {
public:
    using Heading::Heading;
    /// Taller than any control, so that every header is as high.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
};

/// A page's status line, in the room that its header has left.
class PageCaption : public ElidedLabel {
public:
    explicit PageCaption(QWidget *parent = nullptr);
};

} // namespace parlour
