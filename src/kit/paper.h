#pragma once

#include "base/result.h"

#include <functional>
#include <memory>

class QPagedPaintDevice;
class QPrinter;
class QWidget;

namespace parlour {

// The paper is upright, with margins: Letter or A4, as is usual in the system's country.

/// The PDF of what `paint` puts on the paper. Any thread may ask for it.
Result<QByteArray> pdfOf(const QString &title, int dotsPerInch,
                         const std::function<Result<>(QPagedPaintDevice &)> &paint);
/// Lets the user choose a printer, and then calls `print`. Fails where there is none.
Result<> askForPrinter(QWidget *parent, const QString &title,
                       const std::function<void(std::shared_ptr<QPrinter>)> &print);

} // namespace parlour
