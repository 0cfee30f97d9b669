#include "kit/paper.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>

namespace parlour {
namespace {

QPageLayout localPageLayout()
{
    // QLocale() would not do: it follows the language chosen in Parlour.
    QString locale = QLocale::system().name();
    // QLocale knows nothing of LC_PAPER. Each of these overrides the one before.
    for (const char *variable : {"LANG", "LC_PAPER", "LC_ALL"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            locale = qEnvironmentVariable(variable);
    }
    const QStringList letterCountries{"BZ", "CA", "CL", "CO", "CR", "GT", "MX",
                                      "NI", "PA", "PH", "PR", "SV", "US", "VE"};
    const bool usesLetter = letterCountries.contains(locale.section('_', 1).left(2));
    return {QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait,
            QMarginsF(14, 14, 14, 12), QPageLayout::Millimeter};
}

} // namespace

Result<QByteArray> pdfOf(const QString &title, int dotsPerInch,
                         const std::function<Result<>(QPagedPaintDevice &)> &paint)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Parlour");
    writer.setResolution(dotsPerInch);
    writer.setPageLayout(localPageLayout());
    const Result<> painted = paint(writer);
    return painted ? Result<QByteArray>(buffer.data()) : painted.error();
}

Result<> askForPrinter(QWidget *parent, const QString &title,
                       const std::function<void(std::shared_ptr<QPrinter>)> &print)
{
    if (QPrinterInfo::availablePrinterNames().isEmpty())
        return Error{QCoreApplication::translate(
            "Paper", "No printer was found. Save a PDF, and print that elsewhere.")};
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(title);
    printer->setPageLayout(localPageLayout());
    auto *dialog = new QPrintDialog(printer.get(), parent);
    dialog->setOptions(QPrintDialog::PrintShowPageSize); // Its Print to File could replace the database.
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    QObject::connect(dialog, &QDialog::accepted, parent, [printer, print] { print(printer); });
    dialog->open();
    return {};
}

} // namespace parlour
