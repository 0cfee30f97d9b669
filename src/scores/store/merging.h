#pragma once

#include "play/store/ledger.h"
#include "scores/merge_report.h"

namespace parlour::storage {

/// Adds what the attached file has and this one lacks. That file must have passed the full check.
MergeGains mergeAttached(Transaction &tx, const AllRecords &records, const std::vector<KindRule> &kinds,
                         const MatchChoices &choices, const Progress &progress);

} // namespace parlour::storage
