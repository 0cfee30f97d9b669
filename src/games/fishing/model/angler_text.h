#pragma once

#include "games/fishing/angler_state.h"

#include <QCoreApplication>

namespace parlour {

/// Angler in words. All of it is plain text.
class AnglerText {
    Q_DECLARE_TR_FUNCTIONS(AnglerText)

public:
    /// In two sentences.
    static QString rules();
    static QString weight(int grams);
    /// The water of an outing in the ledger, and its mark if it has one.
    static QString setting(qint64 variant);

    /// What happens, and what to do about it.
    static QString prompt(const AnglerState &state);
    /// Whatever else there is to know at the moment.
    static QString note(const AnglerState &state);
    static QString progress(const AnglerState &state);
    /// What the large button does now, and what the other does under Take my time.
    static QString action(const AnglerState &state);
    static QString otherAction(const AnglerState &state);

    /// The weight of a fish that was landed, or how not to lose the next.
    static QString remark(const AnglerReport &report);
    /// For a fish that was lost, it is a word or two.
    static QString headline(const AnglerReport &report);

private:
    static QString distance(int centimetres);
    static QString aiming(const AnglerState &state);
    static QString fighting(const AnglerState &state);
};

} // namespace parlour
