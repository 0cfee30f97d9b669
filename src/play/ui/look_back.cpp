#include "play/ui/look_back.h"

#include "base/save_file.h"
#include "kit/announce.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "kit/painting.h"
#include "kit/paper.h"
#include "ui_look_back.h"

#include <QDir>
#include <QPainter>
#include <QPrinter>

namespace parlour {

void LookBack::open(std::vector<Question *> questions, QWidget *parent, int first)
{
    auto *dialog = new LookBack(std::move(questions), parent);
    dialog->m_ui->questions->setCurrentIndex(first);
    dialog->present();
    dialog->ensurePolished(); // Which is when the projector enlarges a dialog.
    dialog->setGeometry(parent->window()->geometry());
    if (parent->window()->isFullScreen())
        dialog->setWindowState(Qt::WindowFullScreen);
    dialog->setModal(true);
    dialog->show();
    dialog->m_ui->answerButton->setFocus();
}

LookBack::LookBack(std::vector<Question *> questions, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::LookBack>()), m_questions(std::move(questions))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->words->setFont(scaledFont(1.15));
    m_ui->banner->setDismissible();
    for (Question *each : m_questions) {
        m_ui->questions->addTab(each->topic());
        m_ui->controls->addWidget(each);
        connect(each, &Question::changed, this, &LookBack::present);
        connect(each, &Question::failed, this,
                [this](const Error &error) { m_ui->banner->report(Result<>(error)); });
        connect(each, &Question::noticed, this,
                [this](const QString &text) { m_ui->banner->say(Banner::Tone::Success, text); });
    }
    m_ui->questions->setVisible(m_questions.size() > 1);
    bindKeys(m_ui->printButton, Qt::CTRL | Qt::Key_P);
    bindKeys(m_ui->pdfButton, Qt::CTRL | Qt::Key_S);
    connect(m_ui->questions, &QTabBar::currentChanged, this, &LookBack::present);
    connect(m_ui->answerButton, &QPushButton::clicked, this,
            [this] { question().setRevealed(!question().isRevealed()); });
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->printButton, &QPushButton::clicked, this, [this] {
        m_ui->banner->report(
            askForPrinter(this, question().text(), [this](const std::shared_ptr<QPrinter> &printer) {
                m_ui->banner->report(print(*printer));
            }));
    });
    connect(m_ui->pdfButton, &QPushButton::clicked, this, [this] {
        askFileToSave(this, {tr("Save as PDF"), tr("PDF files (*.pdf)"), windowTitle() + ".pdf"},
                      [this](const QString &path) {
                          const auto pdf = pdfOf(question().text(), 300,
                                                 [this](QPagedPaintDevice &paper) { return print(paper); });
                          if (m_ui->banner->report(pdf ? saveFile(path, *pdf) : pdf.error()))
                              m_ui->banner->say(Banner::Tone::Success,
                                                tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
                      });
    });
}

LookBack::~LookBack() = default;

Question &LookBack::question() const
{
    return *m_questions.at(m_ui->questions->currentIndex());
}

void LookBack::present()
{
    for (Question *each : m_questions)
        each->setVisible(each == &question());
    Question::Content content = question().content();
    if (content.words != m_ui->words->text())
        announce(this, content.words);
    m_ui->title->setText(question().text());
    m_ui->words->setText(content.words);
    m_ui->words->setMinimumHeight(2 * m_ui->words->fontMetrics().lineSpacing());
    m_ui->plots->setAccessibleDescription(content.description);
    m_ui->plots->setPlots(std::move(content.plots));
    m_ui->answerButton->setText(question().isRevealed() ? tr("Hide the answer") : tr("Show the answer"));
}

Result<> LookBack::print(QPagedPaintDevice &paper) const
{
    constexpr qreal width = 1000;
    QPainter painter;
    if (!painter.begin(&paper))
        return Error{tr("Nothing could be printed. Check the printer, or save a PDF."), Error::Kind::Failed};
    painter.scale(paper.width() / width, paper.width() / width);
    const qreal height = width * paper.height() / paper.width();
    const Question::Content content = question().content();
    const qreal each = std::min(760.0, (height - 260) / static_cast<qreal>(content.plots.size()));
    paintParagraph(painter, {0, 0, width, 80}, question().text(), sceneFont(52), lightTheme().text);
    paintParagraph(painter, {0, 90, width, 150}, content.words, sceneFont(26, QFont::Normal),
                   lightTheme().text, Qt::AlignLeft | Qt::AlignTop);
    for (int index = 0; const Plot &plot : content.plots)
        plot.paint(painter, {0, 260 + each * index++, width, each - 10}, 22, lightTheme());
    return {};
}

} // namespace parlour
